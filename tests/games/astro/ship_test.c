#include "games/astro/stage.h"

static Input pointer(int16_t x)
{
    return (Input){.pointing = true, .x = x};
}

TEST(keys_move_the_ship_at_340_and_cancel_each_other)
{
    begin_calm(1);
    play(30, BUTTON_RIGHT);
    assert_near(ship->x, 410);
    play(30, BUTTON_LEFT | BUTTON_RIGHT);
    assert_near(ship->x, 410);
    play(60, BUTTON_LEFT);
    assert_near(ship->x, 70);
}

TEST(the_ship_chases_the_pointer_at_680_and_stops_on_it)
{
    begin_calm(1);
    trial_play(&trial, pointer(50), 15);
    assert_near(ship->x, 70);
    trial_play(&trial, pointer(50), 15);
    assert_near(ship->x, 50);
}

TEST(the_laser_holds_keys_and_pointer_to_70)
{
    begin_calm(5);
    ship->laser.ticks = 72;
    play(30, BUTTON_RIGHT);
    assert_near(ship->x, 275);
    trial_play(&trial, pointer(0), 30);
    assert_near(ship->x, 240);
}

TEST_EACH(the_ship_and_its_cannons_stay_clear_of_the_sides, 5)
{
    static const double MARGINS[] = {20, 32, 32, 50, 50};
    begin_calm(1);
    ship->cannons = _i;
    play(100, BUTTON_LEFT);
    assert_near(ship->x, MARGINS[_i]);
    trial_play(&trial, pointer(INPUT_FAR), 100);
    assert_near(ship->x, 480 - MARGINS[_i]);
}

TEST(an_invulnerable_ship_blinks_12_times_a_second)
{
    int changes = 0;
    begin(1, 1);
    for (int tick = 0; tick < 60; tick++) {
        const bool before = astro_ship_blinks(ship);
        play(1, 0);
        changes += astro_ship_blinks(ship) != before;
    }
    ck_assert_int_eq(changes, 12);
    play(30, 0);
    ck_assert(!astro_ship_blinks(ship));
}

TEST(a_shot_starts_on_the_ship_and_climbs_at_600)
{
    begin_calm(1);
    play(1, 0);
    ck_assert_int_eq(ship->shots.count, 0);
    play(1, BUTTON_FIRE);
    const Box box = astro_shot_box(&ship->shots.at[0]);
    ck_assert(box.x == 239 && box.y == 556 && box.w == 2 && box.h == 14);
    ck_assert(trial.seen[ASTRO_EVENT_SHOT] == 1 && !trial.seen[ASTRO_EVENT_CANNONS]);
    play(6, 0);
    assert_near(astro_shot_box(&ship->shots.at[0]).y, 496);
    ck_assert_int_eq(ship->since_shot, 6);
}

TEST_EACH(the_gun_cools_for_17_ticks_or_8_with_rapid_fire, 2)
{
    begin_calm(1);
    ship->rapid = _i * NEVER;
    play(_i ? 8 : 17, BUTTON_FIRE);
    ck_assert_int_eq(ship->shots.count, 1);
    play(1, BUTTON_FIRE);
    ck_assert_int_eq(ship->shots.count, 2);
}

static const struct {
    int wave, wide, rapid, cap;
} CAPS[] = {{1, 0, 0, 3}, {5, 0, 0, 5}, {1, NEVER, 0, 12}, {5, 0, NEVER, 12}};

TEST_EACH(the_gun_fires_only_under_its_cap, COUNT(CAPS))
{
    begin_calm(CAPS[_i].wave);
    ship->wide = CAPS[_i].wide;
    ship->rapid = CAPS[_i].rapid;
    for (int i = 0; i < CAPS[_i].cap; i++)
        place_shot(10, 400);
    play(1, BUTTON_FIRE);
    ck_assert_int_eq(trial.seen[ASTRO_EVENT_SHOT], 0);
    ship->shots.at[0].kind = ASTRO_SHOT_BEAM;
    play(1, BUTTON_FIRE);
    ck_assert_int_eq(trial.seen[ASTRO_EVENT_SHOT], 1);
}

TEST(the_three_way_shot_spreads_at_70)
{
    begin_calm(5);
    ship->wide = NEVER;
    play(1, BUTTON_FIRE);
    play(29, 0);
    ck_assert_int_eq(ship->shots.count, 3);
    assert_near(ship->shots.at[0].at.x, 240);
    assert_near(ship->shots.at[1].at.x, 205);
    assert_near(ship->shots.at[2].at.x, 275);
    assert_near(ship->shots.at[2].at.y, 273);
}

TEST(each_cannon_fires_a_beam_when_it_has_none_on_the_field)
{
    static const double XS[] = {216, 264, 198, 282};
    begin_calm(1);
    ship->cannons = 4;
    play(1, BUTTON_FIRE);
    ck_assert(ship->shots.count == 5 && trial.seen[ASTRO_EVENT_CANNONS] == 1);
    for (int i = 0; i < 4; i++) {
        const Box box = astro_shot_box(&ship->shots.at[1 + i]);
        ck_assert(box.x == XS[i] - 2 && box.y == 548 - 10 && box.w == 4 && box.h == 28);
    }
    shots_remove(&ship->shots, 2);
    play(17, BUTTON_FIRE);
    ck_assert_int_eq(ship->shots.count, 6);
    assert_near(ship->shots.at[5].at.x, 264);
}

TEST(a_shot_is_lost_past_the_top_or_20_past_a_side)
{
    begin_calm(1);
    place_shot(10, -7);
    place_shot(-19, 300);
    place_shot(501, 300);
    play(1, 0);
    ck_assert_int_eq(ship->shots.count, 3);
    ship->shots.at[0].at.y -= 0.1;
    ship->shots.at[1].at.x -= 0.1;
    ship->shots.at[2].at.x += 0.1;
    play(1, 0);
    ck_assert_int_eq(ship->shots.count, 0);
}

TEST(a_shot_is_spent_on_an_enemy_shot_then_the_saucer_then_an_alien)
{
    begin_calm(1);
    game.fleet.origin = (Vec){100, 73};
    game.saucer = (AstroSaucer){.present = true, .x = 84, .heading = 1};
    const Box spot = astro_saucer_box(&game);
    place_enemy_shot(100, 73);
    shoot(spot);
    ck_assert(trial.seen[ASTRO_EVENT_SHOTS_CANCEL] == 1 && game.enemy_shots.count == 0);
    ck_assert(game.saucer.present && ship->shots.count == 0);
    shoot(spot);
    ck_assert(!game.saucer.present && game.fleet.count == 50);
    shoot(spot);
    ck_assert(game.fleet.count == 49 && ship->shots.count == 0);
}

TEST(shots_that_fly_at_each_other_never_slip_past)
{
    for (int offset = 0; offset < 17; offset++) {
        begin_calm(1);
        shots_add(&game.enemy_shots, (Shot){{240, 300 + offset}, {0, 363.0 / 60}});
        play(1, BUTTON_FIRE);
        play(20, 0);
        ck_assert_int_eq(trial.seen[ASTRO_EVENT_SHOTS_CANCEL], 1);
    }
}

TEST(a_hit_costs_a_life_two_cannons_the_combo_and_the_laser)
{
    begin_calm(1);
    shoot_an_alien();
    ship->cannons = 3;
    ship->laser.ticks = 50;
    place_enemy_shot(30, 300);
    hit_the_ship();
    ck_assert(game.core.phase == PHASE_DYING && trial.seen[ASTRO_EVENT_LIFE_LOST] == 1);
    ck_assert(game.core.lives == 2 && ship->cannons == 1);
    ck_assert(!game.combo.kills && !ship->laser.ticks && !game.enemy_shots.count);
    play(200, 0);
    hit_the_ship();
    ck_assert(game.core.lives == 1 && ship->cannons == 0);
}

TEST(a_shield_takes_the_hit_and_gives_72_ticks_of_invulnerability)
{
    begin_calm(1);
    shoot_an_alien();
    ship->shield = true;
    ship->cannons = 2;
    place_enemy_shot(30, 300);
    hit_the_ship();
    ck_assert(game.core.phase == PHASE_PLAY && trial.seen[ASTRO_EVENT_SHIELD_BREAK] == 1);
    ck_assert(!ship->shield && !game.combo.kills);
    ck_assert(ship->cannons == 2 && game.enemy_shots.count == 1);

    place_enemy_shot(240, 588);
    play(71, 0);
    ck_assert(game.core.lives == 3 && game.enemy_shots.count == 2);
    play(1, 0);
    ck_assert_int_eq(game.core.lives, 2);
}

TEST(only_the_ships_own_box_can_be_hit)
{
    static const Vec EDGES[] = {{225.5, 588}, {254.5, 588}, {240, 575.5}, {240, 600.5}};
    for (int i = 0; i < COUNT(EDGES); i++) {
        begin_calm(1);
        ship->cannons = 4;
        place_enemy_shot(264, 588);
        place_enemy_shot(EDGES[i].x, EDGES[i].y);
        play(1, 0);
        ck_assert_int_eq(game.core.lives, 3);
        game.enemy_shots.at[1].velocity = vec_scale(vec_sub((Vec){240, 588}, EDGES[i]), 0.01);
        play(1, 0);
        ck_assert_int_eq(game.core.lives, 2);
    }
}
