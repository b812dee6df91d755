/* Draws Classic from back to front. */
#include "games/classic/view.h"

#include "base/i18n.h"
#include "base/text.h"
#include "gfx/font.h"
#include "gfx/ghost.h"
#include "gfx/hostile.h"
#include "gfx/props.h"

enum {
    ROCKET_H = 4,
    STRIDE = 16, /* the invaders change frame each time the fleet has gone this far */
};

/* In pixels: how far from its true place an even grid may put an invader. */
static const double GRID_ERROR = 1.5;

static void draw_countdown(const Scene *scene, const Classic *game)
{
    const Heading level = heading_make(N_("LEVEL %d"), game->core.wave);
    char count[8];
    text_format(count, sizeof count, "%d", classic_count(game));
    const Rect field = scene->cells;
    Rect room = {field.x + 1, field.y + field.h * 2 / 5, field.w - 2, imax(3, field.h / 5)};
    font_heading(scene->canvas, room, INK(HUE_GREEN, SHADE_BASE), &level);
    room.y += room.h + 1;
    font_headline(scene->canvas, room, INK(HUE_WHITE, SHADE_BASE), count);
}

/* The settings can make a fleet that no whole pitch fits; it then keeps its true one. */
static double fit_pitch(int whole, double exact, int count)
{
    if (fabs(whole - exact) * count / 2 > GRID_ERROR)
        whole = num_round(exact);
    return fabs(whole - exact) * count / 2 > GRID_ERROR ? exact : whole;
}

static void draw_fleet(const Scene *scene, const Fleet *fleet)
{
    const Grid grid = scene_grid(scene, fleet);
    prop_clear_sky(scene, grid, fleet);
    const Vec pitch = {fit_pitch(grid.pitch_x, fleet->pitch.x * scene->scale.x, fleet->columns),
                       fit_pitch(grid.pitch_y, fleet->pitch.y * scene->scale.y, fleet->rows)};
    /* A pitch that is not the grid's spreads from the same middle. */
    const Vec origin = {grid.origin.x + (grid.pitch_x - pitch.x) * (fleet->columns - 1) / 2,
                        grid.origin.y + (grid.pitch_y - pitch.y) * (fleet->rows - 1) / 2};
    const Figure figure =
        art_fit(&classic_invader_art, num_min(pitch.x - 1, CLASSIC_INVADER_W * scene->scale.x + 1),
                num_min(pitch.y - 1, CLASSIC_INVADER_H * scene->scale.y + 1));
    /* A cell of sextants cannot show two inks and black, so there the eye is a hole. */
    const Ink eye = scene->canvas->cell_w == 1 ? INK(HUE_YELLOW, SHADE_LIGHT) : INK_NONE;
    /* With no room for gaps, neighbours differ in shade. */
    const bool packed = pitch.x < 2 || pitch.y < 2;
    const int frame = scene->decor.trimmings ? num_floor(fleet->origin.x / STRIDE) : 0;
    for (Slot slot = FLEET_START; fleet_next(fleet, &slot);) {
        const Vec off = {num_round(slot.column * pitch.x), num_round(slot.row * pitch.y)};
        const Shade shade = packed && (slot.column + slot.row) % 2 ? SHADE_HOT : SHADE_BASE;
        figure_draw(scene->canvas, figure, frame, vec_add(origin, off),
                    (Paint){scene_ink(scene, ROLE_ALIENS, HUE_GREEN, shade), eye,
                            .banded = !packed && figure.h > 2, .flat = !scene->decor.trimmings});
    }
}

static void draw_ship(const Scene *scene, const Classic *game)
{
    prop_ship(
        scene, &classic_ship_art, classic_ship_box(game),
        (Paint){scene_ink(scene, ROLE_SHIP, HUE_WHITE, SHADE_LIGHT), INK(HUE_CYAN, SHADE_BASE)});
}

static void draw_shots(const Scene *scene, const Classic *game)
{
    for (int i = 0; i < game->rockets.count; i++) {
        const Shot *rocket = &game->rockets.at[i];
        prop_shot(scene, box_around(rocket->at, 1, ROCKET_H), rocket->velocity,
                  theme_hue(scene->theme, ROLE_SHOTS, HUE_CYAN));
    }
    for (int i = 0; i < game->bombs.count; i++)
        hostile_draw(scene, HOSTILE_BOLT,
                     box_around(game->bombs.at[i].at, CLASSIC_BOMB_SIZE, CLASSIC_BOMB_SIZE),
                     HUE_RED, game->core.ticks);
}

void classic_draw(const Scene *scene, const void *state)
{
    const Classic *game = state;
    prop_ground(scene, CLASSIC_HEIGHT + CLASSIC_SHIP_H, HUE_GREEN);
    draw_fleet(scene, &game->fleet);
    if (game->core.phase == PHASE_COUNTDOWN)
        draw_countdown(scene, game);
    if (game->core.phase != PHASE_OVER)
        draw_ship(scene, game);
    draw_shots(scene, game);
}

void classic_draw_ghost(const Scene *scene, const void *state)
{
    ghost_draw_ship(scene, classic_ship_box(state));
}
