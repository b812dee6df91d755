#include "games/astro/stage.h"

enum { BOTH = BUTTON_LASER | BUTTON_BOMB };

static int specials_used(void)
{
    return trial.seen[ASTRO_EVENT_LASER] + trial.seen[ASTRO_EVENT_BOMB];
}

TEST(specials_are_refused_under_the_banner_and_not_queued)
{
    begin(1, 1);
    ship->laser.gauge = 100;
    play(77, 0);
    play(10, BOTH);
    ck_assert_int_eq(specials_used(), 0);
    play(1, 0);
    play(1, BOTH);
    ck_assert_int_eq(specials_used(), 2);
}

TEST_EACH(specials_are_refused_while_dying_or_clear_and_not_queued, 2)
{
    begin_calm(1);
    ship->laser.gauge = 100;
    keep_aliens(1);
    if (_i)
        hit_the_ship();
    else
        shoot_an_alien();
    play(200, BOTH);
    ck_assert(game.core.phase == PHASE_PLAY && game.banner == 0);
    ck_assert_int_eq(specials_used(), 0);
}

TEST(specials_are_accepted_during_a_hit_stop)
{
    begin_calm(1);
    ship->laser.gauge = 100;
    shoot_an_alien();
    play(1, BOTH);
    ck_assert_int_eq(specials_used(), 2);
}

TEST(the_laser_needs_a_full_gauge_and_fires_for_72_ticks)
{
    begin_calm(5);
    ship->x = 30;
    ship->laser.gauge = 99.5;
    play(1, BUTTON_LASER);
    ck_assert_int_eq(ship->laser.ticks, 0);
    ship->laser.gauge = 100;
    play(1, 0);
    play(71, BUTTON_LASER);
    ck_assert(ship->laser.ticks == 1 && ship->laser.gauge == 0);
    play(1, 0);
    ck_assert_int_eq(ship->laser.ticks, 0);
}

static void fire_laser(void)
{
    ship->laser.gauge = 100;
    play(1, BUTTON_LASER);
}

TEST_EACH(the_laser_follows_the_ship_at_the_width_that_it_fired_with, 5)
{
    begin_calm(5);
    ship->cannons = _i;
    fire_laser();
    ship->cannons = 0;
    play(6, BUTTON_RIGHT);
    const Box box = astro_laser_box(&game, ship);
    assert_near(box_centre(box).x, 247);
    ck_assert(box.w == 14 + 10 * _i && box.y == 58 && box.y + box.h == 580);
}

TEST(the_laser_kills_all_that_it_touches_and_earns_no_gauge)
{
    begin_calm(2);
    game.flight_timer = 1;
    play(1, 0);
    game.flyers[0].at = (Vec){250, 400};
    ship->x = 258;
    game.saucer = (AstroSaucer){.present = true, .x = 240, .heading = 1};
    place_enemy_shot(258, 300);
    place_enemy_shot(266.5, 300);
    fire_laser();
    ck_assert(fleet_lowest(&game.fleet, 5) < 0 && game.fleet.count >= 44);
    ck_assert(game.flyer_count == 0 && !game.saucer.present);
    ck_assert(game.enemy_shots.count == 1 && trial.seen[ASTRO_EVENT_SHOT_BURNT] == 1);
    assert_near(ship->laser.gauge, 0);
}

TEST_EACH(the_laser_deals_20_a_second_and_8_more_for_each_cannon, 5)
{
    begin_calm(20);
    game.boss.parts[ASTRO_LEFT_TURRET].health = game.boss.parts[ASTRO_RIGHT_TURRET].health = 0;
    game.boss.mode = ASTRO_WARNING;
    game.boss.mode_ticks = NEVER;
    ship->cannons = _i;
    fire_laser();
    play(29, 0);
    ck_assert_int_eq(game.boss.parts[ASTRO_CORE].health, (52 - 10 - 4 * _i) * ASTRO_HIT_POINT);
    assert_near(ship->laser.gauge, 0);
}

TEST(the_laser_burns_after_the_enemy_has_fired_but_before_in_revision_1)
{
    for (int revision = 1; revision <= 2; revision++) {
        with_revision(revision);
        begin_calm(1);
        lone_alien(4, 228, 200);
        game.fire_timer = 1;
        fire_laser();
        ck_assert_int_eq(trial.seen[ASTRO_EVENT_KILL], 1);
        ck_assert_int_eq(trial.seen[ASTRO_EVENT_SHOT_BURNT], revision == 2);
    }
}

TEST(a_bomb_needs_stock_a_new_press_and_39_ticks_since_the_last)
{
    for (int gap = 38; gap <= 39; gap++) {
        begin_calm(1);
        play(1, BUTTON_BOMB);
        play(gap - 1, 0);
        play(100, BUTTON_BOMB);
        ck_assert_int_eq(game.bombs, gap == 38);
    }
    play(1, 0);
    play(1, BUTTON_BOMB);
    ck_assert(game.bombs == 0 && trial.seen[ASTRO_EVENT_BOMB] == 2);
}

TEST(a_bomb_removes_every_enemy_shot_and_raises_invulnerability_to_96_ticks)
{
    begin_calm(1);
    place_enemy_shot(10, 100);
    place_enemy_shot(240, 570);
    play(1, BUTTON_BOMB);
    ck_assert(game.enemy_shots.count == 0 && ship->invulnerable == 95);
    begin_calm(1);
    ship->invulnerable = 110;
    play(1, BUTTON_BOMB);
    ck_assert_int_eq(ship->invulnerable, 109);
}

TEST(a_bomb_kills_aliens_whose_centre_is_within_240)
{
    for (int inside = 0; inside <= 1; inside++) {
        begin_calm(1);
        lone_alien(4, 240 - 144 - 12, 580 - 192 - 8 - (inside ? 0 : 0.1));
        play(1, BUTTON_BOMB);
        ck_assert_int_eq(game.core.score, 10 * inside);
        ck_assert_int_eq(trial.last[ASTRO_EVENT_BOMB].value, inside);
        assert_near(ship->laser.gauge, 6 * inside);
    }
}

TEST(a_bomb_deals_5_to_left_right_and_then_the_core)
{
    const AstroPart *parts = game.boss.parts;
    begin_calm(5);
    play(1, BUTTON_BOMB);
    ck_assert(parts[0].health == 4 * ASTRO_HIT_POINT && parts[1].health == 4 * ASTRO_HIT_POINT);
    ck_assert_int_eq(parts[ASTRO_CORE].health, 28 * ASTRO_HIT_POINT);
    play(40, 0);
    play(1, BUTTON_BOMB);
    ck_assert_int_eq(parts[ASTRO_CORE].health, 23 * ASTRO_HIT_POINT);
    ck_assert(game.core.score == 400 && ship->laser.gauge == 0);
}

TEST_EACH(a_bomb_cancels_the_boss_attack_for_150_ticks, 2)
{
    begin_calm(5);
    game.boss.attack_timer = 1;
    ship->shield = true;
    play_until(_i ? ASTRO_EVENT_BOSS_FIRES : ASTRO_EVENT_BOSS_WARNS);
    play(1, BUTTON_BOMB);
    ck_assert(game.boss.mode == ASTRO_CRUISING && game.boss.lane_count == 0);
    ck_assert_int_eq(1 + play_until(ASTRO_EVENT_BOSS_WARNS), 150);
}
