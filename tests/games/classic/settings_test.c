#include "games/classic/fixture.h"

TEST(the_settings_have_their_public_names_and_defaults)
{
    static const Tunable EXPECTED[] = {
        {"bomb_rate", 0.05},
        {"bomb_min_velocity", 50},
        {"bomb_max_velocity", 50},
        {"invader_initial_velocity", 25},
        {"invader_acceleration", 0},
        {"invader_drop_distance", 20},
        {"level_difficulty_multiplier", 0.2},
        {"rocket_velocity", 120},
        {"rocket_max_fire_rate", 2},
        {"ship_speed", 120},
        {"invader_ranks", 5},
        {"invader_files", 10},
        {"points_per_invader", 5},
    };
    ck_assert_int_eq(classic_rules.tunable_count, COUNT(EXPECTED));
    for (int i = 0; i < COUNT(EXPECTED); i++) {
        const Tunable *tunable = &classic_rules.tunables[i];
        ck_assert_str_eq(tunable->name, EXPECTED[i].name);
        ck_assert_double_eq(tunable->standard, EXPECTED[i].standard);
        ck_assert(tunable->min <= tunable->standard && tunable->standard <= tunable->max);
    }
}

TEST(each_turn_adds_the_acceleration)
{
    begin_with(CLASSIC_INVADER_ACCELERATION, 20);
    play(0, 200 + 1 + 34 + 10);
    assert_near(game.fleet.origin.x, 10);
}

TEST(a_drop_of_exactly_the_distance_is_enough)
{
    begin_with(CLASSIC_INVADER_DROP_DISTANCE, 6);
    play(0, 250);
    assert_near(game.fleet.origin.y, 6);
}

TEST(the_fleets_speed_is_its_velocity_times_k)
{
    begin_with(CLASSIC_INVADER_INITIAL_VELOCITY, 50);
    assert_near(game.fleet_speed, 60);
    begin_with(CLASSIC_LEVEL_DIFFICULTY_MULTIPLIER, 1);
    assert_near(game.fleet_speed, 50);
}

TEST(the_ship_and_its_rockets_follow_their_settings)
{
    begin_with(CLASSIC_SHIP_SPEED, 500);
    play(BUTTON_RIGHT, 1);
    assert_near(game.ship_x, 210);
    begin_with(CLASSIC_ROCKET_VELOCITY, 500);
    play(BUTTON_FIRE, 1);
    assert_near(game.rockets.at[0].at.y, 278);
    begin_with(CLASSIC_ROCKET_MAX_FIRE_RATE, 3);
    play(BUTTON_FIRE, 17);
    ck_assert_int_eq(game.rockets.count, 1);
    play(BUTTON_FIRE, 1);
    ck_assert_int_eq(game.rockets.count, 2);
    begin_with(CLASSIC_POINTS_PER_INVADER, 7);
    place(&game.rockets, 120, 0);
    play(0, 1);
    ck_assert_int_eq(game.core.score, 7);
}

TEST_EACH(files_are_spread_over_200, 20)
{
    const int files = _i + 1;
    begin_with(CLASSIC_INVADER_FILES, files);
    ck_assert_int_eq(game.fleet.count, 5 * files);
    for (int f = 0; f < files; f++)
        assert_near(fleet_centre(&game.fleet, (Slot){files - 1 - f, 0}).x,
                    200 + (files / 2.0 - f) * 200 / files);
    begin_with(CLASSIC_INVADER_RANKS, 2);
    ck_assert_int_eq(game.fleet.count, 20);
}

TEST(where_invaders_overlap_a_rocket_kills_the_nearest_only)
{
    begin_with(CLASSIC_INVADER_FILES, 20);
    game.fleet_speed = 0;
    for (int file = 1; file >= 0; file--) {
        place(&game.rockets, 117, 0);
        play(0, 1);
        ck_assert(!fleet_has(&game.fleet, (Slot){file, 0}));
        ck_assert_int_eq(game.fleet.count, 98 + file);
    }
}

TEST_EACH(bomb_speeds_fill_the_range_whichever_end_is_higher, 2)
{
    Setup setup = calm(5);
    setup.tunables[CLASSIC_BOMB_RATE] = 1;
    setup.tunables[CLASSIC_BOMB_MIN_VELOCITY] = _i ? 100 : 25;
    setup.tunables[CLASSIC_BOMB_MAX_VELOCITY] = _i ? 25 : 100;
    begin(setup);
    double slowest = DBL_MAX, fastest = 0;
    for (int tick = 0; tick < 500; tick++) {
        play(0, 1);
        while (game.bombs.count > 0) {
            const double speed = game.bombs.at[--game.bombs.count].velocity.y;
            slowest = num_min(slowest, speed);
            fastest = num_max(fastest, speed);
        }
    }
    ck_assert(slowest >= 1 && slowest < 1.2 && fastest > 3.8 && fastest <= 4);
}

TEST(any_mix_of_extremes_plays_safely)
{
    Rng rng = {1};
    for (int round = 0; round < 300; round++) {
        Setup setup = calm(round % 3 ? 1 : classic_rules.last_wave);
        for (int i = 0; i < CLASSIC_SETTING_COUNT; i++) {
            const Tunable *tunable = &classic_rules.tunables[i];
            const double choices[] = {tunable->min, tunable->standard, tunable->max};
            setup.tunables[i] = choices[rng_below(&rng, COUNT(choices))];
        }
        begin(setup);
        trial_fly(&trial, classic_pilot, 700);
    }
}
