#include "ui/input/keys.h"

#include <wctype.h>

#define LEFTOVER_SECONDS 0.8

/* Latin letters end where Greek ones start, but for a block of those with further accents. */
enum { GREEK_FIRST = 0x370, LATIN_EXTRA_FIRST = 0x1E00, LATIN_EXTRA_LAST = 0x1EFF };

static bool is_of_another_script(Key key)
{
    return key >= GREEK_FIRST && key < K_LEFT &&
           (key < LATIN_EXTRA_FIRST || key > LATIN_EXTRA_LAST);
}

Key pressed_key(const TermEvent *event)
{
    const bool down = event->type == TERM_KEY && event->stroke != STROKE_RELEASE;
    return down ? key_fold(event->shifted_key ? event->shifted_key : event->key) : K_NONE;
}

Key typed_key(const TermEvent *event)
{
    const Key key = pressed_key(event);
    return is_of_another_script(key) ? key_fold(event->layout_key) : key;
}

Action event_action(const Settings *settings, const TermEvent *event)
{
    const Key keys[] = {event->shifted_key, event->key,
                        event->key > '~' ? event->layout_key : K_NONE};
    Action action = ACTION_COUNT;
    for (int i = 0; event->type == TERM_KEY && action == ACTION_COUNT && i < COUNT(keys); i++)
        action = settings_action(settings, keys[i]);
    return action;
}

Action menu_shortcut(const Settings *settings, const TermEvent *event)
{
    const bool for_menus = event->key >= K_LEFT && event->key <= K_ENTER;
    return event->stroke != STROKE_PRESS || for_menus ? ACTION_COUNT
                                                      : event_action(settings, event);
}

bool is_pause_key(const Settings *settings, const TermEvent *event)
{
    const Key key = pressed_key(event);
    return event->stroke == STROKE_PRESS &&
           (key == 'p' || (key > '~' && event->layout_key == 'p' &&
                           event_action(settings, event) == ACTION_COUNT));
}

const char *layout_hint(const Settings *settings, const TermEvent *event)
{
    const Key key = typed_key(event);
    if (!is_of_another_script(key) || !iswalpha(key) ||
        event_action(settings, event) != ACTION_COUNT)
        return NULL;
    return _("The game cannot place that key. Use the arrows, switch to a Latin layout, or turn "
             "off the input method.");
}

bool leftover_take(Leftover *leftover, const Settings *settings, const TermEvent *event,
                   bool in_play, double now)
{
    if (!pressed_key(event))
        return false;
    const bool runs_on =
        event_action(settings, event) != ACTION_COUNT && (in_play || now < leftover->until);
    leftover->until = runs_on ? now + LEFTOVER_SECONDS : 0;
    return runs_on && !in_play;
}
