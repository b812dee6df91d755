/* A theme: one of the palettes, and hues that replace a game's own for some of what it draws. */
#ifndef GFX_THEME_H
#define GFX_THEME_H

#include "gfx/ink.h"

typedef enum {
    PALETTE_NEON,
    PALETTE_SAFE, /* for colour-blind players */
    PALETTE_CONTRAST,
    PALETTE_MONO,
    PALETTE_COUNT
} Palette;

typedef enum {
    ROLE_SHIP,
    ROLE_SHOTS,
    ROLE_ALIENS,
    ROLE_ENEMY_SHOTS,
    ROLE_STARS,
    ROLE_BACKGROUND,
    ROLE_COUNT
} Role;

enum { THEME_NAME_SIZE = 40 };

typedef struct {
    char name[THEME_NAME_SIZE];
    Palette palette;
    Hue hues[ROLE_COUNT]; /* HUE_NONE leaves the game's own */
} Theme;

/* The built-in themes: each palette as it is, under its name. */
extern const Theme THEMES[PALETTE_COUNT];

/* As the configuration spells them; the screen shows them translated. */
extern const char *const HUE_NAMES[HUE_COUNT];
extern const char *const ROLE_NAMES[ROLE_COUNT];

static inline Hue theme_hue(const Theme *theme, Role role, Hue own)
{
    return theme->hues[role] == HUE_NONE ? own : theme->hues[role];
}

#endif
