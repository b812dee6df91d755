#include "games/astro/stage.h"

TEST(eight_kills_in_a_hundred_drop_a_capsule_of_any_kind)
{
    int drops[ASTRO_POWER_COUNT] = {0}, total = 0;
    for (int i = 0; i < 20000; i++) {
        begin_calm(1);
        shoot_an_alien();
        if (game.capsule_count == 0)
            continue;
        drops[game.capsules[0].power]++;
        total++;
        assert_near(game.capsules[0].at.x, fleet_centre(&game.fleet, (Slot){0, 0}).x);
        assert_near(game.capsules[0].at.y, 104);
    }
    assert_between(total, 1500, 1700);
    for (int power = 0; power < ASTRO_POWER_SLOW; power++)
        assert_between(drops[power], 340, 460);
    ck_assert_int_eq(drops[ASTRO_POWER_SLOW], 0);
}

TEST(at_most_two_capsules_are_on_the_field)
{
    begin_calm(1);
    for (int i = 0; i < 1000; i++)
        astro_capsule_maybe_drop(&game, (Vec){100, 100});
    ck_assert_int_eq(game.capsule_count, 2);
}

TEST(a_capsule_falls_at_62_until_its_centre_passes_the_ground)
{
    begin_calm(1);
    game.capsules[game.capsule_count++] = (AstroCapsule){{50, 551.9}};
    game.capsules[game.capsule_count++] = (AstroCapsule){{70, 100}};
    play(60, 0);
    ck_assert_int_eq(game.capsule_count, 2);
    assert_near(game.capsules[0].at.y, 613.9);
    play(1, 0);
    ck_assert(game.capsule_count == 1 && game.capsules[0].at.x == 70);
    ck_assert_int_eq(trial.seen[ASTRO_EVENT_CAPSULE], 0);
}

TEST(a_capsule_whose_centre_is_just_on_the_ground_is_not_lost)
{
    begin_calm(1);
    game.capsules[game.capsule_count++] = (AstroCapsule){{50, 614 - 62.0 / 60}};
    play(1, 0);
    ck_assert(game.capsule_count == 1 && game.capsules[0].at.y == 614);
}

static const struct {
    Vec at;
    bool caught;
} CATCHES[] = {{{215, 590}, false},   {{215.1, 590}, true},  {{265, 590}, false},
               {{264.9, 590}, true},  {{240, 567.9}, false}, {{240, 568.1}, true},
               {{240, 608.1}, false}, {{240, 607.9}, true}};

TEST_EACH(a_capsule_is_caught_by_a_box_of_34_by_24, COUNT(CATCHES))
{
    begin_calm(1);
    game.capsules[game.capsule_count++].at = vec_sub(CATCHES[_i].at, (Vec){0, 62.0 / 60});
    play(1, 0);
    ck_assert_int_eq(trial.seen[ASTRO_EVENT_CAPSULE], CATCHES[_i].caught);
    ck_assert_int_eq(game.capsule_count, !CATCHES[_i].caught);
}

TEST_EACH(w_and_r_last_eight_seconds_from_the_latest_catch, 2)
{
    const int *timer = _i ? &game.ships[0].rapid : &game.ships[0].wide;
    const AstroPower power = _i ? ASTRO_POWER_RAPID : ASTRO_POWER_WIDE;
    begin_calm(1);
    catch_capsule(power);
    play(100, 0);
    catch_capsule(power);
    ck_assert_int_eq(trial.last[ASTRO_EVENT_CAPSULE].kind, power);
    ck_assert_int_eq(ship->wide + ship->rapid, 480);
    play(479, 0);
    ck_assert_int_eq(*timer, 1);
    play(1, 0);
    ck_assert(*timer == 0 && game.core.score == 0);
}

TEST(a_spare_shield_pays_500)
{
    begin_calm(1);
    catch_capsule(ASTRO_POWER_SHIELD);
    ck_assert(ship->shield && game.core.score == 0 && trial.last[ASTRO_EVENT_CAPSULE].value == 0);
    catch_capsule(ASTRO_POWER_SHIELD);
    ck_assert(ship->shield && game.core.score == 500 && ship->cannons == 0);
    ck_assert_int_eq(trial.last[ASTRO_EVENT_CAPSULE].value, 500);
}

TEST(a_fifth_cannon_pays_500)
{
    begin_calm(1);
    for (int caught = 1; caught <= 5; caught++) {
        catch_capsule(ASTRO_POWER_CANNON);
        ck_assert_int_eq(ship->cannons, imin(caught, 4));
        ck_assert_int_eq(game.core.score, caught == 5 ? 500 : 0);
    }
}
