#include "ui/input/release_guess.h"

/* A longer run must be this much safer for each tick, so that the shortest way clear wins. */
#define RISK_PER_TICK 0.002
#define SLIGHT_RISK 0.12

/* Clear by a hair looks like a hit on a screen of cells, so a little further is better. */
#define WORTH_OF_MARGIN 0.1
enum { MARGIN_TICKS = 2 };

static Outlook look_ahead(const ControlContext *context, Input move)
{
    Outlook outlook = {0};
    if (context->state && context->game->foresee)
        context->game->foresee(context->state, context->player, move, &outlook);
    return outlook;
}

/* Replaces `best` with any run of this move that gains more. */
static void weigh(const ControlContext *context, Input move, RunOn *best)
{
    const Outlook outlook = look_ahead(context, move);
    for (int ticks = 1; ticks < outlook.count; ticks++) {
        const double risk = outlook.risk[ticks],
                     just_before = outlook.risk[imax(ticks - MARGIN_TICKS, 0)];
        const double gain = outlook.risk[0] - risk - ticks * RISK_PER_TICK -
                            WORTH_OF_MARGIN * num_max(just_before - risk, 0);
        if (gain > best->gain)
            *best = (RunOn){move, ticks, gain};
    }
}

RunOn guess_run_on(const ControlContext *context, Input move, Input kept)
{
    RunOn best = {0};
    /* Either key of a diagonal may have been let go alone. */
    for (unsigned keys = 1; keys <= move.buttons; keys++)
        if ((keys & move.buttons) == keys && (keys & kept.buttons) == kept.buttons)
            weigh(context, (Input){(uint8_t)keys}, &best);
    return best;
}

bool guess_way_is_open(const ControlContext *context, Input move, int ticks)
{
    const Outlook outlook = look_ahead(context, move);
    return ticks < outlook.count && outlook.risk[ticks] < outlook.risk[0] + SLIGHT_RISK;
}
