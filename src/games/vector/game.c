/* Vector as the arcade presents it: effects, readings, sounds and title page. */
#include "games/vector/view.h"

#include "base/i18n.h"

/* Nothing but missed shots is ever above or below these. */
enum { SHOWN_TOP = 64, SHOWN_BOTTOM = 752 };

static const double SHAKE_HALF_LIFE = 0.15;

static void react(Fx *fx, const void *state, const Event *event)
{
    (void)state;
    const Vec at = event->at;
    if (event->type == VECTOR_EVENT_KILL) {
        const Hue hue = fx_hue(fx, ROLE_ALIENS, vector_looks[event->kind].hue);
        fx_burst(fx, (Burst){at, hue, 18, 220, 0.6});
        fx_popup(fx, at, hue, "+%d", event->value);
        fx_tremor(fx, 3, SHAKE_HALF_LIFE);
    } else if (event->type == VECTOR_EVENT_BARRIER_HIT) {
        fx_burst(fx, (Burst){at, HUE_GREEN, 7, 130, 0.35, 300});
    } else if (event->type == VECTOR_EVENT_DEATH || event->type == VECTOR_EVENT_LANDED) {
        const Hue hue = fx_hue(fx, ROLE_SHIP, HUE_CYAN);
        fx_burst(fx, (Burst){at, hue, 70, 380, 1});
        fx_ring(fx, at, hue, 130, 0.4);
        fx_tremor(fx, 8, SHAKE_HALF_LIFE);
    } else if (event->type == VECTOR_EVENT_ROUND) {
        fx_flash(fx, at, HUE_BLUE, VECTOR_WIDTH);
    }
}

static void hud(Hud *readings, const void *state)
{
    const Vector *game = state;
    const Fleet *fleet = &game->fleet;
    hud_add(readings, (HudItem){HUD_BAR, _("FLEET"), "", HUE_YELLOW,
                                .fill = (double)fleet->count / (fleet->columns * fleet->rows)});
    hud_value(hud_add(readings, (HudItem){HUD_TEXT, _("SPEED"), NULL, HUE_BLUE}), "%d",
              num_round(vector_fleet_speed(game->core.wave)));
}

#define EXPLOSION                                                                                  \
    {                                                                                              \
        .wave = WAVE_NOISE, .seconds = 0.2, .volume = 0.3, .fade = FADE_EXPONENTIAL                \
    }

static const Sound SOUNDS[VECTOR_EVENT_COUNT] = {
    [VECTOR_EVENT_SHOT] = {{TONE(WAVE_SQUARE, 660, 220, 0.12, 0.05)}},
    [VECTOR_EVENT_KILL] = {{TONE(WAVE_SQUARE, 440, 880, 0.1, 0.1)}},
    [VECTOR_EVENT_BARRIER_HIT] = {{NOISE(0.04, 0.05, 900)}},
    [VECTOR_EVENT_DEATH] = {{EXPLOSION}},
    [VECTOR_EVENT_CLEAR] = {{BEEP(WAVE_SQUARE, 440, 0.12, 0.12, 0.08),
                             BEEP(WAVE_SQUARE, 660, 0.22, 0.12, 0.08),
                             BEEP(WAVE_SQUARE, 880, 0.32, 0.3, 0.08)}},
    [VECTOR_EVENT_LANDED] = {{EXPLOSION, TONE(WAVE_SQUARE, 220, 55, 0.9, 0.1)}},
};

static const Legend LEGEND[] = {
    {&vector_looks[VECTOR_SQUID].stand_in, 0, HUE_RED, "100"},
    {&vector_looks[VECTOR_CRAB].stand_in, 0, HUE_BLUE, "50"},
    {&vector_looks[VECTOR_HUMANOID].stand_in, 0, HUE_YELLOW, "20"},
};

const Game vector_game = {
    .rules = &vector_rules,
    .pilot = vector_pilot,

    .title = "Vector",
    .blurb = N_("Polygons, exact hits and barriers to carve"),
    .wave_label = N_("ROUND"),
    .lives_label = N_("LIVES"),
    .life_icon = U'▲',
    .hue = HUE_RED,
    .legend = LEGEND,
    .legend_count = COUNT(LEGEND),
    .tip = N_("Only a shot inside an alien's outline counts."),

    .scheme = SCHEME_LINE,
    .tap_ticks = 4,
    .foresee = vector_foresee,

    .shape = {{0, SHOWN_TOP, VECTOR_WIDTH, SHOWN_BOTTOM - SHOWN_TOP}, VECTOR_CELL_W, 1.4},
    /* One haze in the middle leaves the edges darker. */
    .sky = {{{40, 0.015}, {26, 0.03}, {14, 0.06}}, {{{0.5, 0.68}, {0.5, 0.26}, HUE_BLUE}}},
    .react = react,
    .draw = vector_draw,
    .draw_ghost = vector_draw_ghost,
    .hud = hud,

    .sounds = SOUNDS,
    .sound_count = COUNT(SOUNDS),
    .bell_events = EVENT_BIT(VECTOR_EVENT_DEATH) | EVENT_BIT(VECTOR_EVENT_LANDED),
};
