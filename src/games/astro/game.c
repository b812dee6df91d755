#include "games/astro/view.h"

#include "base/i18n.h"

/* The ground needs a row of its own under the play. */
#define SHOWN_HEIGHT (ASTRO_GROUND + 6.0 - ASTRO_TOP)

static const Legend LEGEND[] = {
    {&astro_alien_art[ASTRO_PINK], 0, HUE_PINK, "30"},
    {&astro_alien_art[ASTRO_CYAN], 0, HUE_CYAN, "20"},
    {&astro_alien_art[ASTRO_GREEN], 0, HUE_LIME, "10"},
    {&astro_saucer_art, 0, HUE_RED, "50-300"},
    {NULL, 'W', HUE_CYAN, N_("wide shot")},
    {NULL, 'R', HUE_YELLOW, N_("rapid fire")},
    {NULL, 'S', HUE_LIME, N_("shield")},
    {NULL, 'B', HUE_VIOLET, N_("cannon")},
};

static bool is_boss_wave(const Setup *setup, int wave)
{
    return astro_has_boss(setup->tunables, wave);
}

const Game astro_game = {
    .rules = &astro_rules,
    .pilot = astro_pilot,
    .wingman = astro_wingman,
    .is_boss_wave = is_boss_wave,

    .title = "Astro Defender",
    .blurb = N_("Combos, capsules, a laser, bombs and bosses"),
    .wave_label = N_("WAVE"),
    .lives_label = N_("LIVES"),
    .life_icon = U'▲',
    .hue = HUE_CYAN,
    .legend = LEGEND,
    .legend_count = COUNT(LEGEND),
    .tip = N_("Quick kills multiply the score and charge the laser."),

    .scheme = SCHEME_LINE,
    .buttons = BUTTON_LASER | BUTTON_BOMB,
    .tap_ticks = 3,

    .shape = {{0, ASTRO_TOP, ASTRO_WIDTH, SHOWN_HEIGHT}, ASTRO_CELL_W, 1.6},
    .sky = {{{36, 6 / SHOWN_HEIGHT}, {26, 14 / SHOWN_HEIGHT}, {14, 26 / SHOWN_HEIGHT}},
            {{{0.02, 0.64}, {0.26, 0.19}, HUE_PINK},
             {{1.0, 0.58}, {0.28, 0.24}, HUE_BLUE},
             {{0.0, 0.0}, {0.26, 0.09}, HUE_VIOLET}}},
    .react = astro_react,
    .draw = astro_draw,
    .hud = astro_hud,
    .results = astro_results,

    .sounds = astro_sounds,
    .sound_count = COUNT(astro_sounds),
    .hum = astro_hum,
    .bell_events = EVENT_BIT(ASTRO_EVENT_LIFE_LOST) | EVENT_BIT(ASTRO_EVENT_INVASION) |
                   EVENT_BIT(ASTRO_EVENT_BOSS_WARNS),
};
