/* The ships, with their exhaust, cannons, shields and lasers. */
#include "games/astro/view.h"

#include "base/i18n.h"
#include "base/text.h"
#include "gfx/ghost.h"
#include "gfx/props.h"

enum {
    MUZZLE_TICKS = 3,
    FLARE_TICKS = 10,
    SMALL_SHIP = 3, /* pixels wide */
    NOSE = 14,      /* how far the picture reaches above the ship's box */
    FINS = 4,       /* and below it */
    CANNON_W = 10,
};

/* The flame swings away from the way the ship is steered, which shows a key at once. */
static void draw_exhaust(const Scene *scene, const Astro *game, const AstroShip *ship, Rect area)
{
    const int lean = -input_axis((Input){ship->held}, BUTTON_LEFT, BUTTON_RIGHT);
    const bool flares = scene->decor.trimmings && game->core.ticks / FLARE_TICKS % 2;
    const int x = area.x + area.w / 2, foot = area.y + area.h;
    canvas_light(scene->canvas, x, foot - 1, INK(HUE_ORANGE, SHADE_BASE));
    canvas_fill(scene->canvas, (Rect){x + lean, foot, 1, area.h / 5 + (flares || lean)},
                INK(HUE_ORANGE, SHADE_BASE));
}

static bool has_just_fired(const AstroShip *ship, int cannon)
{
    /* Each volley puts the main gun's shots in the pool first, and then the cannons'. */
    for (int i = ship->shots.count - 1; i >= 0 && ship->shots.at[i].kind != ASTRO_SHOT_NORMAL; i--)
        if (ship->shots.at[i].kind == ASTRO_SHOT_BEAM + cannon)
            return ship->since_shot < 2 * MUZZLE_TICKS;
    return false;
}

static void draw_cannons(const Scene *scene, const AstroShip *ship, Rect area, Ink ink)
{
    Canvas *canvas = scene->canvas;
    const Figure figure = art_fit(&astro_cannon_art, CANNON_W * scene->scale.x + 1, area.h - 1);
    const double middle = rect_centre(area).x, foot = area.y + area.h;
    for (int i = ship->cannons - 1; i >= 0; i--) {
        const double offset = astro_cannon_offset(i) * scene->scale.x;
        const Vec muzzle = {middle + copysign(num_round(fabs(offset)), offset),
                            foot - figure.h - 0.5};
        const double wing = middle + copysign((area.w + 1) / 2.0, offset);
        if (ship->laser.ticks > 0)
            canvas_line(canvas, muzzle, (Vec){middle, area.y - 0.5}, INK(HUE_VIOLET, SHADE_MID));
        canvas_line(canvas, (Vec){muzzle.x, foot - 0.5}, (Vec){wing, foot - 0.5},
                    ink_shift(ink, -2));
        figure_draw(canvas, figure, 0, (Vec){muzzle.x, foot - figure.h / 2.0}, (Paint){ink});
        if (scene->decor.particles && has_just_fired(ship, i))
            canvas_pixel(canvas, num_floor(muzzle.x), num_floor(muzzle.y),
                         INK(HUE_VIOLET, SHADE_HOT));
    }
}

/* Whole pixels would make a small ship too wide, so its wingtips are halves of cells. */
static void draw_wingtips(Canvas *canvas, Rect area, Ink ink)
{
    const int row = (area.y + area.h - 2) / canvas->cell_h;
    canvas_behind(canvas, area.x - 1, row, glyph_make(U'▐', ink));
    canvas_behind(canvas, area.x + area.w, row, glyph_make(U'▌', ink));
}

/* Pixels would merge with a small ship into one lump, so its shield is a thin line. */
static void draw_bubble(Canvas *canvas, Rect ship, Ink ink)
{
    const Rect cells = rect_grow(canvas_cells_of(canvas, ship), 2, 0);
    const int right = cells.x + cells.w - 1, top = (ship.y - 1) / canvas->cell_h;
    for (int column = cells.x + 1; column < right; column++)
        canvas_behind(canvas, column, top, glyph_make(U'─', ink));
    for (int row = top; row < cells.y + cells.h - 1; row++) {
        canvas_behind(canvas, cells.x, row, glyph_make(row == top ? U'╭' : U'│', ink));
        canvas_behind(canvas, right, row, glyph_make(row == top ? U'╮' : U'│', ink));
    }
}

static void draw_shield(const Scene *scene, Rect ship)
{
    const Ink ink = INK(astro_power_hues[ASTRO_POWER_SHIELD], SHADE_BASE);
    if (ship.w <= SMALL_SHIP + 2) {
        draw_bubble(scene->canvas, ship, ink);
        return;
    }
    const Vec base = {rect_centre(ship).x, ship.y + ship.h - 0.5};
    const Vec radius = {ship.w * 0.7 + 1, ship.h + 1.1};
    const int points = 4 * ship.w;
    for (int i = 0; i <= points; i++) {
        const double angle = NUM_PI * (0.08 + 0.84 * i / points);
        canvas_pixel(scene->canvas, num_floor(base.x + radius.x * num_cos(angle)),
                     num_floor(base.y - radius.y * num_sin(angle)), ink);
    }
}

/* Arrows on the ground follow the viewer's ship, and a word finds it whenever it comes back. */
static void mark_as_own(const Scene *scene, const AstroShip *ship, Rect area)
{
    Canvas *canvas = scene->canvas;
    const Rect cells = canvas_cells_of(canvas, area), field = scene->cells;
    const Ink ink = INK(astro_ship_hue(scene->theme, ship->player), SHADE_LIGHT);
    const int ground = imin(scene_cell(scene, (Vec){0, ASTRO_GROUND}).y, field.y + field.h - 1);
    const int middle = cells.x + cells.w / 2;
    const int reach = 1 + num_round(astro_ship_margin(ship) * scene->scale.x / canvas->cell_w);
    canvas_behind(canvas, middle - reach, ground, glyph_make(U'▸', ink) | GLYPH_INVERSE);
    canvas_behind(canvas, middle + reach, ground, glyph_make(U'◂', ink) | GLYPH_INVERSE);
    if (ship->invulnerable == 0)
        return;
    const int width = text_width(_("YOU"));
    const int column = iclamp(cells.x + (cells.w - width) / 2, field.x, field.x + field.w - width);
    canvas_text_inverse(canvas, column, cells.y - 1, ink, _("YOU"));
}

static void draw_ship(const Scene *scene, const Astro *game, const AstroShip *ship)
{
    const bool playing = game->core.phase == PHASE_PLAY;
    /* It dims where it would blink out, so that the player never loses it. */
    const Shade shade = playing && astro_ship_blinks(ship) ? SHADE_DIM : SHADE_BASE;
    const Paint paint = {INK(astro_ship_hue(scene->theme, ship->player), shade),
                         INK(HUE_BLUE, shade)};
    Box box = astro_ship_box(ship);
    box.y -= NOSE;
    box.h += NOSE + FINS;
    const Rect area =
        prop_ship(scene, ship->player ? &astro_partner_art : &astro_ship_art, box, paint);

    canvas_mark_urgent(scene->canvas, rect_grow(area, 1, 1));
    draw_exhaust(scene, game, ship, area);
    if (ship->shield)
        draw_shield(scene, area);
    if (ship->player == 0 && area.w == SMALL_SHIP && area.h > 2 && scene->canvas->cell_w == 1)
        draw_wingtips(scene->canvas, area, paint.body);
    draw_cannons(scene, ship, area, INK(astro_power_hues[ASTRO_POWER_CANNON], shade));
    if (scene->decor.particles && playing && ship->since_shot < MUZZLE_TICKS)
        canvas_fill(scene->canvas,
                    (Rect){area.x + area.w / 2 - area.w / 7, area.y, area.w / 7 * 2 + 1, 1},
                    INK(HUE_WHITE, SHADE_HOT));
    if (astro_is_duo(game) && ship->player == scene->player)
        mark_as_own(scene, ship, area);
}

/* The viewer's own comes last, so that it is on top where they cross. */
void astro_draw_ships(const Scene *scene, const Astro *game)
{
    for (int i = 1; game->core.phase != PHASE_OVER && i <= game->core.players; i++) {
        const AstroShip *ship = &game->ships[(scene->player + i) % game->core.players];
        if (!ship->gone)
            draw_ship(scene, game, ship);
    }
}

void astro_draw_ghost(const Scene *scene, const void *state)
{
    const AstroShip *ship = &((const Astro *)state)->ships[0];
    if (!ship->gone)
        ghost_draw_ship(scene, astro_ship_box(ship));
}

/* Two strands, in the ships' colours, wind up the joined beam. */
static void draw_strands(const Scene *scene, const Astro *game, Rect beam)
{
    for (int y = beam.y; y < beam.y + beam.h; y++) {
        const double swing =
            num_sin(y / (1.6 * ASTRO_SHIP_W * scene->scale.y) + 0.25 * game->core.ticks);
        for (int player = 0; player < PLAYERS_MAX; player++) {
            const double x = rect_centre(beam).x + (player ? swing : -swing) * (beam.w - 1) / 2;
            canvas_pixel(scene->canvas, num_floor(x), y,
                         INK(astro_ship_hue(scene->theme, player), SHADE_MID));
        }
    }
}

void astro_draw_lasers(const Scene *scene, const Astro *game)
{
    for (const AstroShip *ship = game->ships; ship < game->ships + game->core.players; ship++)
        if (ship->laser.ticks > 0)
            prop_beam(scene, astro_laser_box(game, ship), HUE_VIOLET);
    if (astro_lasers_joined(game) && scene->decor.trimmings)
        draw_strands(scene, game, scene_box(scene, astro_laser_box(game, &game->ships[0])));
}
