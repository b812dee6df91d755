#include "gfx/theme.h"

#include "base/i18n.h"

const Theme THEMES[PALETTE_COUNT] = {
    {N_("neon"), PALETTE_NEON},
    {N_("colour-blind"), PALETTE_SAFE},
    {N_("high-contrast"), PALETTE_CONTRAST},
    {N_("monochrome"), PALETTE_MONO},
};

const char *const HUE_NAMES[HUE_COUNT] = {
    [HUE_NONE] = N_("default"),  [HUE_WHITE] = N_("white"),   [HUE_STEEL] = N_("steel"),
    [HUE_ICE] = N_("ice"),       [HUE_CYAN] = N_("cyan"),     [HUE_BLUE] = N_("blue"),
    [HUE_VIOLET] = N_("violet"), [HUE_PINK] = N_("pink"),     [HUE_RED] = N_("red"),
    [HUE_ORANGE] = N_("orange"), [HUE_YELLOW] = N_("yellow"), [HUE_LIME] = N_("lime"),
    [HUE_GREEN] = N_("green"),
};

const char *const ROLE_NAMES[ROLE_COUNT] = {
    [ROLE_SHIP] = "ship",     [ROLE_SHOTS] = "shots",
    [ROLE_ALIENS] = "aliens", [ROLE_ENEMY_SHOTS] = "enemy_shots",
    [ROLE_STARS] = "stars",   [ROLE_BACKGROUND] = "background",
};
