#include "games/classic/fixture.h"
#include "games/classic/view.h"
#include "support/picture.h"

TEST_EACH(the_standard_fleet_has_ten_countable_files, COUNT(PICTURE_ROOMS))
{
    begin(calm(1));
    const Scene scene = picture_take(&classic_game, &game, PICTURE_ROOMS[_i]);
    ck_assert_int_eq(picture_columns(&scene, HUE_GREEN), 10);
}

TEST(eighty_columns_give_each_invader_three_pixels_and_a_gap)
{
    begin(calm(1));
    const Scene scene = picture_take(&classic_game, &game, (Rect){0, 0, 80, 21});
    ck_assert_int_eq(scene.cells.w, 80);
    ck_assert_int_eq(scene_grid(&scene, &game.fleet).pitch_x, 4);
    ck_assert_int_eq(picture_columns(&scene, HUE_GREEN), 10);
}

TEST(the_top_rank_starts_whole_at_every_height)
{
    for (Rect room = {.w = 240, .h = 16}; room.h <= 70; room.h++) {
        begin(calm(1));
        Scene scene = picture_take(&classic_game, &game, room);
        const int at_home = picture_pixels(&scene, HUE_GREEN);
        game.fleet.origin.y += 3 * CLASSIC_RANK_PITCH;
        scene = picture_take(&classic_game, &game, room);
        ck_assert_msg(picture_pixels(&scene, HUE_GREEN) == at_home, "cut off on %d rows", room.h);
    }
}

TEST_EACH(an_invader_of_any_fleet_is_drawn_where_it_is, COUNT(PICTURE_ROOMS))
{
    for (int files = 1; files <= FLEET_MAX_COLUMNS; files++) {
        Setup setup = calm(1);
        setup.tunables[CLASSIC_INVADER_FILES] = files;
        setup.tunables[CLASSIC_INVADER_RANKS] = FLEET_MAX_ROWS;
        begin(setup);
        const Slot corner = {0, FLEET_MAX_ROWS - 1};
        for (Slot slot = FLEET_START; fleet_next(&game.fleet, &slot);)
            fleet_set(&game.fleet, slot, slot.column == corner.column && slot.row == corner.row);
        const Scene scene = picture_take(&classic_game, &game, PICTURE_ROOMS[_i]);
        ck_assert_double_lt(picture_distance(&scene, fleet_centre(&game.fleet, corner), HUE_GREEN),
                            2.5);
    }
}

TEST_EACH(a_ship_at_either_edge_is_shown, COUNT(PICTURE_ROOMS))
{
    begin(calm(1));
    for (int x = 0; x <= 400; x += 400) {
        game.ship_x = x;
        const Scene scene = picture_take(&classic_game, &game, PICTURE_ROOMS[_i]);
        for (int side = -8; side <= 8; side += 16)
            ck_assert_double_lt(picture_distance(&scene, (Vec){x + side, 303}, HUE_WHITE), 1.5);
    }
}
