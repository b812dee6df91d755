/* From keys and the mouse to the input of each tick. */
#include "ui/input/controls.h"

#include "games/rulebook.h"
#include "support/test.h"

enum { HZ = 60 };

static Settings settings;
static Controls controls;
static Canvas canvas;
static Scene scene;
static ControlContext context;
static double now;

static void set_up(bool releases)
{
    const Game *game = game_at(rulebook_find("astro"));
    settings_reset(&settings);
    settings.steering = STEERING_TAP;
    canvas_resize(&canvas, 80, 24, 1, 2);
    scene = scene_fit(&canvas, &game->shape, (Rect){0, 0, 56, 24});
    context = (ControlContext){game, &settings, &scene, releases};
    now = 100;
}

static void send(TermEvent event)
{
    controls_event(&controls, &context, &event, now);
}

static void stroke(Key key, Stroke how)
{
    send((TermEvent){TERM_KEY, how, key, key});
}

static void press(Key key)
{
    stroke(key, STROKE_PRESS);
}

static void mouse(MouseButton button, Stroke how, int column)
{
    send((TermEvent){TERM_MOUSE, how, .button = button, .column = column, .row = 12});
}

static Input tick(void)
{
    now += 1.0 / HZ;
    return controls_tick(&controls, &context);
}

/* In how many of the next ticks all those buttons are down. */
static int ticks_with(unsigned buttons, int ticks)
{
    int count = 0;
    while (ticks-- > 0)
        count += (tick().buttons & buttons) == buttons;
    return count;
}

/* The same, while a key comes every so many ticks. It ends with the key. */
static int ticks_repeating(Key key, int every, unsigned buttons)
{
    int count = 0;
    for (int i = 0; i < HZ / every; i++) {
        press(key);
        count += ticks_with(buttons, every);
    }
    press(key);
    return count;
}

TEST(with_releases_keys_count_for_as_long_as_they_are_held)
{
    set_up(true);
    ck_assert_int_eq(tick().buttons, 0);
    press(K_LEFT);
    press(' ');
    ck_assert_int_eq(ticks_with(BUTTON_LEFT | BUTTON_FIRE, 10 * HZ), 10 * HZ);
    ck_assert(controls_busy(&controls, &context));
    stroke(K_LEFT, STROKE_RELEASE);
    ck_assert_int_eq(tick().buttons, BUTTON_FIRE);
    stroke(' ', STROKE_RELEASE);
    ck_assert_int_eq(tick().buttons, 0);
    ck_assert(!controls_busy(&controls, &context));
}

TEST(a_press_and_release_between_two_ticks_counts_for_one)
{
    set_up(true);
    for (const char *key = "d "; *key; key++) {
        press(*key);
        stroke(*key, STROKE_RELEASE);
    }
    ck_assert_int_eq(tick().buttons, BUTTON_RIGHT | BUTTON_FIRE);
    ck_assert_int_eq(tick().buttons, 0);
}

TEST(keys_work_in_either_case_and_on_another_layout)
{
    set_up(true);
    send((TermEvent){TERM_KEY, STROKE_PRESS, U'ф', 'a'});
    press('X');
    ck_assert_int_eq(tick().buttons, BUTTON_LEFT | BUTTON_BOMB);
}

TEST(a_held_special_fires_once_and_only_where_the_game_has_it)
{
    set_up(true);
    press('z');
    press('k');
    ck_assert_int_eq(tick().buttons, BUTTON_LASER);
    stroke('z', STROKE_REPEAT);
    ck_assert_int_eq(tick().buttons, 0);
}

TEST(a_tap_moves_a_short_step)
{
    set_up(false);
    press(K_LEFT);
    ck_assert_int_eq(ticks_with(BUTTON_LEFT, HZ), context.game->tap_ticks);
    ck_assert(!controls_busy(&controls, &context));
}

TEST(taps_that_a_link_has_bunched_move_a_step_each)
{
    set_up(false);
    press('d');
    press('d');
    ck_assert_int_eq(ticks_with(BUTTON_RIGHT, HZ), 2 * context.game->tap_ticks);
}

TEST_EACH(repeats_and_quick_taps_join_into_motion_that_ends_within_150_ms, 7)
{
    const int every = _i + 1;
    set_up(false);
    press(K_RIGHT);
    ticks_with(0, every);
    ck_assert_int_eq(ticks_repeating(K_RIGHT, every, BUTTON_RIGHT | BUTTON_FIRE),
                     HZ / every * every);
    ck_assert_int_lt(ticks_with(BUTTON_RIGHT, HZ), 150 * HZ / 1000);
}

TEST(a_flood_of_keys_still_ends_within_150_ms)
{
    set_up(false);
    for (int i = 0; i < 100; i++)
        press(K_LEFT);
    ck_assert_int_lt(ticks_with(BUTTON_LEFT, HZ), 150 * HZ / 1000);
}

TEST(the_other_direction_turns_at_once)
{
    set_up(false);
    ticks_repeating(K_LEFT, 2, 0);
    press(K_RIGHT);
    ck_assert_int_eq(tick().buttons, BUTTON_RIGHT | BUTTON_FIRE);
}

TEST(a_key_that_cuts_a_repeat_short_lets_the_ship_coast_but_not_a_tap)
{
    set_up(false);
    ticks_repeating(K_LEFT, 2, 0);
    press('z');
    const int coasted = ticks_with(BUTTON_LEFT, HZ);
    ck_assert(coasted > HZ / 4 && coasted < HZ / 2);
    press(K_LEFT);
    press('z');
    ck_assert_int_eq(ticks_with(BUTTON_LEFT, HZ), context.game->tap_ticks);
}

TEST(a_latched_direction_runs_until_down_or_the_other_one_and_shift_nudges)
{
    set_up(false);
    settings.steering = STEERING_LATCH;
    press(K_LEFT);
    press('x');
    ck_assert_int_eq(ticks_with(BUTTON_LEFT | BUTTON_FIRE, 5 * HZ), 5 * HZ);
    press(K_RIGHT);
    ck_assert_int_eq(ticks_with(BUTTON_RIGHT, HZ), HZ);
    press(K_DOWN);
    ck_assert_int_eq(tick().buttons, BUTTON_FIRE);
    send((TermEvent){TERM_KEY, STROKE_PRESS, K_LEFT, K_LEFT, .shift = true});
    ck_assert_int_eq(ticks_with(BUTTON_LEFT, HZ), context.game->tap_ticks);
}

TEST_EACH(auto_fire_is_as_set_or_else_on_without_releases, 2)
{
    set_up(_i);
    ck_assert_int_eq(ticks_with(BUTTON_FIRE, 1), !_i);
    settings.auto_fire = AUTO_FIRE_ON;
    ck_assert_int_eq(ticks_with(BUTTON_FIRE, 1), 1);
    settings.auto_fire = AUTO_FIRE_OFF;
    ck_assert_int_eq(ticks_with(BUTTON_FIRE, 1), 0);
    ck_assert_int_eq(ticks_repeating(' ', 5, BUTTON_FIRE), HZ);
}

TEST(a_click_in_the_field_hands_over_the_steering_and_a_direction_takes_it_back)
{
    set_up(false);
    mouse(MOUSE_LEFT, STROKE_PRESS, 70);
    ck_assert(!tick().pointing);
    mouse(MOUSE_LEFT, STROKE_PRESS, 10);
    ck_assert_int_eq(tick().x, num_round(scene_place(&scene, 10, 12).x));
    mouse(MOUSE_NONE, STROKE_MOVE, 40);
    press('z');
    ck_assert_int_eq(tick().x, num_round(scene_place(&scene, 40, 12).x));
    press('a');
    ck_assert(input_equal(tick(), (Input){BUTTON_LEFT | BUTTON_FIRE}));
}

TEST(the_left_button_is_true_hold_the_right_is_the_laser_and_the_middle_bombs)
{
    set_up(true);
    mouse(MOUSE_LEFT, STROKE_PRESS, 10);
    mouse(MOUSE_LEFT, STROKE_MOVE, 11);
    ck_assert_int_eq(ticks_with(BUTTON_FIRE, HZ), HZ);
    mouse(MOUSE_LEFT, STROKE_RELEASE, 11);
    mouse(MOUSE_RIGHT, STROKE_PRESS, 11);
    ck_assert_int_eq(tick().buttons, BUTTON_LASER);
    mouse(MOUSE_MIDDLE, STROKE_PRESS, 11);
    ck_assert_int_eq(tick().buttons, BUTTON_BOMB);
}

TEST(a_click_does_not_end_auto_fire)
{
    set_up(false);
    mouse(MOUSE_LEFT, STROKE_PRESS, 10);
    mouse(MOUSE_LEFT, STROKE_RELEASE, 10);
    ck_assert_int_eq(ticks_with(BUTTON_FIRE, HZ), HZ);
}

static void type(const char *bytes)
{
    Decoder decoder = {0};
    TermEvent events[DECODER_MAX_EVENTS];
    for (; *bytes; bytes++)
        for (int i = 0, count = decoder_feed(&decoder, (unsigned char)*bytes, events); i < count;
             i++)
            send(events[i]);
}

TEST_EACH(among_reported_keys_one_that_came_as_plain_text_is_a_tap, 3)
{
    set_up(true);
    settings.steering = (Steering)_i;
    type("\033[1;1:1D\033[1;1:3D");
    tick();
    type("d");
    ck_assert_int_eq(ticks_with(BUTTON_RIGHT, HZ), context.game->tap_ticks);
    type(" ");
    ck_assert_int_lt(ticks_with(BUTTON_FIRE, HZ), HZ / 4);
    ck_assert(!controls_busy(&controls, &context));
}

TEST(an_action_on_a_shifted_sign_starts_with_it_and_ends_though_shift_is_let_go_first)
{
    set_up(true);
    Error error;
    ck_assert(settings_bind(&settings, ACTION_FIRE, '!', &error));
    type("\033[49u\033[49;1:3u");
    ck_assert_int_eq(tick().buttons, 0);
    type("\033[49:33;2u");
    ck_assert_int_eq(ticks_with(BUTTON_FIRE, HZ), HZ);
    type("\033[49;1:3u");
    ck_assert_int_eq(tick().buttons, 0);
}

TEST_EACH(letters_of_other_scripts_act_as_the_key_that_was_pressed, 2)
{
    set_up(_i);
    settings.auto_fire = AUTO_FIRE_OFF;
    type("фｘ");
    ck_assert_int_eq(tick().buttons, BUTTON_LEFT | BUTTON_BOMB);
}

TEST(a_latin_layout_goes_by_the_letter)
{
    set_up(true);
    type("\033[101::100u\033[120::98u"); /* Dvorak's E and X, where QWERTY has D and B */
    ck_assert_int_eq(tick().buttons, BUTTON_BOMB);
}

TEST(with_the_mouse_off_it_does_nothing)
{
    set_up(true);
    settings.mouse = false;
    mouse(MOUSE_LEFT, STROKE_PRESS, 10);
    ck_assert(input_equal(tick(), (Input){0}));
}

TEST_EACH(a_pause_lets_go_of_everything, 2)
{
    set_up(_i);
    settings.steering = STEERING_LATCH;
    settings.auto_fire = AUTO_FIRE_OFF;
    mouse(MOUSE_LEFT, STROKE_PRESS, 10);
    for (const char *key = "a x"; *key; key++)
        press(*key);
    controls_drop(&controls);
    ck_assert_int_eq(tick().buttons, 0);
}
