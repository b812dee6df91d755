#include "ui/input/release_guess.h"

static Outlook look_ahead(const ControlContext *context, Input move)
{
    Outlook outlook = {0};
    if (context->state && context->game->foresee)
        context->game->foresee(context->state, context->player, move, &outlook);
    return outlook;
}

int guess_run_on(const ControlContext *context, Input move)
{
    const Outlook outlook = look_ahead(context, move);
    for (int ticks = 0; ticks < outlook.count; ticks++)
        if (outlook.safe[ticks])
            return ticks;
    return 0;
}

bool guess_way_is_open(const ControlContext *context, Input move, int ticks)
{
    const Outlook outlook = look_ahead(context, move);
    return ticks < outlook.count && outlook.safe[ticks];
}
