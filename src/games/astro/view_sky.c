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

/* The planets keep above the ships, where the picture must be plainest. */
static const SkyStyle SKIES[] = {
    {STARS(1),
     {{{0.02, 0.5}, {0.24, 0.17}, HUE_PINK}, {{0.0, 0.0}, {0.26, 0.09}, HUE_VIOLET}},
     DRIFT,
     {{0.95, 0.62}, 0.28, 0, HUE_BLUE}},
    {STARS(1.2), {{{1.0, 0.45}, {0.28, 0.22}, HUE_BLUE}}, DRIFT, {{0.06, 0.6}, 0.28, 6, HUE_CYAN}},
    {STARS(1.4),
     {{{0.0, 0.5}, {0.24, 0.3}, HUE_VIOLET}, {{1.0, 0.05}, {0.2, 0.12}, HUE_PINK}},
     DRIFT,
     {{0.76, 0.56}, 0.22, 0, HUE_STEEL}},
    {STARS(1.6),
     {{{0.0, 0.1}, {0.25, 0.15}, HUE_BLUE}, {{1.0, 0.5}, {0.28, 0.26}, HUE_PINK}},
     DRIFT,
     {{0.32, 0.56}, 0.2, 3, HUE_VIOLET}},
    {STARS(1.8),
     {{{0.0, 0.55}, {0.3, 0.2}, HUE_CYAN}, {{0.9, 0.0}, {0.3, 0.1}, HUE_BLUE}},
     DRIFT,
     {{0.88, 0.56}, 0.24, 4, HUE_GREEN}},
    {STARS(2),
     {{{1.0, 0.62}, {0.3, 0.2}, HUE_VIOLET}, {{0.1, 0.0}, {0.3, 0.1}, HUE_BLUE}},
     DRIFT,
     {{0.12, 0.56}, 0.3, 8, HUE_PINK}},
};

const SkyStyle *astro_sky(const void *state)
{
    const Astro *game = state;
    const int bosses_beaten = (game->core.wave - 1) / (int)game->rule[ASTRO_RULE_BOSS_EVERY];
    return &SKIES[bosses_beaten % COUNT(SKIES)];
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
    if (scene->decor.flashes && game->bomb_cooldown > 0 && game->core.phase == PHASE_PLAY)
        draw_bomb_glow(scene, game);
    prop_ground(scene, ASTRO_GROUND, astro_sky(game)->world.hue);
}
