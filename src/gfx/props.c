#include "gfx/props.h"

void prop_glow(const Scene *scene, Rect pixels, int reach, Hue hue)
{
    if (!scene->decor.glow)
        return;
    const Rect cells = rect_grow(canvas_cells_of(scene->canvas, pixels), reach, reach / 2);
    const Glyph haze = glyph_make(U'░', INK(hue, SHADE_FAINT));
    for (int row = 0; row < cells.h; row++) {
        const double rise = (2.0 * row + 1) / cells.h - 1;
        const int inset = num_round(cells.w / 2.0 * (1 - sqrt(1 - rise * rise)));
        for (int column = inset; column < cells.w - inset; column++)
            canvas_behind(scene->canvas, cells.x + column, cells.y + row, haze);
    }
}

void prop_shot(const Scene *scene, Box box, Vec velocity, Hue hue)
{
    const Ink ink = INK(hue, SHADE_LIGHT);
    const Rect head = scene_box(scene, box), cells = canvas_cells_of(scene->canvas, head);
    /* A thin line looks dimmer than the head in the same ink. */
    if (scene->decor.glow)
        canvas_behind(scene->canvas, cells.x + cells.w / 2,
                      velocity.y < 0 ? cells.y + cells.h : cells.y - 1, glyph_make(U'│', ink));
    canvas_fill(scene->canvas, head, ink);
}

Rect prop_ship(const Scene *scene, const Art *art, Box box, Paint paint)
{
    const Figure figure = art_fit(art, box.w * scene->scale.x + 1.3, box.h * scene->scale.y + 1.5);
    const Rect field = canvas_pixels_of(scene->canvas, scene->cells);
    const Vec foot = scene_point(scene, (Vec){box_centre(box).x, box.y + box.h});
    const Vec centre = {foot.x, imin((int)ceil(foot.y), field.y + field.h) - figure.h / 2.0};
    paint.flat = !scene->decor.trimmings;
    const Rect area = figure_draw(scene->canvas, figure, 0, centre, paint);
    canvas_mark_urgent(scene->canvas, area);
    return area;
}

static void clear_sky(const Scene *scene, Rect pixels)
{
    Canvas *canvas = scene->canvas;
    const Rect cells = rect_meet(canvas_cells_of(canvas, pixels), canvas->clip);
    for (int row = cells.y; row < cells.y + cells.h; row++)
        for (int column = cells.x; column < cells.x + cells.w; column++)
            if (canvas->glyphs[row * canvas->columns + column] & GLYPH_SKY)
                canvas->glyphs[row * canvas->columns + column] = 0;
}

void prop_clear_sky(const Scene *scene, Grid grid, const Fleet *fleet)
{
    for (int row = 0; row < fleet->rows; row++) {
        int left = fleet->columns, right = -1;
        for (int column = 0; column < fleet->columns; column++)
            if (fleet_has(fleet, (Slot){column, row})) {
                left = imin(left, column);
                right = column;
            }
        Rect span = rect_around(grid_point(grid, (Slot){left, row}), grid.pitch_x, grid.pitch_y);
        span.w = (right - left + 1) * grid.pitch_x;
        if (right > left)
            clear_sky(scene, span);
    }
}

void prop_beam(const Scene *scene, Box box, Hue hue)
{
    Rect area = scene_box(scene, box);
    area = rect_around(rect_centre(area), imax(area.w, 3), area.h);
    canvas_fill(scene->canvas, area, INK(hue, SHADE_BASE));
    if (scene->decor.trimmings)
        canvas_fill(scene->canvas, rect_grow(area, -(area.w + 1) / 3, 0),
                    INK(HUE_WHITE, SHADE_HOT));
}

void prop_scenery(const Scene *scene, int column, int row, Glyph glyph)
{
    Canvas *canvas = scene->canvas;
    if (!rect_holds(canvas->clip, column, row))
        return;
    const Glyph there = canvas->glyphs[row * canvas->columns + column];
    if ((there & GLYPH_SKY) || ink_shade(glyph_ink(there)) < SHADE_MID)
        canvas_behind(canvas, column, row, glyph);
}

void prop_ground(const Scene *scene, double y, Hue hue)
{
    const Rect field = scene->cells;
    const int row = imin(scene_cell(scene, (Vec){0, y}).y, field.y + field.h - 1);
    for (int column = field.x; scene->decor.trimmings && column < field.x + field.w; column++)
        canvas_behind(scene->canvas, column, row, glyph_make(U'▁', INK(hue, SHADE_MID)));
}

void prop_heading(const Scene *scene, Hue hue, Heading heading, const char *const *lines)
{
    const Rect field = scene->cells;
    /* Several lines start higher, to end above the barriers of a small field. */
    int count = 0;
    while (lines && lines[count])
        count++;
    const Rect room = {field.x + 1, field.y + field.h * 46 / 100 - count / 2, field.w - 2,
                       imax(field.h < 20 ? 3 : 4, field.h / 6)};
    const Rect taken = font_heading(scene->canvas, room, INK(hue, SHADE_BASE), &heading);
    Rect line = {field.x, taken.y + taken.h + (field.h > 30), field.w, 1};
    for (int i = 0; i < count; i++, line.y++)
        canvas_text_centred(scene->canvas, line, INK(HUE_WHITE, SHADE_LIGHT), lines[i]);
}
