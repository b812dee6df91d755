#include "ui/input_guard.h"

#include <math.h>

#define REACTION_SECONDS 0.35
/* Presses closer than this are one run, which belongs to the page that it began on. */
#define RUN_SECONDS 0.3

void guard_page_changed(InputGuard *guard, double shown, bool invited)
{
    guard->clicks_from = shown + REACTION_SECONDS;
    guard->keys_from = invited ? 0 : guard->clicks_from;
}

static bool admits_from(double *from, bool runs_on, double now)
{
    if (now >= *from)
        return true;
    if (runs_on)
        *from = fmax(*from, now + RUN_SECONDS);
    return false;
}

bool guard_admits(InputGuard *guard, const TermEvent *event, bool is_control, double now)
{
    const bool clicks =
        event->type == TERM_MOUSE && event->stroke == STROKE_PRESS && event->button < MOUSE_NONE;
    /* The click that brings the window back comes just before the focus, or just after. */
    if (event->type == TERM_FOCUS_IN || (clicks && guard->unfocused))
        guard->clicks_from = fmax(guard->clicks_from, now + REACTION_SECONDS);
    guard->unfocused &= !clicks && event->type != TERM_FOCUS_IN && event->type != TERM_KEY;
    if (clicks)
        return admits_from(&guard->clicks_from, guard->keys_from > 0, now);
    return event->type != TERM_KEY || event->stroke == STROKE_RELEASE ||
           admits_from(&guard->keys_from, is_control, now);
}
