#include "games/classic/fixture.h"

TEST(a_level_opens_with_three_seconds_of_countdown)
{
    trial = trial_start(&classic_rules, &game, calm(1));
    for (int count = 3; count > 0; count--) {
        ck_assert(game.core.phase == PHASE_COUNTDOWN && classic_count(&game) == count);
        play(BUTTON_LEFT | BUTTON_FIRE, 49);
        ck_assert(game.core.phase == PHASE_COUNTDOWN && classic_count(&game) == count);
        ck_assert_int_eq(trial.last[CLASSIC_EVENT_COUNTDOWN].value, count);
        play(BUTTON_LEFT | BUTTON_FIRE, 1);
    }
    ck_assert(game.core.phase == PHASE_PLAY && trial.seen[CLASSIC_EVENT_GO] == 1);
    ck_assert(game.rockets.count == 0 && game.core.lives == 3);
    const Trace *trace = trial_trace(&trial);
    ck_assert(trace->ship.x == 200 && trace->ship.y == 300 && trace->enemies.count == 50);
    ck_assert(trace->enemies.at[0].x == 120 && trace->enemies.at[0].y == 0);
    ck_assert(trace->enemies.at[49].x == 300 && trace->enemies.at[49].y == 80);
}

TEST_EACH(the_fleet_glides_left_at_25k, 3)
{
    begin(calm(1 + 2 * _i));
    play(0, 50);
    assert_near(game.fleet.origin.x, 120 - 25 * (1.2 + 0.4 * _i));
}

TEST(at_an_edge_the_fleet_sinks_20_or_more_and_turns)
{
    begin(calm(1));
    play(0, 200);
    assert_near(game.fleet.origin.x, 0);
    play(0, 1);
    assert_near(game.fleet.origin.x, 0);
    assert_near(game.fleet.origin.y, 0);
    play(0, 34);
    assert_near(game.fleet.origin.x, 0);
    assert_near(game.fleet.origin.y, 20.4);
    play(0, 366 + 1 + 34 + 1);
    assert_near(game.fleet.origin.x, 365 * 0.6);
    assert_near(game.fleet.origin.y, 40.8);
}

TEST(only_living_invaders_turn_the_fleet)
{
    begin(calm(1));
    for (int rank = 0; rank < 5; rank++)
        fleet_set(&game.fleet, (Slot){0, rank}, false);
    play(0, 240);
    assert_near(game.fleet.origin.x, 120 - 233 * 0.6);
}

TEST(the_game_is_lost_when_a_centre_would_pass_300)
{
    begin(calm(1));
    leave_one_at(0, 299.4);
    game.fleet_speed = 30;
    play(0, 2);
    ck_assert_int_eq(game.core.phase, PHASE_PLAY);
    play(0, 1);
    ck_assert(game.core.phase == PHASE_OVER && game.core.lives == 0);
    ck_assert_int_eq(trial.seen[CLASSIC_EVENT_LOST], 1);
    assert_near(game.fleet.origin.y, 300);
}

static const struct {
    Vec at;
    bool touches;
} CONTACTS[] = {{{181.5, 290}, true}, {{181, 290}, false},  {{218.5, 290}, true},
                {{219, 290}, false},  {{200, 285.5}, true}, {{200, 285}, false}};

TEST_EACH(an_invader_that_overlaps_the_ship_ends_the_game, COUNT(CONTACTS))
{
    begin(calm(1));
    leave_one_at(CONTACTS[_i].at.x, CONTACTS[_i].at.y);
    play(0, 1);
    ck_assert_int_eq(core_ended(&game.core), CONTACTS[_i].touches);
}

TEST(the_ship_moves_at_120_between_0_and_400)
{
    begin(calm(1));
    play(BUTTON_LEFT, 50);
    assert_near(game.ship_x, 80);
    trial_play(&trial, (Input){.pointing = true, .x = 300}, 10);
    assert_near(game.ship_x, 104);
    play(BUTTON_LEFT, 50);
    assert_near(game.ship_x, 0);
    play(BUTTON_RIGHT, 200);
    assert_near(game.ship_x, 400);
}

TEST(rockets_start_12_above_the_ship_and_climb_at_120_every_26_ticks)
{
    begin(calm(1));
    play(BUTTON_FIRE, 26);
    ck_assert_int_eq(trial_trace(&trial)->shots.count, 1);
    assert_near(game.rockets.at[0].at.x, 200);
    assert_near(game.rockets.at[0].at.y, 288 - 26 * 2.4);
    play(BUTTON_FIRE, 1);
    ck_assert_int_eq(trial.seen[CLASSIC_EVENT_SHOT], 2);
}

/* From the centre, in halves of a box's size. */
static const struct {
    Vec off;
    bool hits;
} POINTS[] = {{{-1, -1}, true},   {{1, 1}, true},      {{-1.01, 0}, false},
              {{1.01, 0}, false}, {{0, -1.01}, false}, {{0, 1.01}, false}};

TEST_EACH(a_rocket_in_an_invaders_box_kills_it_for_5, COUNT(POINTS))
{
    begin(calm(1));
    game.fleet_speed = 0;
    place(&game.rockets, 140 + 9 * POINTS[_i].off.x, 80 + 7 * POINTS[_i].off.y);
    play(0, 1);
    ck_assert_int_eq(game.core.score, POINTS[_i].hits ? 5 : 0);
    ck_assert_int_eq(fleet_has(&game.fleet, (Slot){1, 4}), !POINTS[_i].hits);
    ck_assert_int_eq(game.rockets.count, !POINTS[_i].hits);
}

TEST_EACH(a_bomb_in_the_ships_box_costs_a_life, COUNT(POINTS))
{
    begin(calm(1));
    place(&game.bombs, 200 + 10 * POINTS[_i].off.x, 300 + 8 * POINTS[_i].off.y);
    play(0, 1);
    ck_assert_int_eq(game.core.lives, 3 - POINTS[_i].hits);
    ck_assert_int_eq(trial_trace(&trial)->enemy_shots.count, !POINTS[_i].hits);
}

TEST(a_bomb_cannot_jump_over_the_ship)
{
    begin(calm(1));
    shots_add(&game.bombs, (Shot){{200, 290}, {0, 100}});
    shots_add(&game.bombs, (Shot){{200, 307}, {0, 2}});
    play(0, 1);
    ck_assert_int_eq(trial.seen[CLASSIC_EVENT_HIT], 1);
}

TEST(shots_end_20_beyond_the_area)
{
    begin(calm(1));
    for (int beyond = 20; beyond <= 21; beyond++) {
        place(&game.rockets, 10, -beyond);
        place(&game.bombs, 10, 300 + beyond);
    }
    play(0, 1);
    ck_assert(game.rockets.count == 1 && game.bombs.count == 1);
}

TEST_EACH(the_lowest_invader_of_each_file_drops_bombs_by_chance, 2)
{
    enum { TICKS = 400000 };
    const double k = _i ? 3 : 1.2;
    Setup setup = rules_setup(&classic_rules, 1);
    setup.wave = _i ? 10 : 1;
    begin(setup);
    game.fleet_speed = 0;
    fleet_set(&game.fleet, (Slot){0, 4}, false);
    for (int rank = 0; rank < 5; rank++)
        fleet_set(&game.fleet, (Slot){9, rank}, false);
    int bombs = 0, wrong = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        play(0, 1);
        for (; game.bombs.count > 0; bombs++) {
            const Shot *bomb = &game.bombs.at[--game.bombs.count];
            wrong += bomb->at.y != (bomb->at.x == 120 ? 67 : 87) || bomb->at.x == 300 ||
                     fabs(bomb->velocity.y - k) > 1e-9;
        }
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert_double_eq_tol(bombs / (9 * TICKS * 0.05 * k / 50), 1, 0.04);
}

TEST(clearing_a_level_pays_50_times_its_number_and_starts_afresh)
{
    begin(calm(3));
    play(BUTTON_LEFT | BUTTON_FIRE, 5);
    game.core.lives = 2;
    leave_one_at(100, 100);
    game.sinking = true;
    game.sunk = 5;
    place(&game.rockets, 100, 100);
    place(&game.bombs, 10, 10);
    play(0, 1);
    ck_assert(game.core.score == 155 && trial.last[CLASSIC_EVENT_CLEAR].value == 150);
    const Classic cleared = game;

    trial = trial_start(&classic_rules, &game, calm(4));
    ck_assert(cleared.core.phase == PHASE_COUNTDOWN && cleared.core.lives == 2);
    game.core = cleared.core;
    ck_assert(rules_hash(&classic_rules, &game) == rules_hash(&classic_rules, &cleared));
}

TEST_EACH(a_loss_wins_over_a_clear, 2)
{
    begin(calm(1));
    leave_one_at(50, 300);
    place(&game.rockets, 50, 300);
    if (_i) {
        game.sinking = true;
        game.fleet_speed = 30;
    } else {
        for (int i = 0; i < 4; i++)
            place(&game.bombs, 200, 300);
    }
    play(0, 1);
    ck_assert(game.core.phase == PHASE_OVER && game.core.score == 5 && game.core.lives == 0);
}

TEST_EACH(the_autopilot_clears_eight_levels, 3)
{
    begin(rules_setup(&classic_rules, (uint64_t)_i));
    trial_fly(&trial, classic_pilot, 15000);
    ck_assert_int_gt(game.core.wave, 8);
}

TEST(the_hash_and_the_audit_cover_the_state)
{
    begin(calm(1));
    assert_audited(trial, int, game.core.lives, 0);
    assert_audited(trial, int, game.countdown, 1);
    assert_audited(trial, double, game.ship_x, 401);
    assert_audited(trial, int, game.rockets.count, SHOTS_MAX);
    assert_audited(trial, int, game.fleet.count, 0);
    assert_audited(trial, double, game.fleet.origin.y, 221);
    assert_hashed(trial, game.settings[CLASSIC_POINTS_PER_INVADER]++);
    assert_hashed(trial, game.countdown++);
    assert_hashed(trial, game.fleet.origin.x++);
    assert_hashed(trial, game.fleet_speed++);
    assert_hashed(trial, game.sinking = true);
    assert_hashed(trial, game.sunk++);
    assert_hashed(trial, game.ship_x++);
    assert_hashed(trial, game.reload++);
    assert_hashed(trial, place(&game.rockets, 1, 1));
    assert_hashed(trial, place(&game.bombs, 1, 1));
}
