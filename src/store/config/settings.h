/* What the player can choose, and a table that describes each choice. config_file.h keeps them. */
#ifndef STORE_CONFIG_SETTINGS_H
#define STORE_CONFIG_SETTINGS_H

#include "audio/sound.h"
#include "base/i18n.h"
#include "base/key.h"
#include "games/rulebook.h"
#include "gfx/theme.h"
#include "store/field.h"

typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_AIM_LEFT,
    ACTION_AIM_RIGHT,
    ACTION_AIM_UP,
    ACTION_AIM_DOWN,
    ACTION_FIRE,
    ACTION_LASER,
    ACTION_BOMB,
    ACTION_GIVE_UP,
    ACTION_RESTART,
    ACTION_MUTE,
    ACTION_QUIT,
    ACTION_COUNT
} Action;

typedef enum { STEERING_TAP, STEERING_LATCH, STEERING_SMART } Steering;
typedef enum { KEYBOARD_QWERTY, KEYBOARD_AZERTY } Keyboard;
typedef enum { AUTO_FIRE_AUTO, AUTO_FIRE_ON, AUTO_FIRE_OFF } AutoFire;
typedef enum { CELLS_AUTO, CELLS_HALF, CELLS_SEXTANT, CELLS_ASCII } Cells;
typedef enum { OUTPUT_AUTO, OUTPUT_CURSES, OUTPUT_COMPACT } Output;

enum { OWN_THEMES_MAX = 16 };

typedef struct {
    bool shake, stars, glow, popups, particles, flashes, focus;
    Cells cells;
    Output output;
    Language language;
    int fps;
    int bandwidth; /* kbit/s; 0 to learn it */
    char theme[THEME_NAME_SIZE];

    SoundMode sound;
    bool mute;
    bool bell;                        /* the terminal's, while there is no sound */
    int music_volume, effects_volume; /* 0 .. 100 */

    Steering steering;
    AutoFire auto_fire;
    bool mouse;
    Keyboard keyboard; /* change it with settings_use_keyboard */
    int idle_pause;    /* seconds; 0 for never */

    char name[NAME_SIZE]; /* the last one used */
    bool share_scores;
    bool watchers; /* others on the machine may see and watch this player's games */
    bool konami;
    bool controls_shown, sextants_offered, keyboard_offered; /* each is done only once */

    Key keys[ACTION_COUNT]; /* all different: change them with settings_bind */
    Theme themes[OWN_THEMES_MAX];
    int theme_count;
    double tunables[GAMES_MAX][TUNABLES_MAX]; /* by a game's index in the rulebook */
} Settings;

typedef enum {
    SETTING_SWITCH, /* bool */
    SETTING_NUMBER, /* int */
    SETTING_CHOICE, /* an enum */
    SETTING_NAME,
    SETTING_THEME,
    SETTING_KEY,
} SettingType;

typedef struct {
    const char *section, *name;
    const char *label;    /* for _(); NULL if the settings screen leaves it out */
    size_t offset;        /* in Settings */
    const char *standard; /* as the configuration spells it */
    SettingType type;
    int min, max, step;         /* a switch or a choice runs from 0 to max */
    const char *const *choices; /* as the configuration spells them; the screen translates them */
} Setting;

/* Everything but the player's own themes and the games' tunables. */
extern const Setting SETTINGS[];
extern const int SETTING_COUNT;

void settings_reset(Settings *settings);

/* Changes the defaults that the environment has a say in: NO_COLOR picks the monochrome theme. */
void settings_heed_environment(Settings *settings);

/* The setup of a game from its first wave, with the player's tunables. */
Setup settings_setup(const Settings *settings, int game, uint64_t seed);

/* In any letter case; NULL if there is none. With a NULL section, the first of that name. */
const Setting *setting_find(const char *section, const char *name);
const Setting *setting_of_action(Action action);
Action setting_action(const Setting *setting);

/* The value of a switch, a number or a choice. */
int setting_value(const Settings *settings, const Setting *setting);

/* Any value, as the configuration spells it, and back. A bad one changes nothing. */
Field setting_text(const Settings *settings, const Setting *setting);
bool setting_parse(Settings *settings, const Setting *setting, const char *text, Error *error);

/*
 * Which of `count` choices a text means, however it is spelled (see word_matches). Yes, true and 1
 * mean "on"; their opposites, "off".
 */
bool settings_choose(const char *name, const char *text, const char *const *choices, int count,
                     int *choice, Error *error);

/* One step up or down (1 or -1). Numbers stop at their ends; choices and themes wrap round. */
void setting_step(Settings *settings, const Setting *setting, int direction);

/* The action on a key, in either letter case, or ACTION_COUNT. */
Action settings_action(const Settings *settings, Key key);

/*
 * Gives an action a key, unless that is P or Escape. An action that had the key goes back to its
 * default or, if that is in use, takes the key that has just come free.
 */
bool settings_bind(Settings *settings, Action action, Key key, Error *error);

/* Moves each action that is on the old keyboard's default key to the new one's, if that is free. */
void settings_use_keyboard(Settings *settings, Keyboard keyboard);

/* Themes are numbered: the built-in ones below PALETTE_COUNT, then the player's own. */
int settings_theme_count(const Settings *settings);
const Theme *settings_theme_at(const Settings *settings, int index);
int settings_theme_find(const Settings *settings, const char *name); /* or -1 */
void settings_theme_use(Settings *settings, int index);

/* The one in use. */
int settings_theme_index(const Settings *settings);
const Theme *settings_theme(const Settings *settings);

/* A theme whose palette and hues may be changed; NULL for a built-in one. */
Theme *settings_theme_edit(Settings *settings, int index);

/* Adds a copy of `model` at the end. */
bool settings_theme_create(Settings *settings, const char *name, const Theme *model, Error *error);
bool settings_theme_rename(Settings *settings, int index, const char *name, Error *error);

/* If the theme was in use, its palette's built-in theme takes over. False for a built-in one. */
bool settings_theme_delete(Settings *settings, int index);

#endif
