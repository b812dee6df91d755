#include "store/config/settings.h"

#include "base/key_spelling.h"
#include "base/text.h"
#include "languages.h"

#include <stdlib.h>
#include <strings.h>

_Static_assert(sizeof(Cells) == sizeof(int), "choices are read and written as int");

static const char *const OFF_ON[] = {N_("off"), N_("on")};
static const char *const CELLS[] = {N_("auto"), N_("half"), N_("sextant"), N_("ascii")};
static const char *const OUTPUTS[] = {N_("auto"), "curses", N_("compact")};
static const char *const LANGUAGES[] = {LANGUAGE_CODES};
static const char *const AUTO_ON_OFF[] = {N_("auto"), N_("on"), N_("off")};
static const char *const STEERINGS[] = {N_("tap"), N_("latch"), N_("smart")};
static const char *const KEYBOARDS[] = {"qwerty", "azerty"};

#define ROW(section, member, label, type, standard)                                                \
    section, #member, label, offsetof(Settings, member), standard, type
#define SWITCH(section, member, label, standard)                                                   \
    {                                                                                              \
        ROW(section, member, label, SETTING_SWITCH, standard), 0, 1, 1, OFF_ON                     \
    }
#define NUMBER(section, member, label, standard, min, max, step)                                   \
    {                                                                                              \
        ROW(section, member, label, SETTING_NUMBER, standard), min, max, step                      \
    }
#define CHOICE(section, member, label, standard, choices)                                          \
    {                                                                                              \
        ROW(section, member, label, SETTING_CHOICE, standard), 0, COUNT(choices) - 1, 1, choices   \
    }
#define KEY(name, action, label, standard)                                                         \
    {                                                                                              \
        "keys", name, label, offsetof(Settings, keys[action]), standard, SETTING_KEY               \
    }

const Setting SETTINGS[] = {
    CHOICE("display", language, N_("Language"), "auto", LANGUAGES),
    {ROW("display", theme, N_("Theme"), SETTING_THEME, "neon")},
    CHOICE("display", cells, N_("Cell shape"), "auto", CELLS),
    SWITCH("display", shake, N_("Shake"), "on"),
    SWITCH("display", stars, N_("Stars"), "on"),
    SWITCH("display", glow, N_("Glow"), "on"),
    SWITCH("display", popups, N_("Score pop-ups"), "on"),
    SWITCH("display", particles, N_("Particles"), "on"),
    SWITCH("display", flashes, N_("Flashes"), "on"),
    SWITCH("display", focus, N_("Focus mode"), "off"),
    NUMBER("display", fps, N_("Frames a second"), "60", 1, 60, 5),
    NUMBER("display", bandwidth, N_("Bandwidth (kbit/s)"), "0", 0, 10000000, 64),
    CHOICE("display", output, N_("Output"), "auto", OUTPUTS),

    CHOICE("sound", sound, N_("Sound device"), "auto", AUTO_ON_OFF),
    SWITCH("sound", mute, N_("Mute"), "off"),
    NUMBER("sound", music_volume, N_("Music volume"), "60", 0, 100, 10),
    NUMBER("sound", effects_volume, N_("Effects volume"), "80", 0, 100, 10),
    SWITCH("sound", bell, N_("Terminal bell"), "off"),

    CHOICE("controls", steering, N_("Steering"), "smart", STEERINGS),
    CHOICE("controls", auto_fire, N_("Auto-fire"), "auto", AUTO_ON_OFF),
    SWITCH("controls", mouse, N_("Mouse"), "on"),
    CHOICE("controls", keyboard, N_("Keyboard"), "qwerty", KEYBOARDS),
    NUMBER("controls", idle_pause, N_("Pause when idle (s)"), "15", 0, 86400, 5),

    {ROW("player", name, NULL, SETTING_NAME, "")},
    SWITCH("player", share_scores, N_("Share scores"), "on"),
    SWITCH("player", watchers, N_("Let others watch"), "off"),
    SWITCH("player", konami, NULL, "off"),
    SWITCH("player", controls_shown, NULL, "off"),
    SWITCH("player", sextants_offered, NULL, "off"),
    SWITCH("player", keyboard_offered, NULL, "off"),

    /* Last, and in the order of Action. */
    KEY("left", ACTION_LEFT, N_("Left"), "a"),
    KEY("right", ACTION_RIGHT, N_("Right"), "d"),
    KEY("up", ACTION_UP, N_("Up"), "w"),
    KEY("down", ACTION_DOWN, N_("Down"), "s"),
    KEY("aim_left", ACTION_AIM_LEFT, N_("Aim or steer left"), "left"),
    KEY("aim_right", ACTION_AIM_RIGHT, N_("Aim or steer right"), "right"),
    KEY("aim_up", ACTION_AIM_UP, N_("Aim up"), "up"),
    KEY("aim_down", ACTION_AIM_DOWN, N_("Aim down"), "down"),
    KEY("fire", ACTION_FIRE, N_("Fire"), "space"),
    KEY("laser", ACTION_LASER, N_("Laser"), "z"),
    KEY("bomb", ACTION_BOMB, N_("Bomb"), "x"),
    KEY("give_up", ACTION_GIVE_UP, N_("Give up"), "k"),
    KEY("restart", ACTION_RESTART, N_("Restart"), "r"),
    KEY("mute", ACTION_MUTE, N_("Mute"), "m"),
    KEY("quit", ACTION_QUIT, N_("Quit"), "q"),
};
const int SETTING_COUNT = COUNT(SETTINGS);

const Setting *setting_of_action(Action action)
{
    return &SETTINGS[SETTING_COUNT - ACTION_COUNT + (int)action];
}

Action setting_action(const Setting *setting)
{
    return (Action)(setting - setting_of_action(0));
}

const Setting *setting_find(const char *section, const char *name)
{
    for (int i = 0; i < SETTING_COUNT; i++)
        if (strcasecmp(SETTINGS[i].name, name) == 0 &&
            (!section || strcasecmp(SETTINGS[i].section, section) == 0))
            return &SETTINGS[i];
    return NULL;
}

void settings_reset(Settings *settings)
{
    *settings = (Settings){0};
    Error never;
    for (int i = 0; i < SETTING_COUNT; i++)
        setting_parse(settings, &SETTINGS[i], SETTINGS[i].standard, &never);
    for (int game = 0; game < rulebook_count(); game++) {
        const Setup standard = rules_setup(rulebook_at(game), 0);
        memcpy(settings->tunables[game], standard.tunables, sizeof standard.tunables);
    }
}

void settings_heed_environment(Settings *settings)
{
    const char *no_colour = getenv("NO_COLOR");
    if (no_colour && *no_colour)
        settings_theme_use(settings, PALETTE_MONO);
}

Setup settings_setup(const Settings *settings, int game, uint64_t seed)
{
    Setup setup = rules_setup(rulebook_at(game), seed);
    memcpy(setup.tunables, settings->tunables[game], sizeof setup.tunables);
    return setup;
}

int setting_value(const Settings *settings, const Setting *setting)
{
    const void *member = (const char *)settings + setting->offset;
    return setting->type == SETTING_SWITCH ? *(const bool *)member : *(const int *)member;
}

static void set_value(Settings *settings, const Setting *setting, int value)
{
    void *member = (char *)settings + setting->offset;
    if (member == &settings->keyboard)
        settings_use_keyboard(settings, (Keyboard)value);
    else if (setting->type == SETTING_SWITCH)
        *(bool *)member = value;
    else
        *(int *)member = value;
}

Field setting_text(const Settings *settings, const Setting *setting)
{
    Field field = {""};
    char *out = field.text;
    const size_t size = sizeof field.text;
    switch (setting->type) {
    case SETTING_NUMBER:
        text_format(out, size, "%d", setting_value(settings, setting));
        break;
    case SETTING_SWITCH:
    case SETTING_CHOICE:
        text_clean(out, size, setting->choices[setting_value(settings, setting)]);
        break;
    case SETTING_NAME:
    case SETTING_THEME:
        text_clean(out, size, (const char *)settings + setting->offset);
        break;
    case SETTING_KEY:
        text_clean(out, size, key_word(settings->keys[setting_action(setting)]).text);
        break;
    }
    return field;
}

/* "on" or "off" for a word that means one of them; otherwise the word. */
static const char *plain_word(const char *word)
{
    static const char *const ON[] = {"yes", "true", "1"}, *const OFF[] = {"no", "false", "0"};
    if (field_find(word, ON, COUNT(ON)) >= 0)
        return "on";
    return field_find(word, OFF, COUNT(OFF)) >= 0 ? "off" : word;
}

bool settings_choose(const char *name, const char *text, const char *const *choices, int count,
                     int *choice, Error *error)
{
    for (*choice = 0; *choice < count; ++*choice)
        if (word_matches(plain_word(text), choices[*choice]))
            return true;
    char list[256] = "";
    for (int i = 0; i < count; i++)
        text_format(list + strlen(list), sizeof list - strlen(list), "%s%s", i ? ", " : "",
                    choices[i]);
    return error_set(error, _("%s must be one of %s, not \"%s\""), name, list, text);
}

static bool parse_value(const Setting *setting, const char *text, int *value, Error *error)
{
    if (setting->type != SETTING_NUMBER)
        return settings_choose(setting->name, text, setting->choices, setting->max + 1, value,
                               error);
    const Tunable range = {setting->name, .min = setting->min, .max = setting->max, .whole = true};
    double number = 0;
    if (!field_to_tunable(text, &range, &number, error))
        return false;
    *value = (int)number;
    return true;
}

/* The player's own "color-blind" comes before the built-in theme that it could be a spelling of. */
static int theme_meant(const Settings *settings, const char *text)
{
    int index = settings_theme_find(settings, text);
    for (int i = 0; index < 0 && i < PALETTE_COUNT; i++)
        if (word_matches(text, THEMES[i].name))
            index = i;
    return index;
}

bool setting_parse(Settings *settings, const Setting *setting, const char *text, Error *error)
{
    int value = 0;
    switch (setting->type) {
    case SETTING_NAME:
        name_fit(settings->name, text);
        return true;
    case SETTING_THEME:
        value = theme_meant(settings, text);
        if (value < 0)
            return error_set(error, _("there is no theme called \"%s\""), text);
        settings_theme_use(settings, value);
        return true;
    case SETTING_KEY:
        if (key_from_name(text) == K_NONE)
            return error_set(error, _("there is no key called \"%s\""), text);
        return settings_bind(settings, setting_action(setting), key_from_name(text), error);
    default:
        if (!parse_value(setting, text, &value, error))
            return false;
        set_value(settings, setting, value);
        return true;
    }
}

void setting_step(Settings *settings, const Setting *setting, int direction)
{
    if (setting->type == SETTING_THEME) {
        settings_theme_use(settings, iwrap(settings_theme_index(settings) + direction,
                                           settings_theme_count(settings)));
    } else if (setting->type == SETTING_NUMBER) {
        /* To the next multiple of the step. */
        const int value = setting_value(settings, setting), step = setting->step;
        const int next = direction > 0 ? value + step : value - 1;
        set_value(settings, setting, iclamp(next / step * step, setting->min, setting->max));
    } else if (setting->type == SETTING_SWITCH || setting->type == SETTING_CHOICE) {
        set_value(settings, setting,
                  iwrap(setting_value(settings, setting) + direction, setting->max + 1));
    }
}
