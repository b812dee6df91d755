/* Arena's controls, from a terminal's reports to the input of a tick. */
#include "games/arena/view.h"
#include "support/test.h"
#include "ui/input/controls.h"

/* In ticks: a keyboard's wait before it repeats, and its fastest and slowest pace. */
enum { DELAY = 30 };
static const int PACES[] = {2, 4};

static Settings settings;
static Canvas canvas;
static Scene scene;
static ControlContext context = {&arena_game, &settings, &scene};
static Controls controls;
static double now = 100;

static void begin(bool releases)
{
    settings_reset(&settings);
    settings.steering = STEERING_TAP;
    canvas_resize(&canvas, 80, 24, 1, 2);
    scene = scene_fit(&canvas, &arena_game.shape, canvas_area(&canvas));
    context.releases = releases;
}

static void stroke(Key key, Stroke kind)
{
    controls_event(&controls, &context, &(TermEvent){TERM_KEY, kind, key, key}, now);
}

/* The input of the last of so many ticks. */
static Input pass(int ticks)
{
    Input input = {0};
    for (; ticks > 0; ticks--) {
        now += 1.0 / ARENA_HZ;
        input = controls_tick(&controls, &context);
    }
    return input;
}

static Input tap(Key key, int ticks)
{
    stroke(key, STROKE_PRESS);
    return pass(ticks);
}

static Input repeat(Key key, int pace, int times)
{
    while (--times > 0)
        tap(key, pace);
    return tap(key, pace);
}

static int moves(Input input)
{
    return input.buttons & ~BUTTON_FIRE;
}

static bool aims(Input input, int x, int y)
{
    return input.pointing && input.x == x * INPUT_FAR && input.y == y * INPUT_FAR;
}

TEST(a_tap_drives_for_140_ms)
{
    begin(false);
    ck_assert_int_eq(moves(tap('a', 7)), BUTTON_LEFT);
    ck_assert_int_eq(moves(pass(1)), 0);
}

TEST_EACH(two_keys_held_together_drive_diagonally_though_only_one_repeats, COUNT(PACES))
{
    begin(false);
    tap('w', 2);
    ck_assert_int_eq(moves(tap('d', 7)), BUTTON_UP | BUTTON_RIGHT);
    pass(DELAY - 7);
    tap('d', PACES[_i]);
    for (int i = 0; i < 30; i++)
        ck_assert_int_eq(moves(tap('d', PACES[_i])), BUTTON_UP | BUTTON_RIGHT);
    ck_assert_int_eq(moves(pass(7)), 0);
    ck_assert_int_eq(moves(repeat('d', PACES[_i], 5)), BUTTON_RIGHT);
}

TEST_EACH(a_key_added_to_a_held_one_makes_a_diagonal, COUNT(PACES))
{
    begin(false);
    tap('s', DELAY);
    repeat('s', PACES[_i], 5);
    ck_assert_int_eq(moves(tap('a', 21)), BUTTON_DOWN | BUTTON_LEFT);
    pass(DELAY - 21);
    ck_assert_int_eq(moves(repeat('a', PACES[_i], 9)), BUTTON_DOWN | BUTTON_LEFT);
}

TEST(keys_pressed_apart_are_no_chord)
{
    begin(false);
    tap('w', 10);
    tap('d', DELAY);
    ck_assert_int_eq(moves(repeat('d', 2, 9)), BUTTON_RIGHT);
}

TEST(aiming_does_not_stop_a_held_move_dead)
{
    begin(false);
    repeat('d', 2, 9);
    ck_assert_int_eq(moves(tap(K_UP, 21)), BUTTON_RIGHT);
    ck_assert_int_eq(moves(pass(1)), 0);
}

TEST(a_tap_the_other_way_is_only_a_tap)
{
    begin(false);
    repeat('d', 2, 9);
    ck_assert_int_eq(moves(tap('a', 7)), BUTTON_LEFT);
    ck_assert_int_eq(moves(pass(1)), 0);
}

TEST(the_aim_stays_and_the_gun_fires_while_the_other_hand_drives)
{
    begin(false);
    tap(K_LEFT, 1);
    tap(K_DOWN, 20);
    const Input input = repeat('w', 2, 50);
    ck_assert(aims(input, -1, 1) && input.buttons == (BUTTON_UP | BUTTON_FIRE));
    ck_assert(aims(tap(K_RIGHT, 1), 1, 0));
}

TEST_EACH(a_held_diagonal_aim_never_wavers, COUNT(PACES))
{
    begin(false);
    tap(K_UP, 1);
    for (int tick = 0; tick < 100; tick++) {
        if (tick == 0 || (tick >= DELAY && (tick - DELAY) % PACES[_i] == 0))
            stroke(K_RIGHT, STROKE_PRESS);
        ck_assert(aims(pass(1), 1, -1));
    }
}

TEST(one_more_tap_straightens_a_diagonal_aim)
{
    begin(false);
    tap(K_UP, 1);
    tap(K_RIGHT, DELAY);
    ck_assert(aims(tap(K_RIGHT, 8), 1, 0));
}

TEST(without_automatic_fire_an_arrow_fires_briefly)
{
    begin(false);
    settings.auto_fire = AUTO_FIRE_OFF;
    ck_assert_int_eq(tap(K_UP, 7).buttons, BUTTON_FIRE);
    ck_assert_int_eq(pass(1).buttons, 0);
}

TEST(a_latched_direction_runs_until_the_opposite_key)
{
    begin(false);
    settings.steering = STEERING_LATCH;
    tap('w', 1);
    ck_assert_int_eq(moves(tap('a', 100)), BUTTON_UP | BUTTON_LEFT);
    ck_assert_int_eq(moves(tap('d', 50)), 0);
    tap('d', 50);
    ck_assert_int_eq(moves(tap('s', 100)), BUTTON_DOWN);
}

TEST(with_releases_every_key_is_held_for_as_long_as_it_is_down)
{
    begin(true);
    tap('w', 20);
    tap('a', 20);
    tap(K_DOWN, 20);
    const Input input = tap(K_RIGHT, 100);
    ck_assert(aims(input, 1, 1) && input.buttons == (BUTTON_UP | BUTTON_LEFT | BUTTON_FIRE));

    stroke(K_DOWN, STROKE_RELEASE);
    ck_assert(aims(pass(3), 1, 1));
    ck_assert(aims(pass(1), 1, 0));
    stroke(K_RIGHT, STROKE_RELEASE);
    stroke('w', STROKE_RELEASE);
    ck_assert(input_equal(pass(1), (Input){BUTTON_LEFT}));
}

TEST(a_click_gives_the_aim_to_the_mouse_until_an_arrow_takes_it_back)
{
    begin(false);
    tap(K_UP, 1);
    TermEvent mouse = {TERM_MOUSE, STROKE_PRESS, .button = MOUSE_LEFT, .column = 60, .row = 18};
    controls_event(&controls, &context, &mouse, now);
    const Input input = tap('a', 1);
    const Rect cell = scene_cell(&scene, (Vec){input.x, input.y});
    ck_assert(cell.x == 60 && cell.y == 18 && input.buttons == (BUTTON_LEFT | BUTTON_FIRE));

    mouse.stroke = STROKE_RELEASE;
    settings.auto_fire = AUTO_FIRE_OFF;
    controls_event(&controls, &context, &mouse, now);
    ck_assert_int_eq(pass(10).buttons, 0);
    ck_assert(aims(tap(K_LEFT, 1), -1, 0));
}
