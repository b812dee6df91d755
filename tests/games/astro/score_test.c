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
        assert_near(ship->laser.gauge, imin(100, 6 * kills));
        ck_assert_int_eq(trial.seen[ASTRO_EVENT_LASER_READY], kills >= 17);
    }
}

static void reach(int64_t score)
{
    game.core.score = score - 500;
    ship->shield = true;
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
