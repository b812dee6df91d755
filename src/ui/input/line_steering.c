#include "ui/input/line_steering.h"

#include "ui/input/release_guess.h"

#include <limits.h>

#define JOIN_GAP 0.21  /* taps closer than this are one motion */
#define REPEAT_GAP 0.1 /* and closer than this, a key that is held */
#define BUNCH_GAP 0.01 /* and closer than this, keys that a link has bunched */
#define SHORTEST_RUN 0.07
#define LONGEST_RUN 0.13 /* with a tick of delay, motion ends within 150 ms of the last key */
#define COAST_SECONDS 0.35

enum { LATCHED = INT_MAX };

int line_heading(Action action)
{
    return (action == ACTION_RIGHT || action == ACTION_AIM_RIGHT) -
           (action == ACTION_LEFT || action == ACTION_AIM_LEFT);
}

static void steer_by_tap(LineSteering *line, const Game *game, int heading, bool smart, double now)
{
    const int hz = game->rules->hz;
    const double gap = now - line->last_tap;
    if (heading == 0) {
        /* This key has ended the other's repeat, which is very likely still held down. */
        if (line->repeating && line->run_ticks > 0)
            line->run_ticks = num_ticks(COAST_SECONDS, hz);
        line->repeating = false;
        return;
    }
    const bool joins = heading == line->heading && gap < JOIN_GAP;
    /* Two taps are two steps more often than the start of a run, which a third makes sure of. */
    const bool second_tap = smart && !line->joined && gap > REPEAT_GAP;
    if (!joins || second_tap)
        line->run_ticks = game->tap_ticks;
    else if (gap < BUNCH_GAP)
        line->run_ticks = imin(line->run_ticks + game->tap_ticks, num_ticks(LONGEST_RUN, hz));
    else
        line->run_ticks = num_ticks(num_clamp(2 * gap + 0.02, SHORTEST_RUN, LONGEST_RUN), hz);
    line->repeating = joins && gap < REPEAT_GAP;
    line->joined = joins;
    line->heading = heading;
    line->last_tap = now;
}

static void steer_by_latch(LineSteering *line, const Game *game, Action action, bool nudge)
{
    const int heading = line_heading(action);
    if (action == ACTION_DOWN || action == ACTION_AIM_DOWN)
        line->run_ticks = 0;
    if (heading == 0)
        return;
    line->run_ticks = nudge ? game->tap_ticks : LATCHED;
    line->heading = heading;
}

void line_steering_key(LineSteering *line, const Game *game, Steering steering, Action action,
                       bool shift, double now)
{
    if (steering == STEERING_LATCH)
        steer_by_latch(line, game, action, shift);
    else
        steer_by_tap(line, game, line_heading(action), steering == STEERING_SMART, now);
    if (line_heading(action))
        line->may_run_on = steering == STEERING_SMART;
}

Input line_steering_tick(LineSteering *line, const ControlContext *context)
{
    const Input move = {line->heading < 0 ? BUTTON_LEFT : BUTTON_RIGHT};
    if (line->run_ticks == 0 && line->may_run_on) {
        line->run_ticks = guess_run_on(context, move, (Input){0}).ticks;
        line->may_run_on = false;
    }
    if (line->run_ticks == 0)
        return (Input){0};
    if (line->run_ticks != LATCHED)
        line->run_ticks--;
    return move;
}
