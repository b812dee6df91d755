#include "games/march/view.h"
#include "support/picture.h"
#include "support/trial.h"

TEST_EACH(every_row_shows_eight_aliens_where_they_are, COUNT(PICTURE_ROOMS))
{
    March game;
    trial_start(&march_rules, &game, rules_setup(&march_rules, 1));
    game.fleet.origin.y += MARCH_DROP; /* past the wave's banner */
    const Scene scene = picture_take(&march_game, &game, PICTURE_ROOMS[_i]);
    for (int row = 0; row < MARCH_ROWS; row++)
        ck_assert_int_eq(picture_columns(&scene, march_row_hues[row]), 8);
    for (Slot slot = FLEET_START; fleet_next(&game.fleet, &slot);)
        ck_assert_double_lt(
            picture_distance(&scene, fleet_centre(&game.fleet, slot), march_row_hues[slot.row]), 2);
    ck_assert_double_lt(picture_distance(&scene, march_ship_centre(&game), HUE_GREEN), 1);
}

TEST(the_top_row_starts_whole_at_every_height)
{
    March game;
    for (Rect room = {.w = 240, .h = 16}; room.h <= 70; room.h++) {
        trial_start(&march_rules, &game, rules_setup(&march_rules, 1));
        Scene scene = picture_take(&march_game, &game, room);
        const int at_home = picture_pixels(&scene, HUE_RED);
        game.fleet.origin.y += 3 * MARCH_DROP;
        scene = picture_take(&march_game, &game, room);
        ck_assert_msg(picture_pixels(&scene, HUE_RED) == at_home, "cut off on %d rows", room.h);
    }
}

TEST(kills_and_steps_sound_at_their_pitches)
{
    const Note *kill = &march_game.sounds[MARCH_EVENT_KILL].notes[0];
    const Note *step = &march_game.sounds[MARCH_EVENT_STEP].notes[0];
    for (int i = 0; i < 4; i++) {
        assert_near(kill->from_hz + kill->hz_per_value * march_points(i), 740 - 60 * i);
        assert_near(step->from_hz + step->hz_per_value * i, 150 + 20 * i);
    }
}
