/* March as the arcade presents it: effects, readings, sounds and title page. */
#include "games/march/view.h"

#include "base/i18n.h"

enum { GRAVITY = 260 };

static void react(Fx *fx, const void *state, const Event *event)
{
    (void)state;
    const Vec at = event->at;
    if (event->type == MARCH_EVENT_KILL) {
        const Hue hue = fx_hue(fx, ROLE_ALIENS, march_row_hues[event->kind]);
        fx_burst(fx, (Burst){at, hue, 18, 120, 0.6, GRAVITY});
        fx_popup(fx, at, hue, "+%d", event->value);
    } else if (event->type == MARCH_EVENT_HIT || event->type == MARCH_EVENT_LOST) {
        const int size = event->type == MARCH_EVENT_LOST ? 2 : 1;
        fx_burst(fx, (Burst){at, fx_hue(fx, ROLE_SHIP, HUE_GREEN), 40 * size, 220, 0.9, GRAVITY});
        fx_ring(fx, at, HUE_RED, 60 * size, 0.3 * size);
        fx_flash(fx, at, HUE_RED, 60 * size);
        fx_shake(fx, 5, 0.3);
    } else if (event->type == MARCH_EVENT_WON) {
        for (int row = 0; row < MARCH_ROWS; row++) {
            const Vec firework = {MARCH_WIDTH * (row + 0.5) / MARCH_ROWS, 130 + row % 2 * 90};
            fx_burst(fx, (Burst){firework, march_row_hues[row], 70, 110, 2, GRAVITY / 5.0});
            fx_ring(fx, firework, march_row_hues[row], 60, 0.7);
        }
    }
}

static void hud(Hud *readings, const void *state)
{
    const March *game = state;
    const Fleet *fleet = &game->fleet;
    const double full = MARCH_LANDING_Y - MARCH_BOTTOM_ROW_TOP - MARCH_ALIEN_H;
    const double altitude = fleet->count > 0 ? march_altitude(fleet) : full;
    hud_add(readings, (HudItem){HUD_ICONS, _("SHOTS"), NULL, HUE_CYAN, .icon = U'│',
                                .count = MARCH_BULLETS_MAX - game->bullets.count});
    hud_add(readings, (HudItem){HUD_GAP});
    hud_add(readings, (HudItem){HUD_BAR, _("FLEET"), "", HUE_ORANGE,
                                .fill = (double)fleet->count / (MARCH_COLUMNS * MARCH_ROWS)});
    hud_add(readings, (HudItem){HUD_BAR, _("HEIGHT"), NULL,
                                altitude < MARCH_ALARM_ALTITUDE ? HUE_RED : HUE_LIME,
                                .fill = num_clamp(altitude / full, 0, 1)});
}

static const Sound SOUNDS[MARCH_EVENT_COUNT] = {
    [MARCH_EVENT_SHOT] = {{TONE(WAVE_SQUARE, 880, 440, 0.07, 0.07)}},
    [MARCH_EVENT_KILL] = {{{WAVE_TRIANGLE, 500, 500, .hz_per_value = 6, .seconds = 0.22,
                            .volume = 0.18}}},
    [MARCH_EVENT_STEP] = {{{WAVE_SQUARE, 150, 150, .hz_per_value = 20, .seconds = 0.07,
                            .volume = 0.07}}},
    [MARCH_EVENT_BOMB] = {{TONE(WAVE_SINE, 700, 350, 0.15, 0.03)}},
    [MARCH_EVENT_HIT] = {{NOISE(0.35, 0.25, 600), TONE(WAVE_SAW, 180, 50, 0.3, 0.12)}},
    [MARCH_EVENT_WAVE] = {{BEEP(WAVE_SQUARE, 392, 0.1, 0.1, 0.1),
                           BEEP(WAVE_SQUARE, 392, 0.2, 0.1, 0.1),
                           BEEP(WAVE_SQUARE, 523, 0.3, 0.3, 0.1)}},
    [MARCH_EVENT_LOST] = {{NOISE(0.7, 0.25, 400), TONE(WAVE_TRIANGLE, 260, 55, 1, 0.15)}},
    [MARCH_EVENT_WON] = {{BEEP(WAVE_SQUARE, 523, 0.1, 0.15, 0.1),
                          BEEP(WAVE_SQUARE, 659, 0.25, 0.15, 0.1),
                          BEEP(WAVE_SQUARE, 784, 0.4, 0.15, 0.1),
                          BEEP(WAVE_SQUARE, 1047, 0.55, 0.7, 0.12)}},
};

static const Legend LEGEND[] = {
    {&march_alien_art[0], 0, HUE_RED, "40"},
    {&march_alien_art[1], 0, HUE_ORANGE, "30"},
    {&march_alien_art[2], 0, HUE_YELLOW, "20"},
    {&march_alien_art[3], 0, HUE_LIME, "10"},
};

const Game march_game = {
    .rules = &march_rules,
    .pilot = march_pilot,

    .title = "March",
    .blurb = N_("Hold off three waves that jump in steps"),
    .wave_label = N_("WAVE"),
    .lives_label = N_("LIVES"),
    .life_icon = U'▲',
    .hue = HUE_ORANGE,
    .legend = LEGEND,
    .legend_count = COUNT(LEGEND),
    .tip = N_("Every kill speeds them up. Take the outer columns first."),

    .scheme = SCHEME_LINE,
    .tap_ticks = 4,
    .foresee = march_foresee,

    .shape = {{0, MARCH_SHOWN_TOP, MARCH_WIDTH, MARCH_SHOWN_BOTTOM - MARCH_SHOWN_TOP},
              MARCH_COLUMN_PITCH,
              1.4},
    .sky = {{{40, 0}, {20, 0}}, {{{0.5, 0.8}, {0.8, 0.17}, HUE_RED}}},
    .react = react,
    .draw = march_draw,
    .draw_ghost = march_draw_ghost,
    .hud = hud,

    .sounds = SOUNDS,
    .sound_count = COUNT(SOUNDS),
    .bell_events = EVENT_BIT(MARCH_EVENT_HIT) | EVENT_BIT(MARCH_EVENT_LOST),
};
