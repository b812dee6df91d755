#include "games/march/state.h"
#include "support/trial.h"

static March game;
static Trial trial;

static void begin(int wave)
{
    Setup setup = rules_setup(&march_rules, 1);
    setup.wave = wave;
    trial = trial_start(&march_rules, &game, setup);
}

/* With each bomb taken away before it can hit. */
static void play(uint8_t buttons, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        trial_play(&trial, (Input){buttons}, 1);
        game.bombs.count = 0;
    }
}

static void remove_column(int column)
{
    for (int row = 0; row < 4; row++)
        fleet_set(&game.fleet, (Slot){column, row}, false);
}

/* Leaves the first few, counting from the top left. */
static void leave_alive(int count)
{
    for (Slot slot = FLEET_START; fleet_next(&game.fleet, &slot);)
        fleet_set(&game.fleet, slot, count-- > 0);
}

/* A bullet whose tip gets here on the next tick. */
static void shoot_at(double x, double y)
{
    shots_add(&game.bullets, (Shot){{x, y + 8 + 5}, {0, -8}});
}

static void bomb_at(double x, double y)
{
    shots_add(&game.bombs, (Shot){{x, y - 3}, {0, 3}});
}

TEST(the_fleet_starts_as_eight_columns_of_four)
{
    begin(1);
    const Trace *trace = trial_trace(&trial);
    ck_assert_int_eq(trace->enemies.count, 32);
    for (int i = 0; i < 32; i++) {
        const int column = i % 8, above_bottom = 3 - i / 8;
        assert_near(trace->enemies.at[i].x, 40 + 45 * column + 14);
        assert_near(trace->enemies.at[i].y, 164 - 38 * above_bottom + 10);
    }
    ck_assert(trace->ship.x == 220 && game.core.lives == 3 && march_rules.hz == 60);
}

static const struct {
    int without, wait, steps, ticks;
} LANDINGS[] = {{-1, 40, 89, 3560}, {7, 35, 141, 4935}, {0, 35, 125, 4375}, {3, 35, 89, 3115}};

TEST_EACH(the_fleet_lands_on_time, COUNT(LANDINGS))
{
    begin(1);
    if (LANDINGS[_i].without >= 0)
        remove_column(LANDINGS[_i].without);
    ck_assert_int_eq(march_wait(&game), LANDINGS[_i].wait);
    int steps = 0;
    while (!core_ended(&game.core)) {
        play(0, 1);
        steps += game.waited == 0;
    }
    ck_assert_int_eq(steps, LANDINGS[_i].steps);
    ck_assert_int_eq(game.core.ticks, LANDINGS[_i].ticks);
    ck_assert(game.core.phase == PHASE_OVER && game.core.lives == 0);
    assert_near(march_alien_box(&game.fleet, (Slot){1, 3}).y, 164 + 13 * 20);
    /* Each of the 13 turns has one silent step. */
    ck_assert_int_eq(trial.seen[MARCH_EVENT_STEP], steps - 13);
    ck_assert_int_eq(trial.seen[MARCH_EVENT_LOST], 1);
}

static const struct {
    int wave, alive, wait;
} WAITS[] = {{1, 16, 21}, {1, 2, 4}, {3, 32, 36}, {1, 8, 12}, {2, 24, 29}, {3, 1, 4}, {1, 3, 6}};

TEST_EACH(the_wait_follows_the_living_and_the_wave, COUNT(WAITS))
{
    begin(WAITS[_i].wave);
    leave_alive(WAITS[_i].alive);
    play(0, WAITS[_i].wait - 1);
    assert_near(game.fleet.origin.x, 54);
    play(0, 1);
    assert_near(game.fleet.origin.x, 66);
    ck_assert_int_eq(trial.last[MARCH_EVENT_STEP].value, WAITS[_i].wait % 4);
}

TEST(kills_shorten_the_wait_that_is_running)
{
    begin(1);
    play(0, 30);
    leave_alive(16);
    play(0, 1);
    ck_assert_int_eq(trial.seen[MARCH_EVENT_STEP], 1);
}

TEST(a_step_may_reach_an_edge_but_not_pass_it)
{
    static const struct {
        int heading, first_left_edge;
        MarchStep step;
    } CASES[] = {{-1, 28, MARCH_STEP_SIDEWAYS},
                 {-1, 27, MARCH_STEP_BLOCKED},
                 {1, 384 - 7 * 45, MARCH_STEP_SIDEWAYS},
                 {1, 385 - 7 * 45, MARCH_STEP_BLOCKED}};
    for (int i = 0; i < COUNT(CASES); i++) {
        begin(1);
        game.fleet.heading = CASES[i].heading;
        game.fleet.origin.x = CASES[i].first_left_edge + 14;
        ck_assert_int_eq(march_step(&game.fleet, false), CASES[i].step);
    }
}

TEST(a_blocked_fleet_drops_next_even_if_the_way_has_cleared)
{
    begin(1);
    play(0, 4 * 40);
    remove_column(7);
    play(0, 35);
    ck_assert(game.fleet.origin.x == 54 + 36 && game.fleet.origin.y == 80);
    ck_assert_int_eq(game.fleet.heading, -1);
}

TEST_EACH(a_foot_at_434_has_landed, 2)
{
    begin(1);
    leave_alive(8);
    game.fleet.origin.y = 423 + _i;
    play(0, 1);
    ck_assert_int_eq(core_ended(&game.core), _i);
}

TEST_EACH(rows_pay_40_30_20_10, 4)
{
    begin(1);
    shoot_at(54, 60 + 38 * _i);
    play(0, 1);
    ck_assert_int_eq(game.core.score, 40 - 10 * _i);
    ck_assert_int_eq(trial.last[MARCH_EVENT_KILL].value, 40 - 10 * _i);
    ck_assert(!fleet_has(&game.fleet, (Slot){0, _i}) && game.bullets.count == 0);
}

TEST(only_the_tip_of_a_bullet_kills)
{
    static const Vec HITS[] = {{40.5, 170}, {67.5, 170}, {50, 183.5}, {50, 164.5}};
    static const Vec MISSES[] = {{40, 170}, {68, 170}, {50, 184}, {50, 164}};
    for (int i = 0; i < COUNT(HITS); i++) {
        begin(1);
        shoot_at(MISSES[i].x, MISSES[i].y);
        play(0, 1);
        ck_assert_int_eq(game.fleet.count, 32);
        game.bullets.count = 0;
        shoot_at(HITS[i].x, HITS[i].y);
        play(0, 1);
        ck_assert_int_eq(game.fleet.count, 31);
    }
}

TEST(the_ship_moves_5_a_tick_between_17_and_423)
{
    begin(1);
    play(BUTTON_LEFT, 2);
    play(BUTTON_LEFT | BUTTON_RIGHT, 2);
    assert_near(game.ship_x, 210);
    trial_play(&trial, (Input){.pointing = true, .x = 300}, 3);
    assert_near(game.ship_x, 225);
    play(BUTTON_LEFT, 50);
    assert_near(game.ship_x, 17);
    play(BUTTON_RIGHT, 90);
    assert_near(game.ship_x, 423);
}

TEST(held_fire_repeats_every_12_ticks_up_to_three_bullets)
{
    begin(1);
    game.ship_x = 17;
    play(BUTTON_FIRE, 12);
    ck_assert_int_eq(trial_trace(&trial)->shots.count, 1);
    assert_near(march_bullet_tip(&game.bullets.at[0]).y, 446 - 12 * 8);
    play(BUTTON_FIRE, 1);
    ck_assert_int_eq(game.bullets.count, 2);
    /* The first leaves the field on tick 56. */
    play(BUTTON_FIRE, 56 - 13);
    ck_assert_int_eq(trial.seen[MARCH_EVENT_SHOT], 3);
    play(BUTTON_FIRE, 1);
    ck_assert_int_eq(trial.seen[MARCH_EVENT_SHOT], 4);
}

TEST_EACH(bombs_start_by_chance_from_the_lowest_aliens, 3)
{
    enum { TICKS = 200000 };
    const int wave = _i + 1;
    begin(wave);
    leave_alive(9);
    int from_first_column = 0, misplaced = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        game.waited = game.bombs.count = 0;
        trial_play(&trial, (Input){0}, 1);
        if (game.bombs.count == 0)
            continue;
        const bool first = game.bombs.at[0].at.x == 54;
        from_first_column += first;
        misplaced += fabs(game.bombs.at[0].at.y - (70 + 38 * first + 3 + 0.4 * _i)) > 1e-9;
    }
    const double bombs = trial.seen[MARCH_EVENT_BOMB];
    ck_assert_int_eq(misplaced, 0);
    ck_assert_double_eq_tol(bombs / TICKS, 0.014 + 0.006 * wave, 0.0009);
    ck_assert_double_eq_tol(from_first_column / bombs, 1.0 / 8, 0.02);
}

static const struct {
    Vec at;
    bool hits;
} BOMBS[] = {{{203, 440}, true},    {{237, 460}, true},    {{202.5, 450}, false},
             {{237.5, 450}, false}, {{220, 439.5}, false}, {{220, 460.5}, false}};

TEST_EACH(only_the_centre_of_a_bomb_hits, COUNT(BOMBS))
{
    begin(1);
    bomb_at(BOMBS[_i].at.x, BOMBS[_i].at.y);
    trial_play(&trial, (Input){0}, 1);
    ck_assert_int_eq(game.core.lives, 3 - BOMBS[_i].hits);
    ck_assert_int_eq(trial_trace(&trial)->enemy_shots.count, !BOMBS[_i].hits);
}

TEST(bombs_pass_through_bullets_and_end_below_the_field)
{
    begin(1);
    bomb_at(100, 300);
    shoot_at(100, 300);
    bomb_at(100, 480);
    bomb_at(100, 481);
    trial_play(&trial, (Input){0}, 1);
    ck_assert(game.bombs.count == 2 && game.bullets.count == 1);
}

TEST(every_hit_costs_a_life_and_the_last_outweighs_a_clear)
{
    begin(3);
    bomb_at(220, 450);
    play(0, 1);
    for (int i = 0; i < 3; i++)
        bomb_at(220, 450);
    leave_alive(1);
    shoot_at(54, 60);
    play(0, 1);
    ck_assert(game.core.lives == 0 && game.core.phase == PHASE_OVER && game.fleet.count == 0);
    ck_assert_int_eq(trial.seen[MARCH_EVENT_HIT], 4);
}

TEST(a_new_wave_clears_the_shots_keeps_the_lives_and_waits_in_full)
{
    begin(1);
    game.core.lives = 2;
    game.blocked = true;
    leave_alive(1);
    shoot_at(54, 60);
    shoot_at(300, 300);
    bomb_at(100, 300);
    trial_play(&trial, (Input){0}, 1);
    ck_assert(game.core.wave == 2 && game.core.lives == 2 && game.fleet.count == 32);
    ck_assert(game.bullets.count == 0 && game.bombs.count == 0);
    play(0, 37);
    assert_near(game.fleet.origin.x, 54);
    play(0, 1);
    assert_near(game.fleet.origin.x, 66);
}

TEST(the_last_kill_of_wave_3_wins)
{
    begin(3);
    leave_alive(1);
    shoot_at(game.fleet.origin.x, game.fleet.origin.y);
    play(0, 1);
    ck_assert(game.core.phase == PHASE_WON && game.core.wave == 3 && game.core.lives == 3);
}

TEST_EACH(the_autopilot_wins_three_waves_worth_800_each, 5)
{
    trial = trial_start(&march_rules, &game, rules_setup(&march_rules, (uint64_t)_i));
    trial_fly(&trial, march_pilot, 10000);
    ck_assert(game.core.phase == PHASE_WON && game.core.wave == 3 && game.core.score == 2400);
    ck_assert(trial.seen[MARCH_EVENT_WAVE] == 2 && trial.seen[MARCH_EVENT_WON] == 1);
    ck_assert_int_eq(march_pilot(&game).buttons, 0);
}

TEST(the_hash_and_the_audit_cover_the_state)
{
    begin(1);
    assert_audited(trial, int, game.core.lives, 0);
    assert_audited(trial, double, game.ship_x, 16);
    assert_audited(trial, int, game.bullets.count, 4);
    assert_audited(trial, int, game.fleet.count, 0);
    assert_audited(trial, double, game.fleet.origin.x, 0);
    assert_hashed(trial, game.fleet.origin.y++);
    assert_hashed(trial, game.waited++);
    assert_hashed(trial, game.blocked = true);
    assert_hashed(trial, game.ship_x++);
    assert_hashed(trial, game.reload++);
    assert_hashed(trial, shoot_at(1, 1));
    assert_hashed(trial, bomb_at(1, 1));
}
