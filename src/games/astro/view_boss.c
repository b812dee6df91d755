/* The boss: its hull, its parts, whole or wrecked, and their health. */
#include "games/astro/view.h"

enum { HULL_FOOT_Y = 128, HULL_HEIGHT = 56, BAR_WIDTH = 44 };

/* In pixels. The parts are placed from the hull's own pixel, so that the whole moves as one. */
static Vec part_point(const Scene *scene, const AstroBoss *boss, AstroPartId id)
{
    const Vec centre = box_centre(astro_part_box(boss, id));
    const Vec hull = scene_point(scene, (Vec){boss->x, centre.y});
    const double offset = (centre.x - boss->x) * scene->scale.x;
    return (Vec){floor(hull.x) + 0.5 + copysign(num_round(fabs(offset)), offset), hull.y};
}

static Figure hull_figure(const Scene *scene)
{
    return art_fit(&astro_hull_art, ASTRO_BOSS_W * scene->scale.x + 1,
                   HULL_HEIGHT * scene->scale.y + 1);
}

Rect astro_draw_hull(const Scene *scene, const AstroBoss *boss, Vec shift, Paint paint)
{
    const Figure hull = hull_figure(scene);
    const double middle = part_point(scene, boss, ASTRO_CORE).x;
    /* The field's first row is kept for the bars of health. */
    const double foot = num_max(scene_point(scene, (Vec){0, HULL_FOOT_Y}).y,
                                (scene->cells.y + 1) * scene->canvas->cell_h + hull.h);
    const Vec centre = vec_add((Vec){middle, foot - hull.h / 2.0}, shift);
    const Rect area = rect_around(centre, hull.w, hull.h);
    /* The spar spans all that stops shots, however well the hull's size fits that. */
    const int reach = num_floor(ASTRO_BOSS_W * scene->scale.x / 2);
    const Rect spar = {num_floor(centre.x) - reach, area.y + hull.h * 2 / 3, 2 * reach + 1, 1};
    canvas_fill(scene->canvas, spar, ink_shift(paint.body, -1));
    figure_draw(scene->canvas, hull, 0, centre, paint);
    return area;
}

static Paint part_paint(const AstroBoss *boss, AstroPartId id)
{
    if (boss->parts[id].flash)
        return (Paint){INK(HUE_WHITE, SHADE_LIGHT), INK(HUE_WHITE, SHADE_LIGHT)};
    if (id != ASTRO_CORE)
        return (Paint){INK(HUE_ORANGE, SHADE_BASE), INK(HUE_YELLOW, SHADE_BASE)};
    if (astro_core_open(boss))
        return (Paint){INK(HUE_YELLOW, SHADE_BASE), INK(HUE_WHITE, SHADE_BASE)};
    return (Paint){INK(HUE_STEEL, SHADE_MID), INK(HUE_BLUE, SHADE_DIM)};
}

static void draw_part(const Scene *scene, const Astro *game, AstroPartId id)
{
    const AstroBoss *boss = &game->boss;
    const Box box = astro_part_box(boss, id);
    const bool wrecked = boss->parts[id].health == 0;
    const Art *art = wrecked            ? &astro_stump_art
                     : id == ASTRO_CORE ? &astro_core_art
                                        : &astro_turret_art;
    const Figure figure = art_fit(art, box.w * scene->scale.x + 0.9, box.h * scene->scale.y + 0.5);
    const Paint embers = {INK(HUE_WHITE, SHADE_DIM), INK(HUE_ORANGE, SHADE_DIM)};
    const int frame = scene->decor.trimmings ? (int)(game->core.ticks / 12) : 0;
    figure_draw(scene->canvas, figure, frame, part_point(scene, boss, id),
                wrecked ? embers : part_paint(boss, id));
}

/* A line of cells over the hull, above the part. The closed core's is grey. */
static void draw_health(const Scene *scene, const AstroBoss *boss, AstroPartId id, int row)
{
    Canvas *canvas = scene->canvas;
    const AstroPart *part = &boss->parts[id];
    const int width = num_floor(BAR_WIDTH * scene->scale.x / canvas->cell_w / 2) * 2 + 1;
    const int left = num_floor(part_point(scene, boss, id).x / canvas->cell_w) - width / 2;
    const int lit = (part->health * width + part->max_health - 1) / part->max_health;
    const bool closed = id == ASTRO_CORE && !astro_core_open(boss);
    const Hue hue = id == ASTRO_CORE ? HUE_YELLOW : HUE_ORANGE;
    const Ink ink = INK(closed ? HUE_STEEL : hue, closed ? SHADE_MID : SHADE_BASE);
    for (int i = 0; lit > 0 && i < width; i++)
        canvas_behind(canvas, left + i, row,
                      i < lit ? glyph_make(U'━', ink)
                              : glyph_make(U'─', INK(HUE_STEEL, SHADE_DIM)));
}

void astro_draw_boss(const Scene *scene, const Astro *game)
{
    const AstroBoss *boss = &game->boss;
    const Hue hue = astro_boss_hue(scene->theme, boss);
    const Ink lights =
        boss->mode == ASTRO_CRUISING ? INK(hue, SHADE_HOT) : INK(HUE_YELLOW, SHADE_LIGHT);
    const Rect area = astro_draw_hull(scene, boss, (Vec){0}, (Paint){INK(hue, SHADE_BASE), lights});
    const int row = canvas_cells_of(scene->canvas, area).y - 1;
    for (AstroPartId id = 0; id < ASTRO_PARTS; id++) {
        draw_part(scene, game, id);
        draw_health(scene, boss, id, row);
    }
}
