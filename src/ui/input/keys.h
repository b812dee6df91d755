/* What a key means to the pages, on any layout. */
#ifndef UI_INPUT_KEYS_H
#define UI_INPUT_KEYS_H

#include "store/config/settings.h"
#include "term/input/decoder.h"

/* The key of a press or a repeat as a binding holds it: shifted and folded. Else K_NONE. */
Key pressed_key(const TermEvent *event);

/* The same for a page's own shortcuts, where a letter of another script stands for its key. */
Key typed_key(const TermEvent *event);

/* What the key of a report is bound to: as shifted, as it is, or by its place on a US layout. */
Action event_action(const Settings *settings, const TermEvent *event);

/* The action of a key that is pressed, unless menus need that key: no binding may lock them. */
Action menu_shortcut(const Settings *settings, const TermEvent *event);

/* P, on any layout. It cannot be rebound. */
bool is_pause_key(const Settings *settings, const TermEvent *event);

/* What to tell a player whose key gave a letter that nothing can place; otherwise NULL. */
const char *layout_hint(const Settings *settings, const TermEvent *event);

/* The run of game keys that began in play. A zeroed one has ended. */
typedef struct {
    double until;
} Leftover;

/*
 * Give it every event. True for a game key that, once play is over, carries on from those pressed
 * in play with no gap longer than a keyboard's wait before it repeats.
 */
bool leftover_take(Leftover *leftover, const Settings *settings, const TermEvent *event,
                   bool in_play, double now);

#endif
