/* Arena as the arcade presents it: effects, readings, sounds and title page. */
#include "games/arena/threat.h"
#include "games/arena/view.h"

#include "base/i18n.h"

enum { FEWEST_SPARKS = 10, MOST_SPARKS = 50, BULLET_SPARKS = 4 };

static void burst(Fx *fx, Vec at, Hue hue, int count, double speed, double seconds)
{
    fx_burst(fx, (Burst){at, hue, count, speed, seconds, .walls = arena_room(0)});
}

/* Bursts shrink as the field fills: a crowd needs no more clutter. */
static void show_kill(Fx *fx, const Arena *game, const Event *event)
{
    const Hue hue = fx_hue(fx, ROLE_ALIENS, arena_enemy_hues[event->kind]);
    const double room = 1 - (double)game->enemy_count / ARENA_ENEMIES_MAX;
    const int extra = num_round((MOST_SPARKS - FEWEST_SPARKS) * room * room * event->value /
                                arena_points(ARENA_PURPLE));
    if (core_ended(&game->core)) {
        burst(fx, event->at, hue, FEWEST_SPARKS, 200, 1.2);
        return;
    }
    burst(fx, event->at, hue, FEWEST_SPARKS + extra, 80 + 160 * room, 0.3 + 0.3 * room);
    if (event->kind == ARENA_PURPLE)
        fx_popup(fx, event->at, hue, "+%d", event->value);
}

static void react(Fx *fx, const void *state, const Event *event)
{
    const Vec at = event->at;
    const Hue tank = fx_hue(fx, ROLE_SHIP, ARENA_TANK_HUE);
    if (event->type == ARENA_EVENT_KILL) {
        show_kill(fx, state, event);
    } else if (event->type == ARENA_EVENT_BULLET_END) {
        burst(fx, at, fx_hue(fx, ROLE_SHOTS, HUE_WHITE), BULLET_SPARKS, 120, 0.3);
    } else if (event->type == ARENA_EVENT_HIT) {
        burst(fx, at, tank, 2 + rng_below(&fx->rng, 3), 300, 0.8);
        fx_ring(fx, at, HUE_RED, 4 * ARENA_TANK_RADIUS, 0.3);
        fx_flash(fx, at, HUE_RED, 4 * ARENA_TANK_RADIUS);
    } else if (event->type == ARENA_EVENT_LOST) {
        burst(fx, at, tank, MOST_SPARKS, 600, 2);
        fx_ring(fx, at, tank, 10 * ARENA_TANK_RADIUS, 0.7);
        fx_shake(fx, 12, 0.4);
    }
}

static void hud(Hud *readings, const void *state)
{
    const Arena *game = state;
    const unsigned seconds = game->core.ticks / ARENA_HZ;
    hud_value(hud_add(readings, (HudItem){HUD_TEXT, _("TIME"), "", HUE_WHITE}), "%u:%02u",
              seconds / 60, seconds % 60);
    hud_add(readings, (HudItem){HUD_ICONS, _("POWER"), "", HUE_STEEL, .icon = U'•',
                                .count = arena_bullet_health(state)});
}

static const Sound SOUNDS[ARENA_EVENT_COUNT] = {
    [ARENA_EVENT_SHOT] = {{TONE(WAVE_SQUARE, 260, 70, 0.08, 0.07), NOISE(0.04, 0.06, 1800)}},
    [ARENA_EVENT_KILL] = {{NOISE(0.09, 0.1, 1500),
                           {WAVE_TRIANGLE, 380, 460, .hz_per_value = 60, .seconds = 0.12,
                            .volume = 0.11}},
                          .min_gap = 0.05},
    [ARENA_EVENT_RICOCHET] = {{TONE(WAVE_SINE, 1900, 1300, 0.04, 0.03)}, .min_gap = 0.08},
    [ARENA_EVENT_BUMP] = {{TONE(WAVE_SINE, 120, 60, 0.1, 0.14)}, .min_gap = 0.15},
    [ARENA_EVENT_HIT] = {{NOISE(0.3, 0.26, 650), TONE(WAVE_SAW, 200, 60, 0.28, 0.13)},
                         .min_gap = 0.05},
    [ARENA_EVENT_LOST] = {{NOISE(1.1, 0.3, 420), TONE(WAVE_SAW, 160, 30, 1.1, 0.13)}},
};

static const Legend LEGEND[] = {
    {&arena_enemy_art[ARENA_PURPLE], 0, HUE_VIOLET, "10"},
    {&arena_enemy_art[ARENA_YELLOW], 0, HUE_YELLOW, "5"},
    {&arena_enemy_art[ARENA_RED], 0, HUE_RED, "1"},
};

const Game arena_game = {
    .rules = &arena_rules,
    .pilot = arena_pilot,

    .title = "Arena",
    .blurb = N_("Drive, aim and outlast a bouncing swarm"),
    .lives_label = N_("HEALTH"),
    .life_icon = U'●',
    .hue = HUE_VIOLET,
    .legend = LEGEND,
    .legend_count = COUNT(LEGEND),
    .tip = N_("Enemies change shape and value. Every 50 points, bullets grow stronger."),
    .cheat_hint = N_("Up, up, down, down... how did the rest go?"),
    .cheat_found = N_("In memory of Kazuhisa Hashimoto (1958-2020)"),

    .scheme = SCHEME_TWIN_STICK,
    .buttons = BUTTON_GIVE_UP,
    .tap_ticks = 7,
    .foresee = arena_foresee,
    .nearest_threat = arena_nearest_threat,

    .shape = {{-ARENA_WALL, -ARENA_WALL, ARENA_WIDTH + 2 * ARENA_WALL,
               ARENA_HEIGHT + 2 * ARENA_WALL},
              .stretch = 1},
    .walled = true,
    .react = react,
    .draw = arena_draw,
    .draw_ghost = arena_draw_ghost,
    .hud = hud,

    .sounds = SOUNDS,
    .sound_count = COUNT(SOUNDS),
    .bell_events = EVENT_BIT(ARENA_EVENT_HIT) | EVENT_BIT(ARENA_EVENT_LOST),
};
