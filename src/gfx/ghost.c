#include "gfx/ghost.h"

static void put(const Scene *scene, int column, int row, uint32_t character)
{
    Canvas *canvas = scene->canvas;
    if (!rect_holds(canvas->clip, column, row))
        return;
    const Glyph there = canvas->glyphs[row * canvas->columns + column];
    if (!(there & (GLYPH_THREAT | GLYPH_INVERSE)) && ink_shade(glyph_ink(there)) <= SHADE_MID)
        canvas_behind(canvas, column, row, glyph_make(character, INK(HUE_STEEL, SHADE_MID)));
}

/* As many cells wherever the box is, so that the outline keeps its shape as it moves. */
static Rect cells_of(const Scene *scene, Box box)
{
    const Canvas *canvas = scene->canvas;
    const Vec centre = scene_point(scene, box_centre(box));
    return rect_around((Vec){centre.x / canvas->cell_w, centre.y / canvas->cell_h},
                       imax(3, num_round(box.w * scene->scale.x / canvas->cell_w)),
                       imax(2, num_round(box.h * scene->scale.y / canvas->cell_h)));
}

void ghost_draw_ship(const Scene *scene, Box box)
{
    Rect cells = cells_of(scene, box);
    cells.y = imin(cells.y, scene->cells.y + scene->cells.h - cells.h);
    const int foot = cells.y + cells.h - 1;
    for (int column = 1; column < cells.w - 1; column++)
        put(scene, cells.x + column, foot, '_');
    for (int rise = 0; rise < cells.h; rise++) {
        const int inset = (cells.w - 1) / 2 * rise / (cells.h - 1);
        const int left = cells.x + inset, right = cells.x + cells.w - 1 - inset;
        put(scene, left, foot - rise, '/');
        put(scene, right, foot - rise, left == right ? '^' : '\\');
    }
}

void ghost_draw_ring(const Scene *scene, Box box)
{
    const Rect cells = cells_of(scene, box);
    const int right = cells.x + cells.w - 1, foot = cells.y + cells.h - 1;
    for (int column = cells.x + 1; column < right; column++) {
        put(scene, column, cells.y, U'─');
        put(scene, column, foot, U'─');
    }
    for (int row = cells.y; row <= foot; row++) {
        put(scene, cells.x, row, row == cells.y ? U'╭' : row == foot ? U'╰' : U'│');
        put(scene, right, row, row == cells.y ? U'╮' : row == foot ? U'╯' : U'│');
    }
}
