#include "gfx/hostile.h"

#include "gfx/sprite.h"

enum { BEAT_TICKS = 10 }; /* three pulses a second at the fastest rate of ticks */

/* clang-format off */
static const Sprite BOLT[] = {
    {{"#. .#",
      "## ##",
      ".# #.",
      ".o o."}},
    {{"#.. ..#",
      "##. .##",
      ".## ##.",
      ".## ##.",
      ".o. .o."}},
    {{"##.. ..##",
      ".##. .##.",
      "..## ##..",
      ".##. .##.",
      "#oo# #oo#",
      ".oo. .oo."}},
};

static const Sprite ORB[] = {
    {{"#o o#",
      "o# #o"}},
    {{".#. #.#",
      "#o# .o.",
      ".#. #.#"}},
    {{".##. #..#",
      "#oo# .oo.",
      "#oo# .oo.",
      ".##. #..#"}},
};
/* clang-format on */

Hue hostile_hue(const Theme *theme, Hue own)
{
    static const Hue SPARE[] = {HUE_RED, HUE_PINK, HUE_VIOLET, HUE_ORANGE, HUE_WHITE};
    if (theme->hues[ROLE_ENEMY_SHOTS] != HUE_NONE)
        return theme->hues[ROLE_ENEMY_SHOTS];
    if (theme->palette == PALETTE_MONO)
        return HUE_WHITE;
    Hue hue = own;
    for (int i = 0; hue == theme->hues[ROLE_SHIP] || hue == theme->hues[ROLE_SHOTS] ||
                    hue == theme->hues[ROLE_ALIENS];
         i++)
        hue = SPARE[i];
    return hue;
}

void hostile_draw(const Scene *scene, HostileShape shape, Box box, Hue own, uint32_t ticks)
{
    static const Art ARTS[] = {[HOSTILE_BOLT] = ART(BOLT), [HOSTILE_ORB] = ART(ORB)};
    Canvas *canvas = scene->canvas;
    /* Up to a pixel more on each side than it hits with. */
    const Figure figure =
        art_fit(&ARTS[shape], box.w * scene->scale.x + 2, box.h * scene->scale.y + 4);
    const int beat = (int)(ticks / BEAT_TICKS % 2);
    const Hue hue = hostile_hue(scene->theme, own);
    /* White has no colour to tell it by, so it keeps to the shades that nothing else reaches. */
    const int shade = SHADE_BASE + (hue == HUE_WHITE) + beat;
    const Paint paint = {INK(hue, shade), INK(hue, SHADE_HOT), .flat = !scene->decor.trimmings};
    /* A bolt's white head is the shot; whatever more there is of it trails behind. */
    Vec centre = scene_point(scene, box_centre(box));
    if (shape == HOSTILE_BOLT)
        centre.y -= num_max(0, (figure.h - num_max(1, box.h * scene->scale.y)) / 2);
    const Rect area = figure_draw(canvas, figure, beat, centre, paint);

    const Rect cells = canvas_cells_of(canvas, area);
    for (int row = cells.y; row < cells.y + cells.h; row++)
        for (int column = cells.x; column < cells.x + cells.w; column++)
            canvas_behind(canvas, column, row, GLYPH_THREAT);
    canvas_mark_urgent(canvas, area);
}
