#include "games/astro/stage.h"

static void fly(int ticks)
{
    trial_fly(&trial, astro_pilot, ticks);
}

TEST(the_pilots_median_over_seeds_1_to_20_is_past_wave_20)
{
    int past = 0, capsules = 0, lasers = 0, bombs = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        begin(1, seed);
        while (!core_ended(&game.core) && game.core.wave <= 20)
            fly(100);
        past += game.core.wave > 20;
        capsules += trial.seen[ASTRO_EVENT_CAPSULE];
        lasers += trial.seen[ASTRO_EVENT_LASER];
        bombs += trial.seen[ASTRO_EVENT_BOMB];
    }
    ck_assert_int_gt(past, 10);
    ck_assert(capsules > 100 && lasers > 100 && bombs > 20);
}

TEST(the_pilot_steps_out_from_under_a_wall_of_shots)
{
    begin_calm(5);
    game.bombs = 0;
    for (int x = 180; x <= 300; x += 20)
        shots_add(&game.enemy_shots, (Shot){{x, 535}, {0, 2}});
    fly(60);
    ck_assert_int_eq(game.core.lives, 3);
}

TEST(the_pilot_bombs_when_there_is_no_way_out)
{
    begin_calm(5);
    ship->cooldown = NEVER;
    for (int x = 0; x <= 480; x += 20)
        shots_add(&game.enemy_shots, (Shot){{x, 540}, {0, 3}});
    fly(30);
    ck_assert(game.core.lives == 3 && game.bombs == 1);
}

TEST(the_pilot_crosses_the_field_for_a_capsule)
{
    begin_calm(1);
    game.capsules[game.capsule_count++] = (AstroCapsule){{450, 450}, ASTRO_POWER_SHIELD};
    fly(180);
    ck_assert(ship->shield);
}

TEST(the_pilot_does_not_peek_at_the_generator)
{
    int differences = 0;
    begin(16, 1);
    for (int tick = 0; tick < 2000; tick++) {
        Astro other = game;
        other.core.rng.state++;
        differences += !input_equal(astro_pilot(&game), astro_pilot(&other));
        fly(1);
    }
    ck_assert_int_eq(differences, 0);
}
