#include "sim/hash.h"
#include "sim/input.h"
#include "sim/rng.h"
#include "support/test.h"

TEST(sine_and_power_agree_with_the_c_library)
{
    for (int i = -2000; i <= 2000; i++) {
        ck_assert_double_eq_tol(num_sin(i * 0.37), sin(i * 0.37), 1e-10);
        ck_assert_double_eq_tol(num_cos(i * 0.37), cos(i * 0.37), 1e-10);
    }
    for (int i = 0; i <= 50; i++)
        ck_assert_double_eq_tol(num_pow(i / 50.0, 1.7), pow(i / 50.0, 1.7), 1e-9);
}

/* Replays depend on the last bit, which the comparison above would let change. */
TEST(sine_and_power_give_the_same_bits_on_every_machine)
{
    Hash hash = {0};
    for (int i = 0; i <= 1000; i++)
        hash_vec(&hash, (Vec){num_sin(i * 0.37), num_pow(i / 1000.0, 1.7)});
    ck_assert_uint_eq(hash.value, 0x5EF894DC9E800EB9U);
}

TEST(a_duration_lasts_the_fewest_ticks_that_cover_it)
{
    ck_assert_int_eq(num_ticks(0.27, 60), 17);
    ck_assert_int_eq(num_ticks(1.15, 60), 69);
    ck_assert_int_eq(num_ticks(0.025, 60), 2);
    ck_assert_int_eq(num_ticks(0, 60), 0);
}

TEST(the_generator_is_splitmix64)
{
    Rng rng = {0};
    ck_assert_uint_eq(rng_next(&rng), 0xE220A8397B1DCDAFU);
    ck_assert_uint_eq(rng_next(&rng), 0x6E789E6AA1B965F4U);
}

TEST(boxes_that_only_touch_do_not_overlap)
{
    ck_assert(!box_overlaps((Box){0, 0, 4, 4}, (Box){4, 0, 4, 4}));
    ck_assert(!box_overlaps((Box){0, 0, 4, 4}, (Box){0, 4, 4, 4}));
    ck_assert(box_overlaps((Box){0, 0, 4, 4}, (Box){3.9, 3.9, 4, 4}));
    ck_assert(box_holds((Box){0, 0, 4, 4}, (Vec){4, 4}));
}

TEST(keys_steer_before_the_pointer_and_cancel_each_other)
{
    ck_assert_double_eq(input_steer((Input){0, true, 200, 0}, 100, 5, 10), 110);
    ck_assert_double_eq(input_steer((Input){0, true, 97, 0}, 100, 5, 10), 97);
    ck_assert_double_eq(input_steer((Input){BUTTON_LEFT, true, 200, 0}, 100, 5, 10), 95);
    ck_assert_double_eq(input_steer((Input){BUTTON_LEFT | BUTTON_RIGHT}, 100, 5, 10), 100);
}

TEST(a_far_pointer_is_a_direction)
{
    const Vec from = {300, 400}, before = {1, 0};
    ck_assert_double_eq(input_aim((Input){0, true, 0, -INPUT_FAR}, from, before).x, 0);
    ck_assert_double_eq_tol(input_aim((Input){0, true, 0, 0}, from, before).y, -0.8, 1e-12);
    ck_assert_double_eq(input_aim((Input){0, true, 300, 400}, from, before).x, 1);
}
