/* Classic's tally and medals. */
#include "games/tally.h"

#include "games/classic/state.h"

enum { THRIFT, LAST_STAND, OLD_HAND, MEDAL_COUNT };

static const Medal MEDALS[MEDAL_COUNT] = {
    [THRIFT] = {"thrift", N_("Thrift"), N_("Lead them: clear a level with 60 rockets")},
    [LAST_STAND] = {"last-stand", N_("Last stand"), N_("Clear a level on your last life")},
    [OLD_HAND] = {"old-hand", N_("Old hand"), N_("Reach level 5: shoot the outer files first")},
};

enum { THRIFT_ROCKETS = 60, OLD_HAND_LEVEL = 5 };

static void note(Tallier *tallier, const void *state, const Event *event)
{
    const Classic *game = state;
    switch (event->type) {
    case CLASSIC_EVENT_SHOT:
        tally_shots(tallier, 1);
        break;
    case CLASSIC_EVENT_KILL:
        tally_hit(tallier);
        tally_kill(tallier);
        break;
    case CLASSIC_EVENT_HIT:
        tally_wound(tallier, FATE_SHOT);
        break;
    case CLASSIC_EVENT_LOST:
        if (tallier->tally.all.wounds < CLASSIC_LIVES)
            tally_wound(tallier, FATE_INVASION);
        break;
    case CLASSIC_EVENT_CLEAR:
        tally_award_if(tallier, tallier->wave.shots <= THRIFT_ROCKETS, THRIFT);
        tally_award_if(tallier, game->core.lives == 1, LAST_STAND);
        tally_award_if(tallier, game->core.wave >= OLD_HAND_LEVEL, OLD_HAND);
        break;
    default:
        break;
    }
}

const TallyRules classic_tally = {MEDALS, MEDAL_COUNT, 0, note};
