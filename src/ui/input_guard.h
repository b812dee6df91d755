/*
 * Keeps input that was meant for one page, or for the window, from acting on the next page. Nobody
 * can aim at what they have not had time to see. Keys may be typed ahead to a page that was asked
 * for, but not to one that came by itself, as a pause or the results do.
 */
#ifndef UI_INPUT_GUARD_H
#define UI_INPUT_GUARD_H

#include "term/input/decoder.h"

/* A zeroed InputGuard admits everything. */
typedef struct {
    double clicks_from, keys_from;
    bool unfocused;
} InputGuard;

/* `shown` is the earliest that an answer to the new page can be here. */
void guard_page_changed(InputGuard *guard, double shown, bool invited);

/* `is_control` says that the event's key does something in a game. */
bool guard_admits(InputGuard *guard, const TermEvent *event, bool is_control, double now);

#endif
