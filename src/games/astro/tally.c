/* Astro Defender's tally and medals. */
#include "games/tally.h"

#include "games/astro/state.h"

enum {
    UNTOUCHED,
    EIGHTFOLD,
    JACKPOT,
    POINT_DEFENCE,
    SPARE_PARTS,
    BROADSIDE,
    CLEAN_SWEEP,
    BIG_BANG,
    NOT_TODAY,
    GIANT_KILLER,
    DEEP_SPACE,
    MEDAL_COUNT
};

static const Medal MEDALS[MEDAL_COUNT] = {
    [UNTOUCHED] = {"untouched", N_("Untouched"), N_("Clear a wave unhit, for a bonus")},
    [EIGHTFOLD] = {"eightfold", N_("Eightfold"), N_("Reach ×8: 42 kills with no pause or hit")},
    [JACKPOT] = {"jackpot", N_("Jackpot"), N_("Get 600 for a saucer: combos multiply it")},
    [POINT_DEFENCE] = {"point-defence", N_("Point defence"),
                       N_("Shoot down three enemy shots in one wave")},
    [SPARE_PARTS] = {"spare-parts", N_("Spare parts"),
                     N_("Catch a second shield or a fifth cannon: 500")},
    [BROADSIDE] = {"broadside", N_("Broadside"), N_("Widen the laser with all four cannons")},
    [CLEAN_SWEEP] = {"clean-sweep", N_("Clean sweep"), N_("Kill 15 while the laser fires: move!")},
    [BIG_BANG] = {"big-bang", N_("Big bang"), N_("Let them come low, and take 30 with one bomb")},
    [NOT_TODAY] = {"not-today", N_("Not today"), N_("Bomb a boss as it aims, to stop its beam")},
    [GIANT_KILLER] = {"giant-killer", N_("Giant killer"), N_("Beat a boss unhit: turrets first")},
    [DEEP_SPACE] = {"deep-space", N_("Deep space"), N_("Reach wave 16, where the volleys begin")},
};

enum { JACKPOT_POINTS = 600, PARRIES = 3, SWEEP_KILLS = 15, BIG_BANG_KILLS = 30, VOLLEY_WAVE = 16 };

static const Fate FATES[] = {[ASTRO_BY_SHOT] = FATE_SHOT,
                             [ASTRO_BY_AIMED_SHOT] = FATE_AIMED_SHOT,
                             [ASTRO_BY_FLYER] = FATE_DIVER,
                             [ASTRO_BY_BEAM] = FATE_BEAM};

typedef struct {
    int combo;
    int parries;            /* in this wave */
    int swept[PLAYERS_MAX]; /* kills since each ship's laser began */
    bool boss_aims, boss_down;
} Memory;

static void count(Tallier *tallier, const Astro *game, const Event *event)
{
    switch (event->type) {
    case ASTRO_EVENT_SHOT:
        tally_shots(tallier, event->value);
        break;
    case ASTRO_EVENT_SHOT_LANDS:
        tally_hit(tallier);
        break;
    case ASTRO_EVENT_KILL:
    case ASTRO_EVENT_SAUCER_KILL:
    case ASTRO_EVENT_BOSS_DOWN:
        tally_kill(tallier);
        break;
    case ASTRO_EVENT_LIFE_LOST:
    case ASTRO_EVENT_SHIELD_BREAK:
        tally_wound(tallier, FATES[event->kind]);
        break;
    case ASTRO_EVENT_INVASION:
        tally_wound(tallier, FATE_INVASION);
        break;
    default:
        break;
    }
    /* This game has a combo of its own, and that is the one which the player knows. */
    Memory *memory = tallier->memory;
    tallier->tally.combo = memory->combo = imax(memory->combo, game->combo.kills);
    tallier->tally.multiplier = game->combo.best_multiplier;
}

static void judge_weapons(Tallier *tallier, const AstroShip *ship, const Event *event)
{
    Memory *memory = tallier->memory;
    int *swept = &memory->swept[event->player];
    switch (event->type) {
    case ASTRO_EVENT_MULTIPLIER:
        tally_award_if(tallier, event->value == ASTRO_MAX_MULTIPLIER, EIGHTFOLD);
        break;
    case ASTRO_EVENT_SAUCER_KILL:
        tally_award_if(tallier, event->value >= JACKPOT_POINTS, JACKPOT);
        break;
    case ASTRO_EVENT_SHOTS_CANCEL:
        tally_award_if(tallier, ++memory->parries >= PARRIES, POINT_DEFENCE);
        break;
    case ASTRO_EVENT_CAPSULE:
        tally_award_if(tallier, event->value > 0, SPARE_PARTS);
        break;
    case ASTRO_EVENT_LASER:
        *swept = 0;
        tally_award_if(tallier, ship->laser.cannons == ASTRO_MAX_CANNONS, BROADSIDE);
        break;
    case ASTRO_EVENT_KILL:
        tally_award_if(tallier, ship->laser.ticks > 0 && ++*swept >= SWEEP_KILLS, CLEAN_SWEEP);
        break;
    case ASTRO_EVENT_BOMB:
        tally_award_if(tallier, event->value >= BIG_BANG_KILLS, BIG_BANG);
        tally_award_if(tallier, memory->boss_aims, NOT_TODAY);
        break;
    default:
        break;
    }
}

static void judge_waves(Tallier *tallier, const Event *event)
{
    Memory *memory = tallier->memory;
    switch (event->type) {
    case ASTRO_EVENT_WAVE:
        *memory = (Memory){.combo = memory->combo};
        tally_award_if(tallier, event->value >= VOLLEY_WAVE, DEEP_SPACE);
        break;
    case ASTRO_EVENT_BOSS_WARNS:
    case ASTRO_EVENT_BOSS_FIRES:
        memory->boss_aims = event->type == ASTRO_EVENT_BOSS_WARNS;
        break;
    case ASTRO_EVENT_BOSS_DOWN:
        memory->boss_down = true;
        break;
    case ASTRO_EVENT_PERFECT:
        tally_award_if(tallier, true, UNTOUCHED);
        tally_award_if(tallier, memory->boss_down, GIANT_KILLER);
        break;
    default:
        break;
    }
}

static void note(Tallier *tallier, const void *state, const Event *event)
{
    const Astro *game = state;
    count(tallier, game, event);
    judge_weapons(tallier, &game->ships[event->player], event);
    judge_waves(tallier, event);
}

const TallyRules astro_tally = {MEDALS, MEDAL_COUNT, sizeof(Memory), note};
