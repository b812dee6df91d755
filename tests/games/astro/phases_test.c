#include "games/astro/stage.h"

TEST(a_new_game_has_three_lives_two_bombs_and_nothing_else)
{
    begin(1, 1);
    ck_assert_int_eq(game.core.lives, 3);
    ck_assert_int_eq(game.bombs, 2);
    assert_near(ship->laser.gauge, 0);
    assert_near(ship->x, 240);
    ck_assert(!ship->shield && !ship->wide && !ship->rapid && !ship->cannons);
    ck_assert_int_eq(game.combo.multiplier, 1);
}

static void clear_the_wave(void)
{
    keep_aliens(1);
    shoot_an_alien();
    ck_assert_int_eq(game.core.phase, PHASE_CLEAR);
}

TEST(a_wave_starts_afresh_after_96_ticks_of_clear)
{
    begin_calm(2);
    game.barriers[0].rows[5] = 0;
    game.saucer = (AstroSaucer){.present = true, .x = 100, .heading = 1};
    game.next_flight = ASTRO_FLANK;
    ship->cooldown = game.bomb_cooldown = 10;
    clear_the_wave();
    ck_assert_int_eq(play_until(ASTRO_EVENT_WAVE), 96);

    ck_assert_int_eq(game.core.phase, PHASE_PLAY);
    ck_assert_int_eq(game.core.wave, 3);
    ck_assert_int_eq(trial.last[ASTRO_EVENT_WAVE].value, 3);
    ck_assert_int_eq(game.fleet.count, 50);
    ck_assert_int_eq(game.barriers[0].rows[5], 0x3fff);
    ck_assert(!game.saucer.present && !game.combo.kills && !game.hit_stop);
    ck_assert(!ship->cooldown && !game.bomb_cooldown && !game.perfect_bonus);
    ck_assert_int_eq(ship->invulnerable, 90);
    ck_assert_int_eq(game.banner, 78);
    ck_assert_int_eq(game.fire_timer, 90);
    ck_assert_int_eq(game.flight_timer, 360);
    ck_assert_int_eq(game.volley_timer, 240);
    ck_assert_int_eq(game.next_flight, ASTRO_DIVE);
}

TEST(the_ship_keeps_what_it_has_into_the_next_wave)
{
    begin_calm(1);
    *ship = (AstroShip){.x = 111, .wide = 101, .rapid = 201, .cannons = 3, .shield = true};
    ship->laser.gauge = 40;
    game.bombs = 1;
    game.core.lives = 2;
    clear_the_wave();
    play(96, BUTTON_LEFT);
    ck_assert_int_eq(game.core.wave, 2);
    assert_near(ship->x, 111);
    assert_near(ship->laser.gauge, 46);
    ck_assert(ship->wide == 100 && ship->rapid == 200);
    ck_assert(ship->cannons == 3 && ship->shield);
    ck_assert(game.bombs == 1 && game.core.lives == 2 && game.core.score == 630);
}

TEST(under_the_banner_ship_and_formation_move_but_nothing_attacks)
{
    begin(16, 1);
    const double fleet_x = game.fleet.origin.x;
    play(1, BUTTON_RIGHT);
    ck_assert(ship->x > 240 && game.fleet.origin.x > fleet_x);
    play(76, 0);
    ck_assert(game.flight_timer == 360 && game.volley_timer == 240);
    play(1, 0);
    ck_assert(game.banner == 0 && game.flight_timer == 359 && game.volley_timer == 239);
    play(11, 0);
    ck_assert_int_eq(game.enemy_shots.count, 0);
    play(1, 0);
    ck_assert_int_eq(game.enemy_shots.count, 1);
}

TEST(a_clear_removes_shots_and_capsules_and_stops_laser_and_hum)
{
    begin_calm(1);
    place_shot(400, 400);
    place_enemy_shot(400, 300);
    game.capsules[game.capsule_count++] = (AstroCapsule){{400, 200}};
    ship->laser.ticks = 50;
    game.saucer = (AstroSaucer){.present = true, .x = 100, .heading = 1};
    ck_assert(astro_saucer_hums(&game));
    clear_the_wave();
    ck_assert_int_eq(ship->shots.count + game.enemy_shots.count + game.capsule_count, 0);
    ck_assert(!ship->laser.ticks && !astro_saucer_hums(&game));
}

TEST(a_wave_without_a_hit_pays_perfect)
{
    begin_calm(7);
    clear_the_wave();
    ck_assert_int_eq(game.core.score, 30 + 1200);
    ck_assert_int_eq(game.perfect_bonus, 1200);
    ck_assert_int_eq(trial.last[ASTRO_EVENT_PERFECT].value, 1200);
    ck_assert_int_eq(trial.seen[ASTRO_EVENT_CLEAR], 0);
}

TEST(a_shielded_hit_forfeits_perfect_for_that_wave_only)
{
    begin_calm(1);
    ship->shield = true;
    hit_the_ship();
    clear_the_wave();
    ck_assert_int_eq(game.core.score, 30);
    ck_assert(trial.seen[ASTRO_EVENT_CLEAR] == 1 && !trial.seen[ASTRO_EVENT_PERFECT] &&
              !game.perfect_bonus);
    play_until(ASTRO_EVENT_WAVE);
    clear_the_wave();
    ck_assert_int_eq(game.perfect_bonus, 700);
}

TEST(what_is_new_is_announced_before_six_waves)
{
    static const AstroNews NEWS[40] = {
        [6] = ASTRO_NEWS_AIMED_SHOTS, [11] = ASTRO_NEWS_DIVERS_SHOOT, [16] = ASTRO_NEWS_VOLLEYS,
        [10] = ASTRO_NEWS_TWIN_BEAMS, [15] = ASTRO_NEWS_HULL_SHOTS,   [20] = ASTRO_NEWS_SHORT_RESTS,
    };
    begin(1, 1);
    for (int wave = 1; wave < COUNT(NEWS); wave++)
        ck_assert_int_eq(astro_news(&game, wave), NEWS[wave]);
}

TEST(dying_freezes_the_field_for_69_ticks_then_gives_120_of_invulnerability)
{
    begin_calm(1);
    ship->x = 150;
    ship->wide = 100;
    game.saucer = (AstroSaucer){.present = true, .x = 100, .heading = 1};
    hit_the_ship();
    const Astro before = game;
    play(68, BUTTON_LEFT | BUTTON_FIRE);
    ck_assert_int_eq(game.core.phase, PHASE_DYING);
    ck_assert(!astro_saucer_hums(&game));
    play(1, BUTTON_LEFT | BUTTON_FIRE);
    ck_assert_int_eq(game.core.phase, PHASE_PLAY);
    ck_assert_int_eq(ship->invulnerable, 120);
    assert_near(game.fleet.origin.x, before.fleet.origin.x);
    assert_near(game.saucer.x, before.saucer.x);
    assert_near(ship->x, 150);
    ck_assert(ship->wide == before.ships[0].wide && ship->shots.count == 0);

    play(1, BUTTON_LEFT | BUTTON_FIRE);
    ck_assert(ship->x < 150 && trial.seen[ASTRO_EVENT_SHOT] == 1);
}

TEST(the_game_is_over_when_the_last_life_has_died)
{
    begin_calm(1);
    game.core.lives = 1;
    hit_the_ship();
    ck_assert_int_eq(play_until(ASTRO_EVENT_GAME_OVER), 69);
    ck_assert(game.core.phase == PHASE_OVER && game.core.lives == 0 && !game.invaded);
}

TEST(dying_on_the_tick_of_the_last_kill_comes_before_the_clear)
{
    begin_calm(1);
    keep_aliens(1);
    place_enemy_shot(240, 588);
    shoot_an_alien();
    ck_assert(game.core.phase == PHASE_DYING && astro_alive(&game) == 0);
    ck_assert_int_eq(play_until(ASTRO_EVENT_CLEAR), 69 + 2 + 1);
}

TEST(a_kill_stops_play_for_two_ticks_but_not_the_combo_timer)
{
    begin_calm(1);
    place_shot(fleet_centre(&game.fleet, (Slot){5, 3}).x, 194);
    shoot_an_alien();
    ck_assert_int_eq(game.fleet.count, 48);
    play(2, BUTTON_RIGHT);
    assert_near(ship->x, 240);
    ck_assert_int_eq(game.combo.ticks, 130);
    play(1, BUTTON_RIGHT);
    ck_assert(ship->x > 240);
}

TEST(the_combo_timer_runs_through_a_clear)
{
    begin_calm(1);
    clear_the_wave();
    play(50, 0);
    ck_assert_int_eq(game.combo.ticks, 82);
}
