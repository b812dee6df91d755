/* Smart steering: what it adds to a press, and what it must never add. */
#include "games/arena/state.h"
#include "games/astro/rules.h"
#include "support/test.h"
#include "ui/input/controls.h"

#include <stdlib.h>

enum { MOVES = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN };

static union {
    Core core;
    Astro astro;
    Arena arena;
    char any[1 << 16];
} state;
static Settings settings;
static Controls controls;
static ControlContext context;
static Events events;
static double now = 100;

static void begin(const Game *game, int wave, int players)
{
    ck_assert_uint_le(game->rules->state_size, sizeof state);
    Setup setup = rules_setup(game->rules, 1);
    setup.wave = wave;
    setup.players = players;
    rules_start(game->rules, &state, &setup);
    settings_reset(&settings);
    settings.auto_fire = AUTO_FIRE_OFF;
    context = (ControlContext){game, &settings, .state = &state};
}

static const Game *game_named(const char *id)
{
    return game_at(rulebook_find(id));
}

static void press(Key key)
{
    controls_event(&controls, &context, &(TermEvent){TERM_KEY, STROKE_PRESS, key, key}, now);
}

static Input tick(void)
{
    now += 1.0 / context.game->rules->hz;
    const Input input = controls_tick(&controls, &context);
    rules_tick(context.game->rules, &state, input, &events);
    return input;
}

/* How many of the next ticks move. */
static int ticks_moving(int ticks)
{
    int count = 0;
    while (ticks-- > 0)
        count += (tick().buttons & MOVES) != 0;
    return count;
}

/* Without a tick of the game, whose ship so stays where it is. */
static int length_of_press(Key key)
{
    controls_drop(&controls);
    press(key);
    int ticks = 0;
    while (ticks < 100 && (controls_tick(&controls, &context).buttons & MOVES))
        ticks++;
    return ticks;
}

TEST(a_press_in_safety_is_one_small_step)
{
    for (int i = 0; i < rulebook_count(); i++) {
        begin(game_at(i), 1, 1);
        press('a');
        const int ticks = ticks_moving(20);
        ck_assert(ticks > 0 && ticks <= game_at(i)->tap_ticks);
    }
}

TEST(two_quick_taps_are_two_steps_and_more_are_a_run)
{
    enum { GAP = 7 };
    begin(game_named("astro"), 1, 1);
    for (int tap = 0; tap < 5; tap++) {
        press('a');
        ck_assert_int_eq(ticks_moving(GAP), tap < 2 ? context.game->tap_ticks : GAP);
    }
}

TEST_EACH(one_press_leaves_the_bosss_lane_where_a_tap_does_not, 2)
{
    begin(game_named("astro"), 5, 1);
    settings.steering = _i ? STEERING_SMART : STEERING_TAP;
    while (state.astro.boss.mode != ASTRO_WARNING)
        tick();
    AstroShip *ship = &state.astro.ships[0];
    state.astro.enemy_shots.count = 0;
    ship->x = state.astro.boss.lanes[0];
    press(K_LEFT);
    ck_assert_int_lt(ticks_moving(30), 12);
    ck_assert_int_eq(box_overlaps(astro_ship_box(ship), astro_lane_box(&state.astro.boss, 0)), !_i);
}

/* A shot that falls on a ship from that height. */
static void drop_shot(int player, double x, double y)
{
    AstroShip *ship = &state.astro.ships[player];
    ship->invulnerable = 0;
    ship->x = x;
    state.astro.enemy_shots.count = 0;
    shots_add(&state.astro.enemy_shots, (Shot){{x, y}, {0, 2}});
}

TEST(it_looks_out_for_the_ship_that_it_steers)
{
    begin(game_named("astro"), 1, 2);
    state.astro.ships[0].x = 400;
    drop_shot(1, 48, 500);
    ck_assert_int_eq(length_of_press('d'), context.game->tap_ticks);
    context.player = 1;
    ck_assert_int_gt(length_of_press('d'), context.game->tap_ticks);
}

TEST(under_a_barrier_a_shot_above_is_no_reason_to_run)
{
    begin(game_named("astro"), 1, 1);
    drop_shot(0, box_centre(astro_barrier_box(1)).x, 450);
    ck_assert_int_eq(length_of_press('d'), context.game->tap_ticks);
    memset(state.astro.barriers, 0, sizeof state.astro.barriers);
    ck_assert_int_gt(length_of_press('d'), context.game->tap_ticks);
}

TEST(it_does_not_know_where_a_diver_will_go_before_it_sets_off)
{
    begin(game_named("astro"), 2, 1);
    state.astro.ships[0].invulnerable = 0;
    state.astro.flyer_count = 1;
    state.astro.flyers[0] = (AstroFlyer){.at = {state.astro.ships[0].x - 10, 500}, .hang = 5};
    ck_assert_int_eq(length_of_press('d'), context.game->tap_ticks);
    state.astro.flyers[0].hang = 0;
    state.astro.flyers[0].flown = 1;
    ck_assert_int_gt(length_of_press('d'), context.game->tap_ticks);
}

/* The same keys also go to controls that see a game whose generator is another. */
TEST(it_only_lengthens_the_last_press_and_is_blind_to_the_generator)
{
    for (int i = 0; i < rulebook_count(); i++) {
        begin(game_at(i), imin(game_at(i)->rules->last_wave, 8), 1);
        Rng rng = {7};
        Controls blind = controls = (Controls){0};
        ControlContext other = context;
        void *copy = xcalloc(1, sizeof state);
        other.state = copy;
        int allowed = 0, lengthened = 0;
        for (int ticks = 0, since = 0; ticks < 6000; ticks++, since++) {
            if (core_ended(&state.core))
                begin(game_at(i), 1, 1);
            if (rng_chance(&rng, 0.03)) {
                const Key key = rng_chance(&rng, 0.5) ? 'a' : 'd';
                press(key);
                controls_event(&blind, &other, &(TermEvent){TERM_KEY, STROKE_PRESS, key, key}, now);
                allowed = key == 'a' ? BUTTON_LEFT : BUTTON_RIGHT;
                since = 0;
            }
            memcpy(copy, &state, context.game->rules->state_size);
            ((Core *)copy)->rng.state = rng_next(&rng);
            const Input input = tick();
            if (!input_equal(input, controls_tick(&blind, &other)) ||
                (input.buttons & ~allowed) != 0)
                ck_abort_msg("%s, tick %d", context.game->rules->id, ticks);
            lengthened += input.buttons && since > 8;
            allowed = input.buttons; /* once stopped, it stays stopped */
        }
        ck_assert_int_gt(lengthened, 0);
        free(copy);
    }
}

static void hold(Key key)
{
    for (int i = 0; i < 5; i++) {
        press(key);
        ticks_moving(2);
    }
}

/* Enemies that stand still in a corner keep others from coming. */
static void begin_calm_arena(Vec tank)
{
    begin(game_named("arena"), 1, 1);
    state.arena.tank.at = tank;
    state.arena.enemy_count = ARENA_ENEMIES_MAX;
    for (int i = 0; i < ARENA_ENEMIES_MAX; i++)
        state.arena.enemies[i] = (ArenaEnemy){{{ARENA_WIDTH - 30, 30}}, .recolour = 10000};
}

TEST(aiming_does_not_stop_the_tank_and_it_stops_short_of_the_wall)
{
    begin_calm_arena((Vec){1150, 400});
    hold('a');
    press(K_UP);
    ck_assert_int_eq(ticks_moving(60), 60);
    press(K_DOWN);
    for (int i = 0; i < 200; i++) {
        tick();
        for (int each = 0; each < events.count; each++)
            ck_assert_int_ne(events.at[each].type, ARENA_EVENT_BUMP);
    }
    ck_assert_double_lt(state.arena.tank.at.x, 250);
    ck_assert_int_eq(ticks_moving(10), 0);
}

TEST(a_tank_that_drives_on_unheard_stops_for_an_enemy_or_at_the_next_key)
{
    begin_calm_arena((Vec){1150, 400});
    state.arena.enemies[0].body.at = (Vec){500, 400};
    hold('a');
    press(K_UP);
    ticks_moving(150);
    ck_assert_int_eq(state.core.lives, ARENA_HEALTH);

    begin_calm_arena((Vec){1150, 400});
    hold('a');
    press(K_UP);
    ticks_moving(30);
    press('s');
    ck_assert_int_eq(tick().buttons, BUTTON_DOWN);
    ck_assert_int_lt(ticks_moving(50), context.game->tap_ticks);
}

TEST(the_gun_aims_at_the_nearest_enemy_while_the_player_does_not_aim)
{
    begin_calm_arena((Vec){640, 360});
    settings.auto_fire = AUTO_FIRE_AUTO;
    state.arena.enemies[1].body.at = (Vec){400, 500};
    ticks_moving(20);
    ck_assert_int_gt(state.core.score, 0);

    press(K_LEFT);
    ticks_moving(3 * ARENA_HZ);
    ck_assert_double_eq(state.arena.aim.x, -1);
    state.arena.enemy_count = 1;
    bool aims = false;
    for (int i = 0; i < 2 * ARENA_HZ; i++) {
        const Input input = tick();
        aims |= input.pointing && input.x != -INPUT_FAR;
    }
    ck_assert(aims);
}

TEST_EACH(with_tap_or_latch_the_gun_stays_where_it_is, 2)
{
    begin_calm_arena((Vec){640, 360});
    settings.auto_fire = AUTO_FIRE_AUTO;
    settings.steering = _i ? STEERING_LATCH : STEERING_TAP;
    ticks_moving(50);
    ck_assert_double_eq(state.arena.aim.y, -1);
}
