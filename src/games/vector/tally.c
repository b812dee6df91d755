/* Vector's tally and medals. */
#include "games/tally.h"

#include "games/vector/state.h"

enum { HEADHUNTER, UNSCATHED, FULL_HOUSE, MEDAL_COUNT };

static const Medal MEDALS[MEDAL_COUNT] = {
    [HEADHUNTER] = {"headhunter", N_("Headhunter"),
                    N_("Lead the fleet: kill a squid before the rest")},
    [UNSCATHED] = {"unscathed", N_("Unscathed"), N_("Clear four rounds without losing a life")},
    [FULL_HOUSE] = {"full-house", N_("Full house"), N_("Reach round 9, where the fleet is widest")},
};

enum { UNSCATHED_ROUNDS = 4, WIDEST_ROUND = 9 };

static void note(Tallier *tallier, const void *state, const Event *event)
{
    const Core *core = state;
    switch (event->type) {
    case VECTOR_EVENT_SHOT:
        tally_shots(tallier, 1);
        break;
    case VECTOR_EVENT_KILL:
        tally_award_if(tallier, tallier->wave.kills == 0 && event->kind == VECTOR_SQUID,
                       HEADHUNTER);
        tally_hit(tallier);
        tally_kill(tallier);
        break;
    case VECTOR_EVENT_DEATH:
        tally_wound(tallier, FATE_SHOT);
        break;
    case VECTOR_EVENT_LANDED:
        tally_wound(tallier, FATE_INVASION);
        break;
    case VECTOR_EVENT_CLEAR:
        tally_award_if(tallier, core->wave >= UNSCATHED_ROUNDS && tallier->tally.all.wounds == 0,
                       UNSCATHED);
        break;
    case VECTOR_EVENT_ROUND:
        tally_award_if(tallier, event->value >= WIDEST_ROUND, FULL_HOUSE);
        break;
    default:
        break;
    }
}

const TallyRules vector_tally = {MEDALS, MEDAL_COUNT, 0, note};
