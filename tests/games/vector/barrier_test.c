#include "games/vector/fixture.h"

enum { MIDDLE = 15, TOP = 596 };

static const double MIDDLE_X = 1024 / 5.0;

static VectorBarrier *const barrier = &game.barriers[0];

static int pieces(void)
{
    int count = 0;
    Polygon piece;
    for (int post = 0; vector_barrier_piece(barrier, &post, &piece);)
        count++;
    return count;
}

TEST(four_arches_stand_evenly_across_the_field)
{
    static const double FACES[][3] = {{0, 26, 64}, {7, 0, 64}, {9, 0, 52}, {11, 0, 40}};
    begin(1, 1);
    for (int i = 0; i < 4; i++) {
        const Box box = vector_barrier_box(i);
        assert_near(box_centre(box).x, MIDDLE_X * (i + 1));
        ck_assert(box.y == TOP && box.w == 120 && box.h == 64);
    }
    for (int i = 0; i < COUNT(FACES); i++) {
        const int post = (int)FACES[i][0];
        ck_assert(barrier->top[post] == FACES[i][1] && barrier->bottom[post] == FACES[i][2]);
        ck_assert(barrier->top[30 - post] == FACES[i][1]);
    }
    ck_assert_int_eq(pieces(), 1);
}

TEST_EACH(a_shot_of_either_side_bites_the_face_that_it_meets, 2)
{
    static const double DEPTHS[] = {0, 6, 13, 20, 20, 20, 13, 6, 0};
    const bool alien = _i;
    begin_calm(1);
    send(alien ? &game.enemy_shots : &game.shots, MIDDLE_X + 1.9, TOP + 20, alien ? 5 : -5);
    play(0, 1);
    ck_assert(game.shots.count + game.enemy_shots.count == 0);
    ck_assert_int_eq(trial.seen[VECTOR_EVENT_BARRIER_HIT], 1);
    for (int i = 0; i < COUNT(DEPTHS); i++) {
        assert_near(barrier->top[MIDDLE - 4 + i], alien ? DEPTHS[i] : 0);
        assert_near(barrier->bottom[MIDDLE - 4 + i], alien ? 40 : 40 - DEPTHS[i]);
    }
}

TEST(a_shot_within_the_box_but_outside_the_outline_flies_on)
{
    begin_calm(1);
    send(&game.shots, MIDDLE_X, TOP + 41, -5);
    send(&game.enemy_shots, MIDDLE_X - 56, TOP + 20, 5);
    play(0, 1);
    ck_assert(game.shots.count == 1 && game.enemy_shots.count == 1);
}

TEST(two_shots_cut_an_arch_in_two_and_the_third_gets_through)
{
    begin_calm(1);
    game.ship_x = MIDDLE_X;
    play(BUTTON_FIRE, 15);
    ck_assert_int_eq(pieces(), 1);
    play(BUTTON_FIRE, 30);
    ck_assert(pieces() == 2 && trial.seen[VECTOR_EVENT_BARRIER_HIT] == 2);
    ck_assert(game.shots.count == 1 && game.shots.at[0].at.y < TOP);
}

TEST(no_speed_lets_a_shot_through_a_sliver)
{
    static const double STEPS[] = {5, -700.0 / 60, 100, -100};
    for (int i = 0; i < COUNT(STEPS); i++) {
        begin_calm(1);
        for (int post = 0; post < VECTOR_POSTS; post++) {
            barrier->top[post] = 30;
            barrier->bottom[post] = post == MIDDLE ? 30.01 : 30;
        }
        send(STEPS[i] > 0 ? &game.enemy_shots : &game.shots, MIDDLE_X + 3, TOP + 30 + STEPS[i] / 2,
             STEPS[i]);
        play(0, 1);
        ck_assert_int_eq(game.shots.count + game.enemy_shots.count, 0);
        ck_assert_int_eq(pieces(), 0);
    }
}

TEST(shots_anywhere_wear_a_barrier_away_to_nothing)
{
    Rng rng = {1};
    begin_calm(1);
    for (int i = 0; i < 1000; i++) {
        const double x = MIDDLE_X + rng_range(&rng, -60, 60), step = i % 2 ? 80 : -80;
        vector_barriers_stop(&game, &(Shot){{x, TOP + 32 + step / 2}, {0, step}});
    }
    ck_assert(pieces() == 0 && vector_rules.audit(&game) == NULL);
    assert_near(game.barriers[1].top[0], 26);
}

TEST(an_alien_carves_a_barrier_to_its_own_underside)
{
    begin_calm(1);
    leave_one(2, MIDDLE_X, TOP - 25);
    play(0, 1);
    assert_near(barrier->top[MIDDLE + 3], 0);
    leave_one(2, MIDDLE_X, TOP - 5);
    play(0, 1);
    assert_near(barrier->top[MIDDLE], 5);      /* between its legs */
    assert_near(barrier->top[MIDDLE + 3], 20); /* under a foot */
    assert_near(barrier->top[MIDDLE - 4], 20);
    assert_near(barrier->top[MIDDLE + 6], 0);
}

TEST(the_top_row_carves_too)
{
    begin_calm(1);
    leave_one(0, MIDDLE_X, TOP - 14);
    play(0, 1);
    assert_near(barrier->top[MIDDLE], 10); /* under the squid's spike */
}

TEST(a_shot_that_only_reaches_the_top_face_or_an_end_is_stopped)
{
    begin_calm(1);
    ck_assert(vector_barriers_stop(&game, &(Shot){{MIDDLE_X, TOP}, {0, 5}}));
    const double right_end = vector_barrier_box(1).x + 120;
    ck_assert(vector_barriers_stop(&game, &(Shot){{nextafter(right_end, 0), TOP + 28}, {0, 5}}));
    ck_assert(!vector_barriers_stop(&game, &(Shot){{right_end + 0.1, TOP + 50}, {0, 5}}));
}

TEST(an_alien_that_has_passed_below_a_barrier_leaves_it_alone)
{
    begin_calm(1);
    leave_one(1, MIDDLE_X, TOP + 64 + 22);
    play(0, 1);
    assert_near(barrier->top[MIDDLE], 0);
}
