/* Which key each action is on. */
#include "store/config/settings.h"

/* The table's defaults are for QWERTY. AZERTY has two pairs of those letters the other way round.
 */
static Key standard_key(Keyboard keyboard, Action action)
{
    static const Key SWAPPED[][2] = {{'a', 'q'}, {'q', 'a'}, {'w', 'z'}, {'z', 'w'}};
    const Key key = key_from_name(setting_of_action(action)->standard);
    for (int i = 0; keyboard == KEYBOARD_AZERTY && i < COUNT(SWAPPED); i++)
        if (SWAPPED[i][0] == key)
            return SWAPPED[i][1];
    return key;
}

Action settings_action(const Settings *settings, Key key)
{
    Action action = 0;
    while (action < ACTION_COUNT && settings->keys[action] != key_fold(key))
        action++;
    return action;
}

bool settings_bind(Settings *settings, Action action, Key key, Error *error)
{
    key = key_fold(key);
    if (key == 'p' || key == K_ESCAPE)
        return error_set(error, _("P and Escape always pause the game, and cannot be bound"));
    if (key == K_NONE || key_from_name(key_word(key).text) != key)
        return error_set(error, _("that key cannot be bound"));
    const Action loser = settings_action(settings, key);
    const Key freed = settings->keys[action];
    settings->keys[action] = key;
    if (loser != ACTION_COUNT && loser != action) {
        const Key standard = standard_key(settings->keyboard, loser);
        const bool in_use = settings_action(settings, standard) != ACTION_COUNT;
        settings->keys[loser] = in_use ? freed : standard;
    }
    return true;
}

void settings_use_keyboard(Settings *settings, Keyboard keyboard)
{
    const Keyboard old = settings->keyboard;
    settings->keyboard = keyboard;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Key from = standard_key(old, action), to = standard_key(keyboard, action);
        const Action holder = settings_action(settings, to);
        const bool chosen = holder != ACTION_COUNT && standard_key(old, holder) != to;
        if (settings->keys[action] != from || chosen)
            continue;
        settings->keys[action] = to;
        if (holder != ACTION_COUNT)
            settings->keys[holder] = from;
    }
}
