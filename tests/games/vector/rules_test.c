#include "games/vector/fixture.h"

static const struct {
    int round, columns, rows, speed, fire_ticks;
} ROUNDS[] = {{1, 7, 3, 60, 84},    {2, 8, 3, 69, 78},   {3, 9, 4, 78, 72},
              {4, 10, 5, 87, 66},   {9, 15, 5, 132, 36}, {11, 15, 5, 150, 24},
              {12, 15, 5, 159, 21}, {20, 15, 5, 231, 21}};

TEST_EACH(each_round_is_larger_faster_and_fires_more_often, COUNT(ROUNDS))
{
    begin(ROUNDS[_i].round, 1);
    const Trace *trace = trial_trace(&trial);
    const Vec first = trace->enemies.at[0], end = trace->enemies.at[trace->enemies.count - 1];
    ck_assert_int_eq(game.fleet.columns, ROUNDS[_i].columns);
    ck_assert_int_eq(trace->enemies.count, ROUNDS[_i].columns * ROUNDS[_i].rows);
    ck_assert(first.x + end.x == 1024 && end.x - first.x == 54 * (ROUNDS[_i].columns - 1));
    ck_assert(first.y == 110 && end.y - first.y == 60 * (ROUNDS[_i].rows - 1));
    play(0, 1);
    assert_near(game.fleet.origin.x - first.x, ROUNDS[_i].speed / 60.0);

    play(0, ROUNDS[_i].fire_ticks - 2);
    ck_assert_int_eq(game.enemy_shots.count, 0);
    play(0, 1);
    ck_assert_int_eq(game.enemy_shots.count, 1);
    ck_assert_int_eq(game.fire_timer, ROUNDS[_i].fire_ticks);
}

TEST(at_a_side_the_fleet_descends_14_and_turns)
{
    begin_calm(1);
    leave_one(0, 996.5, 200);
    play(0, 1);
    ck_assert(game.fleet.heading == 1 && game.fleet.origin.y == 200);
    play(0, 1);
    ck_assert(game.fleet.heading == -1 && game.fleet.origin.x == 997 && game.fleet.origin.y == 214);
    play(0, 970);
    ck_assert(game.fleet.heading == 1 && game.fleet.origin.x == 27 && game.fleet.origin.y == 228);
}

TEST(any_living_alien_may_fire_from_its_foot_straight_down_at_300)
{
    static const double FEET[] = {110 + 24, 170 + 22, 230 + 25};
    int fired[3] = {0};
    for (uint64_t seed = 0; seed < 900; seed++) {
        begin(1, seed);
        game.fire_timer = 1;
        play(0, 1);
        const Shot *shot = game.enemy_shots.at;
        Slot slot;
        ck_assert(fleet_slot_at(&game.fleet, (Vec){shot->at.x, shot->at.y - 20}, &slot));
        ck_assert(shot->velocity.x == 0 && shot->velocity.y == 5);
        ck_assert(shot->at.x == fleet_centre(&game.fleet, slot).x);
        ck_assert(shot->at.y == FEET[slot.row] + 5);
        fired[slot.row]++;
    }
    ck_assert(fired[0] > 250 && fired[1] > 250 && fired[2] > 250);
}

TEST(the_game_is_lost_when_a_foot_passes_708)
{
    begin_calm(1);
    leave_one(2, 50, 708 - 25);
    play(0, 1);
    ck_assert_int_eq(game.core.phase, PHASE_PLAY);
    game.fleet.origin.y += 0.1;
    play(0, 1);
    ck_assert(game.core.phase == PHASE_OVER && trial.seen[VECTOR_EVENT_LANDED] == 1);
}

TEST(keys_and_pointer_move_the_ship_at_420_within_the_field)
{
    begin_calm(1);
    play(BUTTON_RIGHT, 30);
    assert_near(game.ship_x, 722);
    trial_play(&trial, (Input){.pointing = true, .x = 100}, 60);
    assert_near(game.ship_x, 302);
    play(BUTTON_LEFT, 60);
    assert_near(game.ship_x, 30);
    play(BUTTON_RIGHT, 200);
    assert_near(game.ship_x, 994);
}

TEST(shots_are_a_quarter_of_a_second_apart_and_climb_at_700)
{
    begin_calm(1);
    play(0, 1);
    play(BUTTON_FIRE, 15);
    ck_assert_int_eq(trial.seen[VECTOR_EVENT_SHOT], 1);
    ck_assert(game.shots.at[0].at.x == 512);
    assert_near(game.shots.at[0].at.y, 714 - 175);
    play(BUTTON_FIRE, 1);
    ck_assert_int_eq(trial_trace(&trial)->shots.count, 2);
}

TEST(shots_end_off_the_top_and_the_bottom)
{
    begin_calm(1);
    send(&game.shots, 10, 0, -1);
    send(&game.enemy_shots, 10, 768, 1);
    play(0, 1);
    ck_assert(game.shots.count == 1 && trial_trace(&trial)->enemy_shots.count == 1);
    play(0, 1);
    ck_assert(game.shots.count == 0 && game.enemy_shots.count == 0);
}

TEST_EACH(each_outline_has_its_vertices_fills_its_size_and_is_symmetric, VECTOR_KINDS)
{
    static const int VERTICES[] = {18, 20, 20};
    const VectorSpecies *species = &vector_species[_i];
    const Polygon *outline = &species->outline;
    const Box box = polygon_bounds(outline);
    ck_assert_int_eq(outline->count, VERTICES[_i]);
    ck_assert(box.w == species->size.x && box.h == species->size.y && box_centre(box).y == 0);
    ck_assert(box.w < VECTOR_CELL_W && box.h < VECTOR_CELL_H);
    for (int i = 0; i < outline->count; i++) {
        const Vec mirror = outline->at[(outline->count - i) % outline->count];
        ck_assert(outline->at[i].x == -mirror.x && outline->at[i].y == mirror.y);
    }
}

TEST_EACH(the_rows_pay_100_then_50_then_20, 5)
{
    static const int POINTS[] = {100, 50, 20, 20, 20};
    const Slot slot = {2, _i};
    begin_calm(4);
    const Vec centre = fleet_centre(&game.fleet, slot);
    send(&game.shots, centre.x, centre.y, -1);
    play(0, 1);
    ck_assert(game.fleet.count == 49 && !fleet_has(&game.fleet, slot) && game.shots.count == 0);
    ck_assert_int_eq(game.core.score, POINTS[_i]);
    ck_assert_int_eq(trial.last[VECTOR_EVENT_KILL].value, POINTS[_i]);
    ck_assert_int_eq(trial.last[VECTOR_EVENT_KILL].kind, imin(_i, 2));
}

TEST(a_shot_between_two_legs_has_not_hit_yet)
{
    begin_calm(1);
    leave_one(2, 300, 300);
    send(&game.shots, 300, 318, -700.0 / 60);
    play(0, 1);
    ck_assert(box_holds(vector_alien_box(&game.fleet, (Slot){0, 2}), game.shots.at[0].at));
    ck_assert(game.fleet.count == 1 && game.shots.count == 1);
    play(0, 1);
    ck_assert_int_eq(game.core.score, 20);
}

TEST(only_a_shots_centre_counts_against_an_alien)
{
    for (int inside = 0; inside <= 1; inside++) {
        begin_calm(1);
        leave_one(2, 300, 300);
        send(&game.shots, 300 + (inside ? 11 : 5), 323, -1); /* in the leg, or beside it */
        play(0, 1);
        ck_assert_int_eq(game.fleet.count, !inside);
    }
}

TEST(no_shot_along_an_aliens_trunk_steps_over_it)
{
    for (int row = 0; row < VECTOR_KINDS; row++) {
        for (int start = 0; start < 24; start++) {
            begin_calm(1);
            leave_one(row, 298, 300);
            send(&game.shots, 300, 330 + start / 2.0, -700.0 / 60);
            play(0, 6);
            ck_assert_int_eq(game.fleet.count, 0);
        }
    }
}

static const struct {
    Vec at;
    bool hits;
} PASSES[] = {{{167, 732}, false},  {{167.1, 732}, true}, {{233, 732}, false},
              {{232.9, 716}, true}, {{200, 705}, false},  {{200, 705.1}, true}};

TEST_EACH(an_alien_shot_hits_the_ship_by_box_overlap, COUNT(PASSES))
{
    begin_calm(1);
    game.ship_x = 200;
    send(&game.enemy_shots, PASSES[_i].at.x, PASSES[_i].at.y, 1);
    play(0, 1);
    ck_assert_int_eq(game.core.lives, 3 - PASSES[_i].hits);
    ck_assert_int_eq(game.enemy_shots.count, !PASSES[_i].hits);
    assert_near(game.ship_x, PASSES[_i].hits ? 512 : 200);
}

TEST(a_round_and_each_new_life_begin_with_90_ticks_of_invulnerability)
{
    begin(1, 1);
    game.fire_timer = NEVER;
    for (int lives = 3; lives > 0; lives--) {
        send(&game.enemy_shots, 512, 732, 0);
        play(0, 89);
        ck_assert(game.core.lives == lives && game.core.phase == PHASE_PLAY);
        play(0, 1);
        ck_assert_int_eq(game.core.lives, lives - 1);
    }
    ck_assert(game.core.phase == PHASE_OVER && trial.seen[VECTOR_EVENT_DEATH] == 3);
}

TEST(the_last_kill_clears_the_field_and_the_next_round_follows_in_45_ticks)
{
    begin_calm(1);
    leave_one(0, 300, 300);
    game.ship_x = 100;
    game.barriers[1].top[5] = 40;
    send(&game.shots, 300, 300, -1);
    send(&game.enemy_shots, 100, 732, 1);
    play(BUTTON_FIRE, 1);
    ck_assert(game.core.phase == PHASE_CLEAR && trial.seen[VECTOR_EVENT_CLEAR] == 1);
    ck_assert(game.shots.count == 0 && game.enemy_shots.count == 0 && game.core.lives == 3);
    play(BUTTON_FIRE, 44);
    ck_assert_int_eq(game.core.wave, 1);
    play(BUTTON_FIRE, 1);
    ck_assert(game.core.wave == 2 && game.fleet.count == 24 && game.core.score == 100);
    ck_assert(game.ship_x == 512 && game.invulnerable == 90 && game.cooldown == 0);
    assert_near(game.barriers[1].top[5], game.barriers[0].top[5]);
    play(0, 70);
    ck_assert(trial.seen[VECTOR_EVENT_ROUND] == 1 && trial.last[VECTOR_EVENT_ROUND].value == 2);
}

TEST(the_hash_covers_what_can_affect_a_later_tick)
{
    begin(1, 1);
    assert_hashed(trial, game.banner++);
    assert_hashed(trial, game.clear_ticks++);
    assert_hashed(trial, game.ship_x++);
    assert_hashed(trial, game.invulnerable++);
    assert_hashed(trial, game.cooldown++);
    assert_hashed(trial, game.fire_timer++);
    assert_hashed(trial, game.fleet.origin.x++);
    assert_hashed(trial, game.barriers[3].top[30]++);
    assert_hashed(trial, game.barriers[0].bottom[0]--);
    assert_hashed(trial, game.shots.count++);
    assert_hashed(trial, game.enemy_shots.count++);
}

TEST(the_audit_catches_each_broken_invariant)
{
    begin(1, 1);
    assert_audited(trial, double, game.ship_x, 29);
    assert_audited(trial, int, game.core.lives, 0);
    assert_audited(trial, Phase, game.core.phase, PHASE_CLEAR);
    assert_audited(trial, double, game.fleet.origin.x, 26);
    assert_audited(trial, double, game.barriers[2].top[3], 65);
}
