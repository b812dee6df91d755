#include "games/astro/stage.h"

static const char *const SHAPE[] = {
    "    ######    ", "   ########   ", "  ##########  ", " ############ ", "##############",
    "##############", "##############", "####      ####", "####      ####", "####      ####",
};

static bool solid(int column, int row)
{
    return astro_barrier_solid(&game.barriers[0], column, row);
}

static int cells_lost(void)
{
    int lost = 0;
    for (int i = 0; i < 4; i++)
        for (int row = 0; row < 10; row++)
            for (int column = 0; column < 14; column++)
                lost += (SHAPE[row][column] == '#') !=
                        astro_barrier_solid(&game.barriers[i], column, row);
    return lost;
}

TEST(four_arches_stand_96_apart)
{
    begin(1, 1);
    ck_assert_int_eq(cells_lost(), 0);
    for (int i = 0; i < 4; i++) {
        const Box box = astro_barrier_box(i);
        ck_assert(box.x == 68 + 96 * i && box.y == 490 && box.w == 56 && box.h == 40);
    }
}

TEST(a_shot_takes_the_first_cell_its_four_neighbours_and_55_percent_of_the_diagonals)
{
    Spread diagonals = {0};
    for (int i = 0; i < 1000; i++) {
        begin_calm(1);
        place_enemy_shot(96, 490 + 12 + 4.5); /* over columns 6 and 7 of rows 3 to 5 */
        play(1, 0);
        ck_assert(game.enemy_shots.count == 0 && trial.seen[ASTRO_EVENT_BARRIER_HIT] == 1);
        ck_assert(!solid(6, 3) && !solid(5, 3) && !solid(7, 3) && !solid(6, 2) && !solid(6, 4));
        const int gone = !solid(5, 2) + !solid(7, 2) + !solid(5, 4) + !solid(7, 4);
        ck_assert_int_eq(cells_lost(), 5 + gone);
        spread_add(&diagonals, gone);
    }
    ck_assert(diagonals.low == 0 && diagonals.high == 4);
    ck_assert_double_eq_tol(diagonals.mean / 4, 0.55, 0.02);
}

TEST(a_shot_passes_where_there_is_no_solid_cell)
{
    begin_calm(1);
    place_enemy_shot(96, 485.5);  /* touching the top */
    place_enemy_shot(96, 522.5);  /* touching the roof of the arch */
    place_enemy_shot(106.5, 525); /* touching its right wall */
    place_enemy_shot(70, 495);    /* over the shoulder */
    play(1, 0);
    ck_assert(game.enemy_shots.count == 4 && cells_lost() == 0);
}

TEST(a_blast_at_a_corner_stays_within_its_barrier)
{
    begin_calm(1);
    place_enemy_shot(67, 531);
    place_enemy_shot(125, 531);
    place_enemy_shot(85.5, 486);
    play(1, 0);
    ck_assert(!solid(0, 9) && !solid(13, 9) && !solid(4, 0));
    assert_between(cells_lost(), 9, 13);
}

TEST(a_blast_at_the_top_or_the_bottom_spares_the_other_barriers)
{
    begin(1, 1);
    const AstroBarrier whole = game.barriers[0];
    for (int column = 0; column < 14; column++) {
        astro_barrier_blast(&game, (AstroCell){1, column, 0});
        astro_barrier_blast(&game, (AstroCell){1, column, 9});
    }
    ck_assert(game.barriers[1].rows[0] == 0 && game.barriers[1].rows[9] == 0);
    ck_assert_mem_eq(&game.barriers[0], &whole, sizeof whole);
    ck_assert_mem_eq(&game.barriers[2], &whole, sizeof whole);
}

TEST(aliens_in_formation_erase_the_cells_that_they_overlap)
{
    begin_calm(1);
    lone_alien(4, 80, 475); /* it moves to 84 .. 108, with its foot 1 into the top row */
    play(1, 0);
    ck_assert(cells_lost() == 6 && game.barriers[0].rows[0] == 0);
}

TEST(flyers_erase_the_cells_that_they_overlap_but_did_not_in_revision_1)
{
    for (int revision = 1; revision <= 2; revision++) {
        with_revision(revision);
        begin_calm(2);
        game.flight_timer = 1;
        play(1, 0);
        *game.flyers = (AstroFlyer){.slot = {0, 4}, .at = {84, 470}};
        play(30, 0);
        /* Columns 4 to 9, down to the roof of the arch. */
        ck_assert_int_eq(cells_lost(), revision == 1 ? 0 : 6 * 7);
    }
}

TEST(shots_laser_and_bomb_leave_barriers_whole)
{
    begin_calm(2);
    ship->x = 192;
    play(1, BUTTON_FIRE);
    play(20, 0);
    ck_assert(ship->shots.count == 1 && ship->shots.at[0].at.y < 490);
    ship->laser.gauge = 100;
    play(30, BUTTON_LASER | BUTTON_BOMB);
    ck_assert(trial.seen[ASTRO_EVENT_LASER] && trial.seen[ASTRO_EVENT_BOMB]);
    ck_assert_int_eq(cells_lost(), 0);
}
