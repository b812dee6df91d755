#include "games/astro/stage.h"

TEST(a_kill_pays_times_the_multiplier_just_reached)
{
    static const int FROM[] = {3, 7, 12, 18, 25, 33, 42};
    begin_calm(1);
    for (int kills = 1; kills < 50; kills++) {
        const int64_t before = game.core.score;
        int multiplier = 1;
        for (int i = 0; i < COUNT(FROM); i++)
            multiplier += kills >= FROM[i];
        shoot_an_alien();
        const int points = (kills <= 10 ? 30 : kills <= 30 ? 20 : 10) * multiplier;
        ck_assert_int_eq(game.combo.multiplier, multiplier);
        ck_assert_int_eq(game.core.score - before, points);
        ck_assert_int_eq(trial.last[ASTRO_EVENT_KILL].value, points);
        ck_assert_int_eq(trial.seen[ASTRO_EVENT_MULTIPLIER], multiplier - 1);
        ck_assert_int_eq(trial.seen[ASTRO_EVENT_POINTS], imax(0, kills - 2));
    }
    ck_assert_int_eq(trial.last[ASTRO_EVENT_MULTIPLIER].value, 8);
}

TEST(the_combo_ends_132_ticks_after_its_last_kill_and_the_best_is_kept)
{
    begin_calm(1);
    for (int i = 0; i < 7; i++)
        shoot_an_alien();
    play(131, 0);
    ck_assert_int_eq(game.combo.multiplier, 3);
    play(1, 0);
    ck_assert(game.combo.multiplier == 1 && game.combo.kills == 0);
    for (int i = 0; i < 3; i++)
        shoot_an_alien();
    ck_assert(game.combo.multiplier == 2 && game.combo.best_multiplier == 3);
}

TEST(each_alien_gives_6_of_gauge_and_a_full_gauge_is_announced_once)
{
    begin_calm(1);
    for (int kills = 1; kills <= 20; kills++) {
        shoot_an_alien();
        assert_near(game.laser.gauge, imin(100, 6 * kills));
        ck_assert_int_eq(trial.seen[ASTRO_EVENT_LASER_READY], kills >= 17);
    }
}

static void reach(int64_t score)
{
    game.core.score = score - 500;
    game.ship.shield = true;
    catch_capsule(ASTRO_POWER_SHIELD);
}

TEST(extra_lives_come_at_10000_and_every_20000_after_up_to_five)
{
    static const int LIVES[][2] = {{9999, 3}, {10000, 4}, {29999, 4}, {30000, 5}, {50000, 5}};
    begin_calm(1);
    for (int i = 0; i < COUNT(LIVES); i++) {
        reach(LIVES[i][0]);
        ck_assert_int_eq(game.core.lives, LIVES[i][1]);
        ck_assert_int_eq(trial.seen[ASTRO_EVENT_EXTRA_LIFE], LIVES[i][1] - 3);
    }
    game.core.lives = 1;
    reach(69999);
    ck_assert_int_eq(game.core.lives, 1);
    reach(70000);
    ck_assert_int_eq(game.core.lives, 2);
}

TEST(the_saucer_is_first_due_10_to_20_seconds_into_a_wave)
{
    Spread due = {0};
    for (uint64_t seed = 0; seed < 1000; seed++) {
        begin(1, seed);
        spread_add(&due, game.saucer.due);
    }
    assert_uniform(&due, 600, 1200, 5);
}

static void call_the_saucer(int wave)
{
    begin_calm(wave);
    game.saucer.due = 2;
    play(1, 0);
    ck_assert(!game.saucer.present);
    play(1, 0);
}

TEST(the_saucer_crosses_from_either_side_at_90_and_returns_in_15_to_25_seconds)
{
    Spread headings = {0}, due = {0};
    for (int i = 0; i < 400; i++) {
        call_the_saucer(1);
        const int heading = game.saucer.heading;
        const Box box = astro_saucer_box(&game.saucer);
        ck_assert(box.x == (heading > 0 ? -32 : 480) && box.y == 66 && box.w == 32 && box.h == 14);
        play(341, 0);
        assert_near(game.saucer.x, box.x + heading * 511.5);
        play(1, 0);
        ck_assert(!game.saucer.present);
        spread_add(&headings, heading);
        spread_add(&due, game.saucer.due);
    }
    assert_uniform(&headings, -1, 1, 0.1);
    assert_uniform(&due, 900, 1500, 10);
}

TEST(the_saucer_comes_from_each_side_half_the_time)
{
    int from_the_left = 0;
    for (int i = 0; i < 4000; i++) {
        call_the_saucer(1);
        from_the_left += game.saucer.heading > 0;
    }
    assert_between(from_the_left, 1900, 2100);
}

TEST(the_saucer_never_comes_with_a_boss)
{
    call_the_saucer(5);
    ck_assert(!game.saucer.present);
}

TEST(the_saucer_pays_one_of_four_prizes_and_counts_for_combo_and_gauge)
{
    int prizes[601] = {0};
    for (int i = 0; i < 400; i++) {
        call_the_saucer(1);
        game.saucer.x = 200;
        game.combo = (AstroCombo){.kills = 2, .ticks = 10, .multiplier = 1};
        shoot(astro_saucer_box(&game.saucer));
        ck_assert(!game.saucer.present && game.saucer.due >= 900);
        ck_assert(game.combo.kills == 3 && game.laser.gauge == 15);
        ck_assert_int_eq(trial.last[ASTRO_EVENT_SAUCER_KILL].value, game.core.score);
        prizes[game.core.score]++;
    }
    ck_assert_int_eq(prizes[100] + prizes[200] + prizes[300] + prizes[600], 400);
    ck_assert(prizes[100] > 70 && prizes[200] > 70 && prizes[300] > 70 && prizes[600] > 70);
}
