/* What lies behind the play. Each boss guards a region of space, with its own sky and world. */
#include "games/astro/view.h"

#include "gfx/props.h"

#define STARS(haste)                                                                               \
    {                                                                                              \
        {36, 6 * (haste) / ASTRO_SHOWN_HEIGHT}, {26, 14 * (haste) / ASTRO_SHOWN_HEIGHT},           \
        {                                                                                          \
            14, 26 * (haste) / ASTRO_SHOWN_HEIGHT                                                  \
        }                                                                                          \
    }
#define DRIFT 0.002

typedef struct {
    Vec centre;    /* as fractions of the field */
    double radius; /* as a fraction of its height */
    double belts;  /* dark bands from pole to pole */
    Hue hue;       /* the ground's too */
} World;

static const struct {
    SkyStyle sky;
    World world;
} REGIONS[] = {
    {{STARS(1),
      {{{0.02, 0.5}, {0.24, 0.17}, HUE_PINK}, {{0.0, 0.0}, {0.26, 0.09}, HUE_VIOLET}},
      DRIFT},
     {{1.0, 0.86}, 0.42, 0, HUE_BLUE}},
    {{STARS(1.2), {{{1.0, 0.45}, {0.28, 0.22}, HUE_BLUE}}, DRIFT},
     {{0.02, 0.78}, 0.38, 6, HUE_CYAN}},
    {{STARS(1.4),
      {{{0.0, 0.5}, {0.24, 0.3}, HUE_VIOLET}, {{1.0, 0.05}, {0.2, 0.12}, HUE_PINK}},
      DRIFT},
     {{0.76, 0.56}, 0.22, 0, HUE_STEEL}},
    {{STARS(1.6), {{{0.0, 0.3}, {0.2, 0.2}, HUE_BLUE}, {{1.0, 0.35}, {0.2, 0.2}, HUE_PINK}}, DRIFT},
     {{0.5, 1.3}, 0.68, 0, HUE_VIOLET}},
    {{STARS(1.8), {{{1.0, 0.55}, {0.3, 0.2}, HUE_CYAN}, {{0.9, 0.0}, {0.3, 0.1}, HUE_BLUE}}, DRIFT},
     {{0.2, 0.58}, 0.26, 4, HUE_GREEN}},
    {{STARS(2), {{{0.0, 0.62}, {0.3, 0.2}, HUE_VIOLET}, {{0.1, 0.0}, {0.3, 0.1}, HUE_BLUE}}, DRIFT},
     {{1.05, 0.62}, 0.45, 8, HUE_PINK}},
};

static int region_of(const Astro *game)
{
    return (game->core.wave - 1) / (int)game->rule[ASTRO_RULE_BOSS_EVERY] % COUNT(REGIONS);
}

const SkyStyle *astro_sky(const void *state)
{
    return &REGIONS[region_of(state)].sky;
}

/* The glyph at a point of a world's disc, whose radius is 1. The light is from the upper left. */
static Glyph world_glyph(const World *world, Hue hue, Vec at)
{
    const double depth = sqrt(1 - vec_dot(at, at));
    const bool belt = world->belts > 0 && num_floor((at.y + 0.2 * at.x + 2) * world->belts) % 2;
    const double light = -0.6 * at.x - 0.65 * at.y + 0.45 * depth - 0.25 * belt;
    return glyph_make(light > 0.45 ? U'▒' : U'░', INK(hue, SHADE_FAINT));
}

static void draw_world(const Scene *scene, const World *world)
{
    const Hue hue = theme_hue(scene->theme, ROLE_BACKGROUND, world->hue);
    const Rect field = scene->cells;
    /* In cells, which are twice as tall as they are wide: round, however the field is stretched. */
    const Vec centre = {field.x + world->centre.x * field.w, field.y + world->centre.y * field.h};
    const Vec radius = {2 * world->radius * field.h, world->radius * field.h};
    const Rect cells =
        rect_meet(field, rect_around(centre, (int)(2 * radius.x) + 2, (int)(2 * radius.y) + 2));
    for (int row = cells.y; row < cells.y + cells.h; row++) {
        for (int column = cells.x; column < cells.x + cells.w; column++) {
            const Vec at = {(column + 0.5 - centre.x) / radius.x,
                            (row + 0.5 - centre.y) / radius.y};
            if (vec_dot(at, at) < 1)
                prop_scenery(scene, column, row, world_glyph(world, hue, at) | GLYPH_SKY);
        }
    }
}

/* It fades over the time that the next bomb must wait. */
static void draw_bomb_glow(const Scene *scene, const Astro *game)
{
    const Rect field = scene->cells;
    const Shade shade = 2 * game->bomb_cooldown > ASTRO_BOMB_TICKS ? SHADE_DIM : SHADE_FAINT;
    for (int row = field.y; row < field.y + field.h; row++)
        for (int column = field.x; column < field.x + field.w; column++)
            prop_scenery(scene, column, row, glyph_make(U'░', INK(HUE_YELLOW, shade)));
}

void astro_draw_backdrop(const Scene *scene, const Astro *game)
{
    const World *world = &REGIONS[region_of(game)].world;
    if (scene->decor.flashes && game->bomb_cooldown > 0 && game->core.phase == PHASE_PLAY)
        draw_bomb_glow(scene, game);
    else if (scene->decor.glow)
        draw_world(scene, world);
    prop_ground(scene, ASTRO_GROUND, world->hue);
}
