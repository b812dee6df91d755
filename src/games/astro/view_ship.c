/* The ship, with its exhaust, cannons, shield and laser. */
#include "games/astro/view.h"

#include "gfx/props.h"

enum { MUZZLE_TICKS = 3, SMALL_SHIP = 3 /* pixels tall */ };

/* The flame swings away from the way the ship is steered, which shows a key at once. */
static void draw_exhaust(const Scene *scene, const Astro *game, Rect ship)
{
    Canvas *canvas = scene->canvas;
    const int lean = -input_axis(scene->input, BUTTON_LEFT, BUTTON_RIGHT);
    const bool flares = scene->decor.trimmings && game->core.ticks % 2;
    const Rect flame = {ship.x + ship.w / 2 + lean, ship.y + ship.h, 1,
                        imax(1, ship.h / 3) + flares};
    canvas_fill(canvas, flame, INK(HUE_ORANGE, SHADE_BASE));
}

static void draw_cannons(const Scene *scene, int count, Rect ship, Ink ink)
{
    const Figure figure = art_fit(&astro_cannon_art, 10 * scene->scale.x + 1, ship.h);
    for (int i = count - 1; i >= 0; i--) {
        const double offset = astro_cannon_offset(i) * scene->scale.x;
        const double x = rect_centre(ship).x + copysign(num_round(fabs(offset)), offset);
        const double foot = ship.y + ship.h;
        canvas_line(scene->canvas, (Vec){x, foot - 0.5}, (Vec){rect_centre(ship).x, foot - 0.5},
                    ink_shift(ink, -2));
        figure_draw(scene->canvas, figure, 0, (Vec){x, foot - figure.h / 2.0}, (Paint){ink});
    }
}

/* Pixels would merge with a small ship into one lump, so its shield is a thin line. */
static void draw_bubble(Canvas *canvas, Rect ship, Ink ink)
{
    const Rect cells = canvas_cells_of(canvas, ship);
    const int left = cells.x - 1, right = cells.x + cells.w, top = cells.y - 1;
    for (int column = cells.x; column < right; column++)
        canvas_behind(canvas, column, top, glyph_make(U'─', ink));
    for (int row = top; row < cells.y + cells.h; row++) {
        canvas_behind(canvas, left, row, glyph_make(row == top ? U'╭' : U'│', ink));
        canvas_behind(canvas, right, row, glyph_make(row == top ? U'╮' : U'│', ink));
    }
}

static void draw_shield(const Scene *scene, Rect ship)
{
    const Ink ink = INK(astro_power_hues[ASTRO_POWER_SHIELD], SHADE_BASE);
    if (ship.h <= SMALL_SHIP) {
        draw_bubble(scene->canvas, ship, ink);
        return;
    }
    const Vec base = {rect_centre(ship).x, ship.y + ship.h - 0.5};
    const Vec radius = {ship.w * 0.6 + 0.6, ship.h * 1.25 + 0.1};
    const int points = 4 * ship.w;
    for (int i = 0; i <= points; i++) {
        const double angle = NUM_PI * (0.08 + 0.84 * i / points);
        canvas_pixel(scene->canvas, num_floor(base.x + radius.x * num_cos(angle)),
                     num_floor(base.y - radius.y * num_sin(angle)), ink);
    }
}

void astro_draw_ship(const Scene *scene, const Astro *game, const AstroShip *ship)
{
    const Phase phase = game->core.phase;
    if (ship->gone || phase == PHASE_OVER)
        return;
    const Box box = astro_ship_box(ship);
    const Figure figure =
        art_fit(&astro_ship_art, box.w * scene->scale.x + 1.3, box.h * scene->scale.y + 1.4);
    const Vec centre = scene_point(scene, box_centre(box));
    const Rect area = rect_around(centre, figure.w, figure.h);
    /* It dims where it would blink out, so that the player never loses it. */
    const Shade shade = phase == PHASE_PLAY && astro_ship_blinks(ship) ? SHADE_DIM : SHADE_BASE;
    const Ink ink = scene_ink(scene, ROLE_SHIP, HUE_ICE, shade);

    canvas_mark_urgent(scene->canvas, rect_grow(area, 1, 1));
    draw_exhaust(scene, game, area);
    if (ship->shield)
        draw_shield(scene, area);
    draw_cannons(scene, ship->cannons, area, INK(astro_power_hues[ASTRO_POWER_CANNON], shade));
    figure_draw(scene->canvas, figure, 0, centre, (Paint){ink, .banded = true});
    if (scene->decor.particles && phase == PHASE_PLAY && ship->since_shot < MUZZLE_TICKS)
        canvas_fill(scene->canvas,
                    (Rect){area.x + area.w / 2 - area.w / 5, area.y - 1, area.w / 5 * 2 + 1, 1},
                    INK(HUE_WHITE, SHADE_HOT));
}

void astro_draw_laser(const Scene *scene, const Astro *game, const AstroShip *ship)
{
    if (ship->laser.ticks > 0 && game->core.phase == PHASE_PLAY)
        prop_beam(scene, astro_laser_box(game, ship), HUE_VIOLET);
}
