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
    [JACKPOT] = {"jackpot", N_("Jackpot"), N_("Get 1,000 for a saucer: combos multiply it")},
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

enum { JACKPOT_POINTS = 1000, PARRIES = 3, SWEEP_KILLS = 15, BIG_BANG_KILLS = 30 };

static void note(Tallier *tallier, const void *state, const Event *event)
{
    const Astro *game = state;
    tallier->tally.multiplier = game->combo.best_multiplier;
    switch (event->type) {
    case ASTRO_EVENT_SHOT:
        tally_shots(tallier, 1);
        break;
    case ASTRO_EVENT_KILL:
        tally_kill(tallier);
        break;
    case ASTRO_EVENT_LIFE_LOST:
    case ASTRO_EVENT_SHIELD_BREAK:
        tally_wound(tallier, FATE_SHOT);
        break;
    case ASTRO_EVENT_INVASION:
        tally_wound(tallier, FATE_INVASION);
        break;
    default:
        break;
    }
}

const TallyRules astro_tally = {MEDALS, MEDAL_COUNT, 0, note};
