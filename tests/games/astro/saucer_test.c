#include "games/astro/stage.h"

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

static const struct {
    int revision, wave;
    double top, speed, soonest, latest;
} CROSSINGS[] = {{2, 1, 62, 100, 14, 26},
                 {2, 9, 62, 140, 14, 26},
                 {2, 12, 62, 150, 14, 26},
                 {1, 12, 66, 90, 15, 25}};

TEST_EACH(the_saucer_crosses_from_either_side_and_is_then_due_again, COUNT(CROSSINGS))
{
    Spread headings = {0}, due = {0};
    with_revision(CROSSINGS[_i].revision);
    for (int i = 0; i < 400; i++) {
        call_the_saucer(CROSSINGS[_i].wave);
        const int heading = game.saucer.heading;
        const Box box = astro_saucer_box(&game);
        ck_assert(box.x == (heading > 0 ? -32 : 480) && box.y == CROSSINGS[_i].top && box.w == 32 &&
                  box.h == 14);
        const int ticks = (int)(512 * 60 / CROSSINGS[_i].speed);
        play(ticks, 0);
        assert_near(game.saucer.x, box.x + heading * CROSSINGS[_i].speed * ticks / 60);
        play(1, 0);
        ck_assert(!game.saucer.present);
        spread_add(&headings, heading);
        spread_add(&due, game.saucer.due);
    }
    assert_uniform(&headings, -1, 1, 0.1);
    assert_uniform(&due, 60 * CROSSINGS[_i].soonest, 60 * CROSSINGS[_i].latest, 12);
}

TEST(the_saucer_stays_away_from_the_last_four_aliens_but_not_in_revision_1)
{
    for (int revision = 1; revision <= 2; revision++) {
        for (int alive = 4; alive <= 5; alive++) {
            with_revision(revision);
            begin_calm(1);
            keep_aliens(alive);
            game.saucer.due = 1;
            play(10, 0);
            ck_assert_int_eq(game.saucer.present, alive == 5 || revision == 1);
        }
    }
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

static const struct {
    int revision;
    double chances[4];
    bool counts_for_the_combo;
} PRIZES[] = {{2, {0.4, 0.3, 0.2, 0.1}, false}, {1, {0.25, 0.25, 0.25, 0.25}, true}};

TEST_EACH(the_saucer_gives_gauge_and_one_of_four_prizes_times_the_multiplier, COUNT(PRIZES))
{
    enum { SAMPLES = 3000 };
    static const int WORTH[] = {50, 100, 150, 300};
    int paid[601] = {0};
    with_revision(PRIZES[_i].revision);
    for (int i = 0; i < SAMPLES; i++) {
        call_the_saucer(1);
        game.saucer.x = 200;
        game.combo = (AstroCombo){.kills = 3, .ticks = 10, .multiplier = 2};
        shoot(astro_saucer_box(&game));
        ck_assert(!game.saucer.present && game.saucer.due >= 840 && ship->laser.gauge == 15 &&
                  trial.last[ASTRO_EVENT_SAUCER_KILL].value == game.core.score);
        paid[game.core.score]++;
    }
    ck_assert_int_eq(game.combo.kills, 3 + PRIZES[_i].counts_for_the_combo);
    ck_assert_int_eq(game.combo.ticks > 10, PRIZES[_i].counts_for_the_combo);
    ck_assert_int_eq(paid[100] + paid[200] + paid[300] + paid[600], SAMPLES);
    for (int i = 0; i < COUNT(WORTH); i++)
        ck_assert_double_eq_tol((double)paid[2 * WORTH[i]] / SAMPLES, PRIZES[_i].chances[i], 0.025);
}
