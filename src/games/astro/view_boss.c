/* The boss, its health, and the lanes that it threatens. */
#include "games/astro/view.h"

#include "base/i18n.h"
#include "base/text.h"
#include "gfx/props.h"

static void draw_warning(const Scene *scene, const AstroBoss *boss, Box lane)
{
    Canvas *canvas = scene->canvas;
    const Rect area = scene_box(scene, lane), cells = canvas_cells_of(canvas, area);
    const Ink ink = INK(HUE_RED, SHADE_BASE);
    for (int row = cells.y; row < cells.y + cells.h; row++) {
        for (int column = cells.x; scene->decor.glow && column < cells.x + cells.w; column++)
            canvas_behind(canvas, column, row, glyph_make(U'░', INK(HUE_RED, SHADE_DIM)));
        canvas_behind(canvas, cells.x, row, glyph_make(U'┊', ink));
        canvas_behind(canvas, cells.x + cells.w - 1, row, glyph_make(U'┊', ink));
    }

    char seconds[8];
    const int tenths = (boss->mode_ticks * 10 + ASTRO_HZ - 1) / ASTRO_HZ;
    text_format(seconds, sizeof seconds, "%d.%d", tenths / 10, tenths % 10);
    const char *const lines[] = {_("DANGER"), seconds};
    const Rect field = scene->cells;
    for (int i = 0; i < COUNT(lines); i++) {
        const int width = text_width(lines[i]);
        const int column =
            iclamp(cells.x + (cells.w - width) / 2, field.x, field.x + field.w - width);
        canvas_text_inverse(canvas, column, cells.y + cells.h / 2 + i, ink_shift(ink, 1), lines[i]);
    }
}

void astro_draw_lanes(const Scene *scene, const Astro *game)
{
    const AstroBoss *boss = &game->boss;
    for (int i = 0; boss->present && i < boss->lane_count; i++) {
        canvas_mark_urgent(scene->canvas, scene_box(scene, astro_lane_box(boss, i)));
        if (boss->mode == ASTRO_FIRING)
            prop_beam(scene, astro_lane_box(boss, i), HUE_RED);
        else
            draw_warning(scene, boss, astro_lane_box(boss, i));
    }
}

static void draw_part(const Scene *scene, const AstroBoss *boss, AstroPartId id, double hull_x)
{
    const AstroPart *part = &boss->parts[id];
    const Box box = astro_part_box(boss, id);
    const Art *art = id == ASTRO_CORE ? &astro_core_art : &astro_turret_art;
    const Figure figure = art_fit(art, box.w * scene->scale.x + 0.9, box.h * scene->scale.y + 0.5);
    const double offset = (box_centre(box).x - boss->x) * scene->scale.x;
    const Vec centre = {hull_x + copysign(num_round(fabs(offset)), offset),
                        scene_point(scene, box_centre(box)).y};

    Paint paint = {INK(HUE_ORANGE, SHADE_BASE), INK(HUE_YELLOW, SHADE_BASE)};
    if (id == ASTRO_CORE && astro_core_open(boss))
        paint = (Paint){INK(HUE_RED, SHADE_BASE), INK(HUE_YELLOW, SHADE_BASE)};
    else if (id == ASTRO_CORE)
        paint = (Paint){INK(HUE_STEEL, SHADE_MID), INK(HUE_BLUE, SHADE_DIM)};
    if (part->flash)
        paint.body = paint.accent = INK(HUE_WHITE, SHADE_HOT);
    if (part->health > 0)
        figure_draw(scene->canvas, figure, 0, centre, paint);
}

void astro_draw_boss(const Scene *scene, const Astro *game)
{
    static const Hue HUES[] = {HUE_VIOLET, HUE_PINK, HUE_BLUE, HUE_CYAN};
    const AstroBoss *boss = &game->boss;
    const Hue hue = theme_hue(scene->theme, ROLE_ALIENS, HUES[(boss->level - 1) % COUNT(HUES)]);
    const Figure hull =
        art_fit(&astro_hull_art, ASTRO_BOSS_W * scene->scale.x + 1, 56 * scene->scale.y + 1);

    /* The parts are placed from the hull's pixel, so that the whole moves as one. */
    Vec centre = scene_point(scene, (Vec){boss->x, astro_part_box(boss, ASTRO_CORE).y + 6});
    centre = (Vec){floor(centre.x) + 0.5, centre.y - hull.h / 2.0};
    /* A spar carries the turrets, however well the hull's size fits between them. */
    const int reach = num_round((box_centre(astro_part_box(boss, ASTRO_RIGHT_TURRET)).x - boss->x) *
                                scene->scale.x);
    const Rect area = rect_around(centre, hull.w, hull.h);
    canvas_fill(scene->canvas,
                (Rect){num_floor(centre.x) - reach, area.y + hull.h * 2 / 3, 2 * reach + 1, 1},
                INK(hue, SHADE_MID));
    prop_glow(scene, area, 2, hue);
    const Ink lights =
        boss->mode == ASTRO_CRUISING ? INK(HUE_CYAN, SHADE_LIGHT) : INK(HUE_RED, SHADE_BASE);
    figure_draw(scene->canvas, hull, 0, centre, (Paint){INK(hue, SHADE_BASE), lights});
    for (AstroPartId id = 0; id < ASTRO_PARTS; id++)
        draw_part(scene, boss, id, centre.x);
}
