#include "games/arena/fixture.h"

/* One try at spawning among so many enemies. The new enemy, or NULL. */
static const ArenaEnemy *try_spawn(int count)
{
    game.enemy_count = count;
    arena_spawn(&game);
    return game.enemy_count > count ? &game.enemies[count] : NULL;
}

static bool on_side_wall(const ArenaEnemy *enemy)
{
    return enemy->body.at.x == 22 || enemy->body.at.x == 1280 - 22;
}

/* The chances once the coin has picked that kind of wall. */
static const struct {
    int count, score;
    double side, end;
} CHANCES[] = {
    {0, 0, 1, 1},
    {1, 0, 1, 0.02},
    {3, 0, 1, 0.02 / 3},
    {4, 0, 0.005 / 3, 0.005},
    {24, 175, (0.25 + 0.02 / 24) / 3, 1},
    {25, 175, 0.2508 / 3, 0.2508},
    {63, 2100, 1, 1},
    {64, 2100, 0, 0},
};

TEST_EACH(spawning_follows_the_count_and_the_score, COUNT(CHANCES))
{
    enum { TRIES = 400000 };
    begin();
    game.core.score = CHANCES[_i].score;
    int spawned[2] = {0};
    for (int i = 0; i < TRIES; i++) {
        const ArenaEnemy *enemy = try_spawn(CHANCES[_i].count);
        if (enemy)
            spawned[on_side_wall(enemy)]++;
    }
    for (int side = 0; side < 2; side++) {
        const double expected = TRIES / 2.0 * (side ? CHANCES[_i].side : CHANCES[_i].end);
        ck_assert_double_le(fabs(spawned[side] - expected), 4 * sqrt(expected));
    }
}

TEST_EACH(enemies_appear_red_just_inside_any_wall_and_clear_of_the_tank, 3)
{
    begin();
    game.tank.at = ((Vec[]){{640, 360}, {36, 36}, {1244, 684}})[_i];
    int walls[4] = {0}, wrong = 0;
    double nearest = DBL_MAX;
    for (int i = 0; i < 8000; i++) {
        const ArenaEnemy *enemy = try_spawn(0);
        const Vec at = enemy->body.at, apart = vec_sub(at, game.tank.at);
        const bool side = on_side_wall(enemy);
        wrong += enemy->colour != ARENA_RED || !box_holds(arena_room(22), at) ||
                 !(side || at.y == 22 || at.y == 720 - 22);
        walls[side ? at.x > 640 : 2 + (at.y > 360)]++;
        nearest = num_min(nearest, fabs(side ? apart.y : apart.x));
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert(nearest >= 36 + 22 + 20 && nearest < 36 + 22 + 21);
    for (int wall = 0; wall < 4; wall++)
        ck_assert(walls[wall] > 1850 && walls[wall] < 2150);
}

TEST_EACH(enemies_get_faster_with_the_score, 2)
{
    begin();
    game.core.score = _i ? 7000 : 0;
    Vec low = {0, 0}, high = {0, 0};
    for (int i = 0; i < 10000; i++) {
        const Vec velocity = try_spawn(0)->body.velocity;
        low = (Vec){num_min(low.x, velocity.x), num_min(low.y, velocity.y)};
        high = (Vec){num_max(high.x, velocity.x), num_max(high.y, velocity.y)};
    }
    const double most = (10 * _i + 10) * 0.5 * 1280 / 1100;
    const double ends[] = {-low.x, -low.y, high.x, high.y};
    for (int i = 0; i < COUNT(ends); i++)
        ck_assert(ends[i] <= most && ends[i] > most * 0.998);
}

TEST(enemies_fly_straight_and_reflect)
{
    begin();
    place_enemy(25, 696, ARENA_RED)->body.velocity = (Vec){-5, 3};
    idle(2);
    const ArenaBody *body = &game.enemies[0].body;
    assert_near(body->at.x, 24 + 5);
    assert_near(body->at.y, 697 - 3);
}

TEST(an_enemy_that_only_touches_a_wall_flies_on_along_it)
{
    begin();
    place_enemy(22, 100, ARENA_RED)->body.velocity = (Vec){0, 3};
    place_enemy(100, 698, ARENA_RED)->body.velocity = (Vec){3, 0};
    idle(1);
    ck_assert(game.enemies[0].body.at.x == 22 && game.enemies[0].body.at.y == 103);
    ck_assert(game.enemies[1].body.at.x == 103 && game.enemies[1].body.at.y == 698);
}

TEST(an_enemy_picks_a_colour_every_1_to_11_seconds)
{
    enum { PICKS = 100000 };
    begin();
    int picked[ARENA_COLOUR_COUNT] = {0}, shortest = PLACED, longest = 0;
    ArenaEnemy *enemy = place_enemy(100, 100, ARENA_PURPLE);
    enemy->recolour = 2;
    arena_move_enemies(&game);
    ck_assert(enemy->colour == ARENA_PURPLE && enemy->recolour == 1);
    for (int i = 0; i < PICKS; i++) {
        enemy->recolour = 1;
        arena_move_enemies(&game);
        picked[enemy->colour]++;
        shortest = imin(shortest, enemy->recolour);
        longest = imax(longest, enemy->recolour);
    }
    ck_assert(shortest == 51 && longest == 550);
    ck_assert_double_eq_tol(picked[ARENA_RED], 0.5 * PICKS, 0.01 * PICKS);
    ck_assert_double_eq_tol(picked[ARENA_PURPLE], 0.1 * PICKS, 0.01 * PICKS);
    ck_assert_int_gt(try_spawn(0)->recolour, 50);
}

TEST(the_score_of_two_days_play_breaks_nothing)
{
    begin();
    game.core.score = INT64_C(10) * 50 * 48 * 3600;
    game.core.lives = PLACED;
    trial_fly(&trial, arena_pilot, 2000);
    ck_assert_int_eq(game.core.ticks, 2000);
}
