#include "games/astro/stage.h"

enum { SAMPLES = 2000 };

/* Runs a timer out on an empty sky, with the formation put back afterwards. */
static const Shot *fire(int *timer)
{
    const Fleet fleet = game.fleet;
    game.enemy_shots.count = 0;
    *timer = 1;
    play(1, 0);
    game.fleet = fleet;
    return &game.enemy_shots.at[0];
}

static const struct {
    int wave;
    double base;
    int cap, aimed_percent;
} TABLE[] = {
    {1, 1.15, 3, 0},    {6, 0.80, 7, 15},   {13, 0.31, 9, 33},
    {20, 0.25, 10, 50}, {30, 0.18, 12, 50}, {999, 0.18, 12, 50},
};

TEST_EACH(enemy_fire_follows_its_table, COUNT(TABLE))
{
    const int wave = TABLE[_i].wave;
    ck_assert_double_eq_tol(astro_fire_seconds(wave), TABLE[_i].base, 0.005);
    ck_assert_int_eq(astro_enemy_shot_cap(wave), TABLE[_i].cap);
    ck_assert_double_eq_tol(100 * astro_aimed_share(wave - 6), TABLE[_i].aimed_percent, 0.51);

    Spread waits = {0}, aimed = {0};
    begin_calm(1);
    game.core.wave = wave;
    for (int i = 0; i < SAMPLES; i++) {
        spread_add(&aimed, fire(&game.fire_timer)->kind == ASTRO_SHOT_AIMED);
        spread_add(&waits, game.fire_timer);
    }
    assert_uniform(&waits, 30 * TABLE[_i].base, 90 * TABLE[_i].base, 1.2);
    ck_assert_double_eq_tol(100 * aimed.mean, TABLE[_i].aimed_percent, 3);
}

TEST(the_curves_of_enemy_fire_bend_on_the_right_waves)
{
    static const int CAPS[][2] = {{4, 6}, {5, 7}, {8, 7}, {9, 8}, {24, 11}, {25, 12}};
    for (int i = 0; i < COUNT(CAPS); i++)
        ck_assert_int_eq(astro_enemy_shot_cap(CAPS[i][0]), CAPS[i][1]);
    assert_near(astro_fire_seconds(14), 0.293);
    assert_near(astro_aimed_share(-1), 0);
    assert_near(astro_aimed_share(1), 0.175);
}

TEST(fewer_aliens_fire_sooner)
{
    Spread waits = {0};
    begin_calm(1);
    keep_aliens(10);
    for (int i = 0; i < SAMPLES; i++) {
        fire(&game.fire_timer);
        spread_add(&waits, game.fire_timer);
    }
    assert_uniform(&waits, 69 * 0.64 * 0.5, 69 * 0.64 * 1.5, 1.2);
}

TEST(at_the_cap_the_timer_restarts_without_a_shot)
{
    begin_calm(1);
    place_enemy_shot(10, 300);
    place_enemy_shot(10, 300);
    for (int i = 0; i < 2; i++) {
        game.fire_timer = 1;
        play(1, 0);
        ck_assert(game.enemy_shots.count == 3 && game.fire_timer > 30);
    }
}

TEST(shots_leave_the_foot_of_the_lowest_alien_of_an_evenly_picked_column)
{
    Spread from_tall_column = {0};
    begin_calm(1);
    keep_aliens(2);
    fleet_set(&game.fleet, (Slot){1, 2}, true);
    fleet_set(&game.fleet, (Slot){1, 3}, true);
    for (int i = 0; i < SAMPLES; i++) {
        const Shot *shot = fire(&game.fire_timer);
        const Box box = astro_enemy_shot_box(shot);
        const bool tall = shot->at.x > 100;
        ck_assert(box.w == 3 && box.h == 9 && shot->velocity.x == 0);
        assert_near(shot->at.x, (tall ? 114 : 78) + astro_formation_speed(1, 4) / 60);
        assert_near(box.y - shot->velocity.y, tall ? 202 : 112);
        spread_add(&from_tall_column, tall);
    }
    ck_assert_double_eq_tol(from_tall_column.mean, 0.5, 0.04);
}

TEST(shots_fall_faster_each_wave_up_to_330)
{
    static const int SPEEDS[][2] = {{1, 164}, {12, 318}, {13, 330}, {99, 330}};
    for (int i = 0; i < COUNT(SPEEDS); i++) {
        Spread speeds = {0};
        begin_calm(SPEEDS[i][0]);
        for (int sample = 0; sample < SAMPLES; sample++)
            spread_add(&speeds, 60 * fire(&game.fire_timer)->velocity.y);
        assert_uniform(&speeds, 0.9 * SPEEDS[i][1], 1.1 * SPEEDS[i][1], 0.4);
    }
}

static Vec aimed_from(double x, double y)
{
    begin_calm(6);
    astro_enemy_shoot_aimed(&game, (Vec){x, y});
    return vec_scale(game.enemy_shots.at[0].velocity, 60);
}

TEST(an_aimed_shot_heads_for_the_ship_at_up_to_110_sideways)
{
    const Vec far = aimed_from(200, 180), near = aimed_from(246, 560);
    assert_near(far.x / far.y, 0.1);
    assert_near(near.x / near.y, -0.1);
    assert_near(aimed_from(10, 400).x, 110);
    assert_near(aimed_from(470, 400).x, -110);
}

TEST(an_enemy_shot_ends_at_the_ground_or_20_past_a_side)
{
    begin_calm(1);
    place_enemy_shot(100, 609.4);
    place_enemy_shot(-18.5, 300);
    place_enemy_shot(501.5, 300);
    play(1, 0);
    ck_assert_int_eq(game.enemy_shots.count, 3);
    game.enemy_shots.at[0].at.y = 609.5;
    game.enemy_shots.at[1].at.x -= 0.1;
    game.enemy_shots.at[2].at.x += 0.1;
    play(1, 0);
    ck_assert(game.enemy_shots.count == 0 && trial.seen[ASTRO_EVENT_GROUND_HIT] == 1);
}

TEST(from_wave_16_one_shooter_fires_a_volley_of_three)
{
    begin_calm(14);
    game.core.wave = 15;
    fire(&game.volley_timer);
    ck_assert_int_eq(game.enemy_shots.count, 0);

    begin_calm(16);
    const Shot *shots = fire(&game.volley_timer);
    ck_assert_int_eq(game.enemy_shots.count, 3);
    for (int i = 0; i < 3; i++) {
        assert_near(shots[i].velocity.x * 60, 70 * (i - 1));
        assert_near(shots[i].at.x - shots[i].velocity.x, shots[1].at.x);
        assert_between(shots[i].velocity.y * 60, 297, 363);
    }
}

TEST(the_shots_of_a_volley_each_draw_a_speed_but_shared_one_in_revision_1)
{
    for (int revision = 1; revision <= 2; revision++) {
        with_revision(revision);
        begin_calm(16);
        const Shot *shots = fire(&game.volley_timer);
        for (int i = 0; i < 3; i++)
            ck_assert_int_eq(shots[i].velocity.y == shots[(i + 1) % 3].velocity.y, revision == 1);
    }
}

TEST(a_volley_needs_room_for_all_three)
{
    for (int flying = 6; flying <= 7; flying++) {
        begin_calm(16);
        for (int i = 0; i < flying; i++)
            place_enemy_shot(10, 400);
        game.volley_timer = 1;
        play(1, 0);
        ck_assert_int_eq(game.enemy_shots.count, flying == 6 ? 9 : 7);
    }
}

TEST(volleys_come_sooner_each_wave_down_to_two_and_a_half_seconds)
{
    static const int TICKS[][2] = {{16, 360}, {22, 270}, {31, 150}};
    for (int i = 0; i < COUNT(TICKS); i++) {
        Spread waits = {0};
        begin_calm(TICKS[i][0]);
        for (int sample = 0; sample < SAMPLES; sample++) {
            fire(&game.volley_timer);
            spread_add(&waits, game.volley_timer);
        }
        assert_uniform(&waits, 0.8 * TICKS[i][1], 1.2 * TICKS[i][1], 1.5);
    }
}

TEST(nobody_fires_from_an_empty_formation)
{
    begin_calm(16);
    keep_aliens(1);
    game.flight_timer = game.fire_timer = game.volley_timer = 1;
    play(1, 0);
    ck_assert_int_eq(game.enemy_shots.count, 0);
}
