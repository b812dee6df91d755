#include "gfx/palette.h"

enum { BLACK_256 = 16, FIRST_GREY = 232 };
enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT };

typedef struct {
    uint8_t ramp[SHADE_COUNT];
    uint8_t basic;
} Colours;

static const Colours NEON[HUE_COUNT] = {
    [HUE_WHITE] = {{235, 240, 246, 252, 255, 231}, WHITE},
    [HUE_STEEL] = {{236, 60, 103, 146, 189, 231}, WHITE},
    [HUE_ICE] = {{23, 67, 117, 159, 195, 231}, CYAN},
    [HUE_CYAN] = {{23, 31, 38, 45, 87, 195}, CYAN},
    [HUE_BLUE] = {{17, 25, 27, 33, 75, 153}, BLUE},
    [HUE_VIOLET] = {{54, 56, 99, 141, 183, 225}, MAGENTA},
    [HUE_PINK] = {{53, 126, 163, 206, 213, 225}, MAGENTA},
    [HUE_RED] = {{52, 88, 160, 196, 203, 224}, RED},
    [HUE_ORANGE] = {{52, 130, 166, 208, 215, 223}, RED},
    [HUE_YELLOW] = {{58, 136, 214, 220, 227, 230}, YELLOW},
    [HUE_LIME] = {{22, 64, 76, 118, 155, 193}, GREEN},
    [HUE_GREEN] = {{22, 29, 41, 48, 85, 194}, GREEN},
};

/* Red and green move to either end of the blue-orange axis, which nearly everyone can see. */
static const Colours SAFE[HUE_COUNT] = {
    [HUE_VIOLET] = {{17, 61, 104, 147, 189, 231}, BLUE},
    [HUE_PINK] = {{53, 132, 175, 218, 225, 231}, MAGENTA},
    [HUE_RED] = {{52, 130, 166, 202, 209, 224}, RED},
    [HUE_ORANGE] = {{58, 136, 172, 214, 221, 230}, YELLOW},
    [HUE_YELLOW] = {{58, 142, 184, 226, 228, 230}, YELLOW},
    [HUE_LIME] = {{23, 66, 109, 152, 195, 231}, WHITE},
    [HUE_GREEN] = {{17, 25, 26, 33, 75, 153}, BLUE},
};

/* Steps of grey that each hue keeps below white, so that hues still differ without colour. */
static const uint8_t DARKNESS[HUE_COUNT] = {
    [HUE_STEEL] = 3, [HUE_CYAN] = 3,   [HUE_BLUE] = 6,   [HUE_VIOLET] = 6,
    [HUE_PINK] = 4,  [HUE_RED] = 2,    [HUE_ORANGE] = 3, [HUE_LIME] = 2,
    [HUE_GREEN] = 6, [HUE_YELLOW] = 1, [HUE_ICE] = 1,
};

static const Colours *colours_of(Palette palette, Hue hue)
{
    return palette == PALETTE_SAFE && SAFE[hue].basic ? &SAFE[hue] : &NEON[hue];
}

int palette_256(Palette palette, Ink ink)
{
    static const uint8_t GREYS[SHADE_COUNT] = {3, 11, 16, 20, 22, 23};
    const Shade shade = ink_shade(ink);
    if (ink == INK_NONE)
        return BLACK_256;
    if (palette == PALETTE_MONO)
        return FIRST_GREY + GREYS[shade] - (shade == SHADE_FAINT ? 0 : DARKNESS[ink_hue(ink)]);
    const bool lifted = palette == PALETTE_CONTRAST && shade < SHADE_LIGHT;
    return colours_of(palette, ink_hue(ink))
        ->ramp[lifted ? imax(shade + 1, SHADE_BASE) : (int)shade];
}

int palette_16(Palette palette, Ink ink)
{
    if (ink == INK_NONE)
        return BLACK;
    const bool white = palette == PALETTE_MONO || ink_shade(ink) == SHADE_HOT;
    const bool bright = palette == PALETTE_CONTRAST || ink_shade(ink) >= SHADE_BASE;
    return (white ? WHITE : colours_of(palette, ink_hue(ink))->basic) + (bright ? BRIGHT : 0);
}

int palette_rgb(int colour)
{
    static const int LEVELS[] = {0, 95, 135, 175, 215, 255};
    if (colour >= FIRST_GREY)
        return (8 + 10 * (colour - FIRST_GREY)) * 0x010101;
    const int cube = colour - BLACK_256;
    return LEVELS[cube / 36] << 16 | LEVELS[cube / 6 % 6] << 8 | LEVELS[cube % 6];
}
