#include "games/astro/threat.h"
#include "games/astro/view.h"

#include "base/i18n.h"

static const Legend LEGEND[] = {
    {&astro_alien_art[ASTRO_PINK], 0, HUE_PINK, "30"},
    {&astro_alien_art[ASTRO_CYAN], 0, HUE_CYAN, "20"},
    {&astro_alien_art[ASTRO_GREEN], 0, HUE_LIME, "10"},
    {&astro_saucer_art, 0, ASTRO_SAUCER_HUE, "50-300"},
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
    .foresee = astro_foresee,

    .shape = {{0, ASTRO_TOP, ASTRO_WIDTH, ASTRO_SHOWN_HEIGHT}, ASTRO_CELL_W, 1.6},
    .sky_of = astro_sky,
    .react = astro_react,
    .draw = astro_draw,
    .draw_ghost = astro_draw_ghost,
    .hud = astro_hud,

    .sounds = astro_sounds,
    .sound_count = COUNT(astro_sounds),
    .hum = astro_hum,
    .bell_events = EVENT_BIT(ASTRO_EVENT_LIFE_LOST) | EVENT_BIT(ASTRO_EVENT_INVASION) |
                   EVENT_BIT(ASTRO_EVENT_BOSS_WARNS),
};
