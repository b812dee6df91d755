/* March's tally and medals. */
#include "games/tally.h"

#include "games/march/state.h"

enum { VICTORY, SPOTLESS, MARKSMAN, MEDAL_COUNT };

static const Medal MEDALS[MEDAL_COUNT] = {
    [VICTORY] = {"victory", N_("Victory"), N_("Clear all three waves")},
    [SPOTLESS] = {"spotless", N_("Spotless"), N_("Win without losing a life")},
    [MARKSMAN] = {"marksman", N_("Marksman"), N_("Clear a wave with at most 40 shots")},
};

enum { MARKSMAN_SHOTS = 40 };

static void note(Tallier *tallier, const void *state, const Event *event)
{
    const March *game = state;
    switch (event->type) {
    case MARCH_EVENT_SHOT:
        tally_shots(tallier, 1);
        break;
    case MARCH_EVENT_KILL:
        tally_hit(tallier);
        tally_kill(tallier);
        break;
    case MARCH_EVENT_HIT:
        tally_wound(tallier, FATE_SHOT);
        break;
    case MARCH_EVENT_LOST:
        if (game->fleet.count > 0 && march_altitude(&game->fleet) <= 0)
            tally_wound(tallier, FATE_INVASION);
        break;
    case MARCH_EVENT_WAVE:
    case MARCH_EVENT_WON: {
        const bool won = event->type == MARCH_EVENT_WON;
        tally_award_if(tallier, won, VICTORY);
        tally_award_if(tallier, won && tallier->tally.all.wounds == 0, SPOTLESS);
        tally_award_if(tallier, tallier->wave.shots <= MARKSMAN_SHOTS, MARKSMAN);
        break;
    }
    default:
        break;
    }
}

const TallyRules march_tally = {MEDALS, MEDAL_COUNT, 0, note};
