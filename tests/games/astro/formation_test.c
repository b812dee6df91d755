#include "games/astro/stage.h"

TEST(fifty_aliens_of_three_kinds_sit_in_cells_of_36_by_30)
{
    static const int WIDTHS[] = {20, 24, 24, 24, 24}, POINTS[] = {30, 20, 20, 10, 10};
    begin(1, 1);
    ck_assert(game.fleet.count == 50 && game.fleet.heading == 1);
    for (Slot slot = FLEET_START; fleet_next(&game.fleet, &slot);) {
        const Box box = astro_alien_box(&game, slot);
        ck_assert(box.w == WIDTHS[slot.row] && box.h == 16);
        assert_near(box_centre(box).x, 60 + 36 * slot.column + 18);
        assert_near(box.y, 96 + 30 * slot.row);
    }
    for (int row = 0; row < 5; row++) {
        begin_calm(1);
        shoot(astro_alien_box(&game, (Slot){3, row}));
        ck_assert(!fleet_has(&game.fleet, (Slot){3, row}));
        ck_assert_int_eq(game.core.score, POINTS[row]);
        ck_assert_int_eq(trial.last[ASTRO_EVENT_KILL].kind, astro_alien_kind(row));
    }
}

TEST(rows_1_and_2_were_22_wide_in_revision_1)
{
    for (int revision = 1; revision <= 2; revision++) {
        with_revision(revision);
        begin_calm(1);
        lone_alien(2, 100, 200);
        place_shot(100 + 23.5 + astro_formation_step(&game), 208);
        play(1, 0);
        ck_assert_int_eq(trial.seen[ASTRO_EVENT_KILL], revision == 2);
    }
}

TEST(the_formation_starts_10_lower_each_wave_up_to_the_sixth)
{
    static const int TOPS[][2] = {{2, 106}, {4, 126}, {6, 146}, {7, 146}, {999, 146}};
    for (int i = 0; i < COUNT(TOPS); i++) {
        begin(TOPS[i][0], 1);
        assert_near(astro_alien_box(&game, (Slot){0, 0}).y, TOPS[i][1]);
    }
}

static const int ALIVE[] = {50, 40, 30, 20, 10, 5, 3, 1};
static const struct {
    int wave, speeds[COUNT(ALIVE)];
} SPEEDS[] = {
    {1, {16, 24, 43, 71, 105, 125, 188, 240}},
    {5, {44, 52, 71, 99, 133, 153, 216, 240}},
    {13, {100, 108, 127, 155, 189, 209, 240, 240}},
    {999, {100, 108, 127, 155, 189, 209, 240, 240}},
};

static double measure_speed(void)
{
    const double before = game.fleet.origin.x;
    play(1, 0);
    return (game.fleet.origin.x - before) * 60;
}

TEST_EACH(the_formation_follows_the_table_of_speeds, COUNT(SPEEDS))
{
    for (int i = 0; i < COUNT(ALIVE); i++) {
        begin_calm(1);
        game.core.wave = SPEEDS[_i].wave;
        keep_aliens(ALIVE[i]);
        ck_assert_int_eq(num_round(measure_speed()), SPEEDS[_i].speeds[i]);
    }
}

TEST(the_last_three_aliens_speed_up_and_flyers_count_as_alive)
{
    ck_assert_int_eq(num_round(astro_formation_speed(1, 4)), 129);
    ck_assert_int_eq(num_round(astro_formation_speed(1, 2)), 192);
    begin_calm(2);
    game.flight_timer = 1;
    assert_near(measure_speed(), 23);
    ck_assert_int_eq(game.fleet.count, 49);
}

TEST(the_formation_turns_at_472_and_8_and_drops_14)
{
    begin_calm(1);
    game.fleet.origin.x = 472 - 12 - 9 * 36 - 0.3;
    play(1, 0);
    ck_assert_int_eq(game.fleet.heading, 1);
    play(1, 0);
    ck_assert_int_eq(game.fleet.heading, -1);
    assert_near(astro_alien_box(&game, (Slot){9, 4}).x, 472 - 24);
    assert_near(astro_alien_box(&game, (Slot){9, 0}).y, 110);

    lone_alien(0, 9, 200);
    play(1, 0);
    ck_assert_int_eq(game.fleet.heading, 1);
    assert_near(astro_alien_box(&game, (Slot){0, 0}).x, 8);
    assert_near(astro_alien_box(&game, (Slot){0, 0}).y, 214);
}

TEST(an_alien_past_the_wall_behind_pushes_the_formation_without_a_drop)
{
    begin_calm(1);
    lone_alien(0, -50, 200);
    play(1, 0);
    ck_assert_int_eq(game.fleet.heading, 1);
    assert_near(astro_alien_box(&game, (Slot){0, 0}).x, 8);
    assert_near(astro_alien_box(&game, (Slot){0, 0}).y, 200);
}

TEST(the_formation_stands_still_while_no_alien_is_in_it)
{
    begin_calm(2);
    keep_aliens(1);
    game.flight_timer = 1;
    assert_near(measure_speed(), 0);
    ck_assert_int_eq(game.core.phase, PHASE_PLAY);
}

TEST(steps_quicken_as_the_aliens_die)
{
    static const int TICKS[][2] = {{50, 44}, {25, 25}, {10, 13}, {2, 7}, {1, 6}};
    for (int i = 0; i < COUNT(TICKS); i++) {
        begin_calm(1);
        keep_aliens(TICKS[i][0]);
        play_until(ASTRO_EVENT_STEP);
        ck_assert(game.frame == 1 && trial.last[ASTRO_EVENT_STEP].value == 1);
        ck_assert_int_eq(play_until(ASTRO_EVENT_STEP), TICKS[i][1]);
        ck_assert(game.frame == 0 && trial.last[ASTRO_EVENT_STEP].value == 0);
    }
}

static const struct {
    double x, y;
    bool invades;
} LANDINGS[] = {{50, 571.9, false}, {50, 572, true}, {230, 564, false}, {230, 564.1, true}};

TEST_EACH(an_alien_that_lands_or_touches_the_ship_ends_the_game, COUNT(LANDINGS))
{
    begin_calm(1);
    ship->shield = true;
    ship->invulnerable = NEVER;
    lone_alien(4, LANDINGS[_i].x, LANDINGS[_i].y);
    game.fire_timer = 1;
    play(1, 0);
    const bool invades = LANDINGS[_i].invades;
    ck_assert_int_eq(game.core.phase, invades ? PHASE_OVER : PHASE_PLAY);
    ck_assert(game.invaded == invades && (game.fire_timer == 1) == invades);
    ck_assert(trial.seen[ASTRO_EVENT_INVASION] == invades &&
              trial.seen[ASTRO_EVENT_GAME_OVER] == invades);
}

TEST(a_beam_that_touches_two_aliens_kills_the_lower)
{
    begin_calm(1);
    shots_add(&ship->shots, (Shot){.at = {78, 119}, .kind = ASTRO_SHOT_BEAM});
    play(1, 0);
    ck_assert(game.fleet.count == 49 && !fleet_has(&game.fleet, (Slot){0, 1}));
}

TEST(a_shot_passes_between_columns_and_between_rows)
{
    begin_calm(1);
    place_shot(96, 104);
    place_shot(78, 119);
    play(1, 0);
    ck_assert(game.fleet.count == 50 && ship->shots.count == 2);
}
