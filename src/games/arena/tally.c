/* Arena's tally and medals. A bullet can kill several enemies, so each is followed in flight. */
#include "games/tally.h"

#include "games/arena/state.h"

enum { BANK_SHOT, SKEWER, MINT_CONDITION, MEDAL_COUNT };

static const Medal MEDALS[MEDAL_COUNT] = {
    [BANK_SHOT] = {"bank-shot", N_("Bank shot"), N_("From 50 points, kill off a wall")},
    [SKEWER] = {"skewer", N_("Skewer"), N_("Kill four with one bullet")},
    [MINT_CONDITION] = {"mint-condition", N_("Mint condition"),
                        N_("Pass 200 unhurt, for the strongest bullets")},
};

enum { SKEWER_KILLS = 4, MINT_SCORE = 200 };

typedef struct {
    int kills;
    bool bounced;
} Flight;

/* In the order of Arena.bullets, and zeroed beyond them. */
typedef struct {
    Flight flights[SHOTS_MAX + 1];
} Memory;

static void note_strike(Tallier *tallier, const Arena *game, Flight *flight)
{
    if (++flight->kills == 1)
        tally_hit(tallier);
    tally_kill(tallier);
    tally_award_if(tallier, flight->bounced, BANK_SHOT);
    tally_award_if(tallier, flight->kills >= SKEWER_KILLS, SKEWER);
    tally_award_if(tallier, game->core.score > MINT_SCORE && game->core.lives == ARENA_HEALTH,
                   MINT_CONDITION);
}

static void note(Tallier *tallier, const void *state, const Event *event)
{
    const Arena *game = state;
    Memory *memory = tallier->memory;
    Flight *flights = memory->flights;
    switch (event->type) {
    case ARENA_EVENT_SHOT:
        tally_shots(tallier, game->konami ? 3 : 1);
        break;
    case ARENA_EVENT_STRIKE:
        note_strike(tallier, game, &flights[event->kind]);
        break;
    case ARENA_EVENT_RICOCHET:
        flights[event->kind].bounced = true;
        break;
    case ARENA_EVENT_BULLET_END:
        memmove(&flights[event->kind], &flights[event->kind + 1],
                (size_t)(SHOTS_MAX - event->kind) * sizeof(Flight));
        break;
    case ARENA_EVENT_HIT:
        tally_wound(tallier, FATE_COLLISION);
        break;
    case ARENA_EVENT_LOST:
        if (input_held(tallier->match->input, BUTTON_GIVE_UP))
            tallier->tally.fate = FATE_LEFT;
        break;
    default:
        break;
    }
}

const TallyRules arena_tally = {MEDALS, MEDAL_COUNT, sizeof(Memory), note};
