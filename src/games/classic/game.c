/* Classic as the arcade presents it: effects, readings, sounds and title page. */
#include "games/classic/view.h"

#include "base/i18n.h"

/*
 * Centres reach the edges of the area, so most of half a ship more is shown all round. With these
 * margins and that slack, 80 columns give each invader three pixels and a gap.
 */
enum { MARGIN_X = 8, MARGIN_Y = CLASSIC_SHIP_H / 2 + 2 };
/* The top rank starts on the edge, and small screens spread the ranks. */
enum { MARGIN_TOP = 18 };
#define PITCH_SLACK 0.16

static void react(Fx *fx, const void *state, const Event *event)
{
    (void)state;
    const Vec at = event->at;
    if (event->type == CLASSIC_EVENT_KILL) {
        const Hue hue = fx_hue(fx, ROLE_ALIENS, HUE_GREEN);
        fx_burst(fx, (Burst){at, hue, 16, 60, 0.7});
        fx_ring(fx, at, hue, 16, 0.2);
    } else if (event->type == CLASSIC_EVENT_HIT || event->type == CLASSIC_EVENT_LOST) {
        const int size = event->type == CLASSIC_EVENT_LOST ? 2 : 1;
        fx_burst(fx, (Burst){at, fx_hue(fx, ROLE_SHIP, HUE_WHITE), 36 * size, 110, 0.8 * size});
        fx_ring(fx, at, HUE_ORANGE, 40 * size, 0.3 * size);
        fx_flash(fx, at, HUE_ORANGE, 40 * size);
        fx_shake(fx, 4, 0.3);
    } else if (event->type == CLASSIC_EVENT_CLEAR) {
        fx_popup(fx, (Vec){CLASSIC_WIDTH / 2.0, CLASSIC_MUZZLE_Y - CLASSIC_SHIP_H}, HUE_YELLOW,
                 _("BONUS +%d"), event->value);
    }
}

static void hud(Hud *readings, const void *state)
{
    const Classic *game = state;
    const Fleet *fleet = &game->fleet;
    hud_add(readings, (HudItem){HUD_BAR, _("FLEET"), "", HUE_GREEN,
                                .fill = (double)fleet->count / (fleet->columns * fleet->rows)});
    hud_value(hud_add(readings, (HudItem){HUD_TEXT, _("SPEED"), NULL, HUE_GREEN}), "%d",
              num_round(game->fleet_speed));
    hud_value(hud_add(readings, (HudItem){HUD_TEXT, _("BONUS"), NULL, HUE_YELLOW}), "%d",
              CLASSIC_LEVEL_BONUS * game->core.wave);
}

static const Sound SOUNDS[CLASSIC_EVENT_COUNT] = {
    [CLASSIC_EVENT_COUNTDOWN] = {{BEEP(WAVE_SINE, 440, 0, 0.2, 0.12)}},
    [CLASSIC_EVENT_GO] = {{BEEP(WAVE_SINE, 880, 0, 0.45, 0.12)}},
    [CLASSIC_EVENT_SHOT] = {{TONE(WAVE_TRIANGLE, 1400, 300, 0.2, 0.12)}},
    [CLASSIC_EVENT_KILL] = {{NOISE(0.1, 0.12, 2200), TONE(WAVE_SQUARE, 420, 110, 0.14, 0.07)}},
    [CLASSIC_EVENT_HIT] = {{NOISE(0.4, 0.26, 550), TONE(WAVE_SQUARE, 140, 45, 0.3, 0.1)}},
    [CLASSIC_EVENT_CLEAR] = {{BEEP(WAVE_TRIANGLE, 587, 0.1, 0.15, 0.13),
                              BEEP(WAVE_TRIANGLE, 740, 0.2, 0.15, 0.13),
                              BEEP(WAVE_TRIANGLE, 880, 0.3, 0.35, 0.13)}},
    [CLASSIC_EVENT_LOST] = {{NOISE(1, 0.3, 380), TONE(WAVE_SAW, 200, 35, 1.1, 0.12)}},
};

static const Legend LEGEND[] = {
    {&classic_invader_art, 0, HUE_GREEN, "5"},
    {NULL, 'L', HUE_YELLOW, N_("50 × level")},
};

const Game classic_game = {
    .rules = &classic_rules,
    .pilot = classic_pilot,

    .title = "Classic",
    .blurb = N_("Endless levels, and rules you can tinker with"),
    .wave_label = N_("LEVEL"),
    .lives_label = N_("LIVES"),
    .life_icon = U'▲',
    .hue = HUE_GREEN,
    .legend = LEGEND,
    .legend_count = COUNT(LEGEND),
    .tip = N_("Rockets are slow, so aim ahead of the fleet."),

    .scheme = SCHEME_LINE,
    .tap_ticks = 5,
    .foresee = classic_foresee,

    .shape = {{-MARGIN_X, -MARGIN_TOP, CLASSIC_WIDTH + 2 * MARGIN_X,
               MARGIN_TOP + CLASSIC_HEIGHT + MARGIN_Y},
              CLASSIC_FLEET_SPREAD / 10.0,
              1.55,
              PITCH_SLACK},
    .sky = {{{50, 0.02}, {30, 0.05}, {14, 0.1}},
            {{{0.85, 0.7}, {0.45, 0.3}, HUE_BLUE}, {{0.05, 0.45}, {0.3, 0.22}, HUE_BLUE}}},
    .react = react,
    .draw = classic_draw,
    .draw_ghost = classic_draw_ghost,
    .hud = hud,

    .sounds = SOUNDS,
    .sound_count = COUNT(SOUNDS),
    .bell_events = EVENT_BIT(CLASSIC_EVENT_HIT) | EVENT_BIT(CLASSIC_EVENT_LOST),
};
