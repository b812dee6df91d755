/* Everything that the arcade needs to present a game. The screens know no more of it than this. */
#ifndef GAMES_GAME_H
#define GAMES_GAME_H

#include "audio/sound.h"
#include "games/hud.h"
#include "gfx/fx.h"
#include "gfx/sky.h"
#include "gfx/sprite.h"
#include "sim/outlook.h"
#include "sim/rules.h"

typedef enum {
    SCHEME_LINE,       /* left and right; the mouse steers */
    SCHEME_TWIN_STICK, /* four directions to move and four to aim; the mouse aims */
} Scheme;

/* A line of a title page: a picture, or else a letter, and what it is worth or does. */
typedef struct {
    const Art *art;
    char letter;
    Hue hue;
    const char *text; /* marked with N_(); at most 14 columns */
} Legend;

/* Texts are marked with N_(), and translated when shown. */
typedef struct {
    const Rules *rules;
    Input (*pilot)(const void *state);
    /* The autopilot for either ship of a game for two; NULL if there is no such game. */
    Input (*wingman)(const void *state, int player);
    /* NULL if it has no bosses. */
    bool (*is_boss_wave)(const Setup *setup, int wave);

    const char *title;      /* never translated */
    const char *blurb;      /* at most 46 columns */
    const char *wave_label; /* WAVE, LEVEL, ROUND; NULL if it has none */
    const char *lives_label;
    uint32_t life_icon;
    Hue hue;
    const Legend *legend; /* the first is also the game's emblem */
    int legend_count;
    const char *tip; /* a sentence or two for the title page */
    /* For rules with a secret tunable, which the Konami code sets: shown when a game ends. */
    const char *cheat_hint, *cheat_found;

    Scheme scheme;
    uint8_t buttons; /* which of BUTTON_LASER, BUTTON_BOMB and BUTTON_GIVE_UP it has */
    int tap_ticks;   /* how long one tap moves: short enough to aim, long enough to dodge */
    /* For smart steering, from what is on the screen alone. It fills in a zeroed outlook. */
    void (*foresee)(const void *state, int player, Input move, Outlook *outlook);
    /* Where to aim for a player who only drives; false to leave the gun. NULL if none is aimed. */
    bool (*nearest_threat)(const void *state, Vec *place);

    FieldShape shape;
    bool walled; /* it draws walls of its own, so it gets no frame */
    SkyStyle sky;
    /* The sky of a state, where that changes in the course of a game; may be NULL. */
    const SkyStyle *(*sky_of)(const void *state);
    /* Starts the effects for one of the last tick's events. */
    void (*react)(Fx *fx, const void *state, const Event *event);
    /* Draws the field, over the sky and the effects. The canvas is clipped to it. */
    void (*draw)(const Scene *scene, const void *state);
    /* Draws only the ship of another game's state, as a faint outline. Call it after `draw`. */
    void (*draw_ghost)(const Scene *scene, const void *state);
    /* Adds readings after the score, best, wave and lives; may be NULL. */
    void (*hud)(Hud *hud, const void *state);

    const Sound *sounds; /* by the type of event */
    int sound_count;
    /* What is to be heard for as long as this state lasts, or NULL; may be NULL. */
    const Hum *(*hum)(const void *state);
    /* The EVENT_BIT()s of those that ring the terminal's bell where there is no sound. */
    uint64_t bell_events;
} Game;

#define EVENT_BIT(type) (UINT64_C(1) << (type))

bool game_rings_bell(const Game *game, const Event *event);
const SkyStyle *game_sky(const Game *game, const void *state);

/* Games have the same indices as their rules in the rulebook. */
const Game *game_at(int index);
const Game *game_of(const Rules *rules);

#endif
