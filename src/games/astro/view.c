/* Draws the field from back to front: whatever can kill or be caught comes last. */
#include "games/astro/view.h"

#include "gfx/hostile.h"
#include "gfx/props.h"

enum { SETTLE_TICKS = 30 };

typedef struct {
    int first, count;
} Share;

/* Which of so many cells the nth of some pixels stands for. */
static Share share_of(int n, int pixels, int cells)
{
    const int first = n * cells / pixels;
    return (Share){first, imax(1, (n + 1) * cells / pixels - first)};
}

static Ink barrier_ink(const AstroBarrier *barrier, Share columns, Share rows, bool upper)
{
    const unsigned mask = ((1U << columns.count) - 1) << columns.first;
    int solid = 0;
    for (int row = rows.first; row < rows.first + rows.count; row++)
        for (unsigned bits = barrier->rows[row] & mask; bits; bits &= bits - 1)
            solid++;
    const int all = columns.count * rows.count;
    if (5 * solid < 3 * all)
        return 5 * solid < 2 * all ? INK_NONE : INK(HUE_GREEN, SHADE_DIM);
    return INK(HUE_GREEN, upper ? SHADE_BASE : SHADE_MID);
}

/* A pixel stands for several of a barrier's cells, and darkens as they go. */
static void draw_barriers(const Scene *scene, const Astro *game)
{
    Canvas *canvas = scene->canvas;
    Rect areas[ASTRO_BARRIERS];
    for (int i = 0; i < ASTRO_BARRIERS; i++)
        areas[i] = scene_box(scene, astro_barrier_box(i));
    const Rect area = areas[0];
    const int upper_rows = canvas->cell_h - area.y % canvas->cell_h;
    for (int x = 0; x < area.w; x++) {
        /* Each half is measured from its own end, so that a whole barrier is symmetric. */
        Share columns = share_of(imin(x, area.w - 1 - x), area.w, ASTRO_BARRIER_COLUMNS);
        if (2 * x >= area.w)
            columns.first = ASTRO_BARRIER_COLUMNS - columns.first - columns.count;
        for (int y = 0; y < area.h; y++) {
            const Share rows = share_of(y, area.h, ASTRO_BARRIER_ROWS);
            for (int i = 0; i < ASTRO_BARRIERS; i++) {
                const Ink ink = barrier_ink(&game->barriers[i], columns, rows, y < upper_rows);
                if (ink)
                    canvas_pixel(canvas, areas[i].x + x, area.y + y, ink);
            }
        }
    }
}

static void draw_aliens(const Scene *scene, const Astro *game)
{
    Canvas *canvas = scene->canvas;
    const Grid grid = scene_grid(scene, &game->fleet);
    prop_clear_sky(scene, grid, &game->fleet);
    Figure figures[ASTRO_ALIEN_KINDS];
    for (AstroAlien kind = 0; kind < ASTRO_ALIEN_KINDS; kind++)
        figures[kind] = art_fit(&astro_alien_art[kind],
                                num_min(grid.pitch_x - (grid.pitch_x > 6 ? 2 : 1),
                                        astro_alien_width(game, kind) * scene->scale.x + 1.7),
                                num_min(grid.pitch_y - 1, ASTRO_ALIEN_H * scene->scale.y + 2.3));

    const int frame = scene->decor.trimmings ? game->frame : 0;
    for (Slot slot = FLEET_START; fleet_next(&game->fleet, &slot);) {
        const AstroAlien kind = astro_alien_kind(slot.row);
        const Ink ink = scene_ink(scene, ROLE_ALIENS, astro_alien_hues[kind], SHADE_BASE);
        figure_draw(canvas, figures[kind], frame, grid_point(grid, slot),
                    (Paint){ink, .banded = true});
    }

    for (const AstroFlyer *flyer = game->flyers; flyer < game->flyers + game->flyer_count;
         flyer++) {
        /* It leaves from the snapped row where it was drawn, and settles onto its true path. */
        const double snap = grid_point(grid, flyer->slot).y -
                            scene_point(scene, fleet_centre(&game->fleet, flyer->slot)).y;
        Vec point = scene_point(scene, box_centre(astro_flyer_box(game, flyer)));
        point.y += snap * imax(0, SETTLE_TICKS - flyer->flown) / SETTLE_TICKS;
        const Figure figure = figures[astro_alien_kind(flyer->slot.row)];
        const Ink ink = flyer->hang ? INK(HUE_YELLOW, SHADE_HOT) : INK(HUE_ORANGE, SHADE_BASE);
        const Rect area = rect_around(point, figure.w, figure.h);
        canvas_mark_urgent(canvas, area);
        if (flyer->hang) {
            const Rect cells = canvas_cells_of(canvas, area);
            canvas_text_inverse(canvas, cells.x + cells.w / 2, imax(cells.y - 1, scene->cells.y),
                                INK(HUE_YELLOW, SHADE_LIGHT), "!");
            prop_glow(scene, area, 1, HUE_YELLOW);
        }
        figure_draw(canvas, figure, flyer->flown / 8, point, (Paint){ink, .banded = true});
    }
}

static void draw_saucer(const Scene *scene, const Astro *game)
{
    const Box box = astro_saucer_box(game);
    const Figure figure =
        art_fit(&astro_saucer_art, box.w * scene->scale.x + 1, box.h * scene->scale.y + 1);
    const Paint paint = {scene_ink(scene, ROLE_ALIENS, ASTRO_SAUCER_HUE, SHADE_LIGHT),
                         INK(HUE_WHITE, SHADE_LIGHT)};
    const int frame = scene->decor.trimmings ? (int)(game->core.ticks / 12) : 0;
    figure_draw(scene->canvas, figure, frame, scene_point(scene, box_centre(box)), paint);
}

static void draw_capsule(const Scene *scene, const AstroCapsule *capsule, uint32_t ticks)
{
    static const char LETTERS[ASTRO_POWER_COUNT + 1] = "WRSBT";
    Canvas *canvas = scene->canvas;
    const Hue hue = astro_power_hues[capsule->power];
    const Ink ink = INK(hue, scene->decor.trimmings && ticks / 15 % 2 ? SHADE_LIGHT : SHADE_BASE);
    const Rect cell = scene_cell(scene, capsule->at);
    const bool large = astro_capsule_box(capsule).w * scene->scale.x >= 3 * canvas->cell_w;
    const Rect body = rect_grow(cell, large, 0), pixels = canvas_pixels_of(canvas, body);
    prop_glow(scene, pixels, 2 * large, hue);
    if (large)
        canvas_fill(canvas, rect_grow(pixels, 0, 1), ink);
    canvas_glyph(canvas, body.x - 1, body.y, glyph_make(U'▐', ink));
    canvas_glyph(canvas, body.x + body.w, body.y, glyph_make(U'▌', ink));
    canvas_glyph(canvas, cell.x, cell.y,
                 glyph_make((uint32_t)LETTERS[capsule->power], ink) | GLYPH_INVERSE);
}

static void draw_shots(const Scene *scene, const AstroShip *ship)
{
    const Hue own = ship->player == 0 ? theme_hue(scene->theme, ROLE_SHOTS, HUE_CYAN)
                                      : astro_ship_hue(scene->theme, ship->player);
    const Hue beam = theme_hue(scene->theme, ROLE_SHOTS, HUE_VIOLET);
    for (const Shot *shot = ship->shots.at; shot < ship->shots.at + ship->shots.count; shot++)
        prop_shot(scene, astro_shot_box(shot), shot->velocity,
                  shot->kind == ASTRO_SHOT_NORMAL ? own : beam);
}

static void draw_enemy_shots(const Scene *scene, const Astro *game)
{
    const Shots *shots = &game->enemy_shots;
    for (const Shot *shot = shots->at; shot < shots->at + shots->count; shot++)
        hostile_draw(scene, shot->kind == ASTRO_SHOT_AIMED ? HOSTILE_ORB : HOSTILE_BOLT,
                     astro_enemy_shot_box(shot), ASTRO_HOSTILE_HUE, game->core.ticks);
}

void astro_draw(const Scene *scene, const void *state)
{
    const Astro *game = state;
    astro_draw_backdrop(scene, game);
    if (astro_wreck_age(game) >= 0)
        astro_draw_wreck(scene, game);
    astro_draw_banner(scene, game);
    astro_draw_warnings(scene, game);
    draw_barriers(scene, game);
    astro_draw_lasers(scene, game);
    astro_draw_beams(scene, game);
    if (game->saucer.present)
        draw_saucer(scene, game);
    if (game->boss.present)
        astro_draw_boss(scene, game);
    astro_draw_ships(scene, game);
    if (astro_alive(game) > 0)
        draw_aliens(scene, game);
    for (int i = 0; i < game->capsule_count; i++)
        draw_capsule(scene, &game->capsules[i], game->core.ticks);
    for (int player = 0; player < game->core.players; player++)
        draw_shots(scene, &game->ships[player]);
    astro_draw_countdowns(scene, game);
    astro_mark_beams(scene, game);
    draw_enemy_shots(scene, game);
}
