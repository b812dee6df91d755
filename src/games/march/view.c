/* Draws March from back to front. */
#include "games/march/view.h"

#include "base/i18n.h"
#include "gfx/ghost.h"
#include "gfx/hostile.h"
#include "gfx/props.h"

enum {
    CITY_SEED = 11,
    LOWEST_ROOF = 16, /* above the landing line */
    HIGHEST_ROOF = 72,
    BANNER_STEPS = 2,
    BOMB_H = 10,
};

/* The city is in the faintest inks, so that nothing in it competes with a bomb. */
static void draw_tower(const Scene *scene, Rect cells, Glyph wall, Rng *rng)
{
    for (int row = cells.y; row < cells.y + cells.h; row++)
        for (int column = 0; column < cells.w; column++) {
            const bool inside = row > cells.y && column % 2 == 1 && column < cells.w - 1;
            const bool lit = rng_chance(rng, 0.4) && inside;
            prop_scenery(scene, cells.x + column, row,
                         lit ? glyph_make(U'▒', INK(HUE_YELLOW, SHADE_FAINT)) : wall);
        }
}

static void draw_city(const Scene *scene, int street)
{
    const Rect field = scene->cells;
    Rng rng = {CITY_SEED};
    for (int column = field.x, tower = 0; column < field.x + field.w; tower++) {
        const int width = 3 + 2 * rng_below(&rng, 2 + field.w / 80);
        const double height = rng_range(&rng, LOWEST_ROOF, HIGHEST_ROOF);
        const int roof = scene_cell(scene, (Vec){0, MARCH_LANDING_Y - height}).y;
        const Glyph wall = glyph_make(tower % 2 ? U'▒' : U'░',
                                      scene_ink(scene, ROLE_BACKGROUND, HUE_BLUE, SHADE_FAINT));
        draw_tower(scene, (Rect){column, roof, width, street - roof}, wall, &rng);
        column += width + rng_below(&rng, 2);
    }
}

static void draw_landing_line(const Scene *scene, const March *game, int row)
{
    const bool alarm = game->fleet.count > 0 && march_altitude(&game->fleet) < MARCH_ALARM_ALTITUDE;
    const Glyph dash = alarm ? glyph_make(U'━', INK(HUE_RED, SHADE_BASE))
                             : glyph_make(U'─', INK(HUE_BLUE, SHADE_DIM));
    for (int column = 0; column < scene->cells.w; column++)
        prop_scenery(scene, scene->cells.x + column, row, dash);
}

/* It goes up by one with each step that moves the fleet away from home. */
static int paces(const Fleet *fleet)
{
    const Vec gone = vec_sub(fleet->origin, march_home());
    return num_round(gone.x / MARCH_STRIDE + gone.y / MARCH_DROP);
}

static void draw_banner(const Scene *scene, const March *game)
{
    if (core_ended(&game->core) || game->fleet.origin.y > march_home().y ||
        paces(&game->fleet) >= BANNER_STEPS)
        return;
    const char *const last[] = {_("Clear this one to win"), NULL};
    prop_heading(scene, HUE_ORANGE, heading_make(N_("WAVE %d"), game->core.wave),
                 game->core.wave == MARCH_WAVES ? last : NULL);
}

static void draw_fleet(const Scene *scene, const Fleet *fleet)
{
    const Grid grid = scene_grid(scene, fleet);
    prop_clear_sky(scene, grid, fleet);
    const double w = num_min(grid.pitch_x - 1, MARCH_ALIEN_W * scene->scale.x + 1.7);
    const double h = num_min(grid.pitch_y - 1, MARCH_ALIEN_H * scene->scale.y + 2.3);
    const int frame = scene->decor.trimmings ? paces(fleet) : 0;
    for (Slot slot = FLEET_START; fleet_next(fleet, &slot);) {
        const Ink ink = scene_ink(scene, ROLE_ALIENS, march_row_hues[slot.row], SHADE_BASE);
        figure_draw(scene->canvas, art_fit(&march_alien_art[slot.row], w, h), frame,
                    grid_point(grid, slot), (Paint){ink, .banded = true});
    }
}

static void draw_ship(const Scene *scene, const March *game)
{
    prop_ship(
        scene, &march_ship_art, march_hit_box(game),
        (Paint){scene_ink(scene, ROLE_SHIP, HUE_GREEN, SHADE_BASE), INK(HUE_WHITE, SHADE_BASE)});
}

static void draw_shots(const Scene *scene, const March *game)
{
    for (int i = 0; i < game->bullets.count; i++) {
        const Shot *bullet = &game->bullets.at[i];
        prop_shot(scene, box_around(bullet->at, MARCH_BULLET_W, MARCH_BULLET_H), bullet->velocity,
                  theme_hue(scene->theme, ROLE_SHOTS, HUE_CYAN));
    }
    for (int i = 0; i < game->bombs.count; i++)
        hostile_draw(scene, HOSTILE_BOLT, box_around(game->bombs.at[i].at, MARCH_BOMB_W, BOMB_H),
                     HUE_PINK, game->core.ticks);
}

void march_draw(const Scene *scene, const void *state)
{
    const March *game = state;
    const int street = scene_cell(scene, (Vec){0, MARCH_LANDING_Y}).y;
    if (scene->decor.glow)
        draw_city(scene, street);
    draw_landing_line(scene, game, street);
    draw_banner(scene, game);
    if (game->core.phase != PHASE_OVER)
        draw_ship(scene, game);
    draw_fleet(scene, &game->fleet);
    draw_shots(scene, game);
}

void march_draw_ghost(const Scene *scene, const void *state)
{
    ghost_draw_ship(scene, march_hit_box(state));
}
