/* Two ships on one field. */
#include "games/astro/stage.h"

static void begin_duo(int wave)
{
    with_two_ships();
    begin_calm(wave);
}

static void hit(const AstroShip *victim)
{
    place_enemy_shot(victim->x, 588);
    play(game.hit_stop + 1, 0);
}

static void earn(int64_t score)
{
    game.core.score = score;
    shoot_an_alien();
    play(3, 0);
}

TEST(a_duo_starts_at_160_and_320_with_five_lives_and_three_bombs)
{
    begin_duo(1);
    ck_assert(ship->x == 160 && partner->x == 320 && game.core.lives == 5 && game.bombs == 3);
    ck_assert(!rules_allow_duo(&astro_rules, 1) && rules_allow_duo(&astro_rules, 2));
}

TEST(each_input_steers_its_own_ship_and_they_pass_through_each_other)
{
    begin_duo(1);
    play_duo(30, BUTTON_RIGHT, BUTTON_LEFT);
    assert_near(ship->x, 330);
    assert_near(partner->x, 150);
    ck_assert_int_eq(game.core.lives, 5);
}

TEST(each_ship_has_its_own_gun_and_cap)
{
    begin_duo(1);
    for (int i = 0; i < 3; i++)
        place_shot(10, 400);
    play_duo(1, BUTTON_FIRE, BUTTON_FIRE);
    ck_assert(ship->shots.count == 3 && partner->shots.count == 1 && ship->cooldown == 0);
    ck_assert(trial.seen[ASTRO_EVENT_SHOT] == 1 && trial.last[ASTRO_EVENT_SHOT].player == 1);
}

TEST(kills_feed_one_score_and_combo_but_only_the_killers_gauge)
{
    begin_duo(1);
    shoot_an_alien();
    shoot_an_alien();
    shots_add(&partner->shots, (Shot){fleet_centre(&game.fleet, (Slot){5, 4})});
    play(3, 0);
    ck_assert(game.combo.multiplier == 2 && game.core.score == 30 + 30 + 2 * 10);
    ck_assert(ship->laser.gauge == 12 && partner->laser.gauge == 6);
    ck_assert_int_eq(trial.last[ASTRO_EVENT_KILL].player, 1);
}

TEST(a_capsule_goes_to_the_nearer_ship_that_touches_it)
{
    begin_duo(1);
    partner->x = 180;
    for (AstroPower power = 0; power < ASTRO_POWER_SLOW; power++) {
        game.capsules[game.capsule_count++] = (AstroCapsule){{171, 588}, power};
        play(1, 0);
    }
    ck_assert(partner->wide && partner->rapid && partner->shield && partner->cannons);
    ck_assert(!ship->wide && !ship->rapid && !ship->shield && !ship->cannons);
    ck_assert_int_eq(trial.last[ASTRO_EVENT_CAPSULE].player, 1);
}

TEST(both_draw_on_one_stock_of_bombs_and_two_presses_at_once_spend_one)
{
    begin_duo(1);
    play_duo(1, 0, BUTTON_BOMB);
    ck_assert(game.bombs == 2 && partner->invulnerable > 0 && ship->invulnerable == 0);
    assert_near(trial.last[ASTRO_EVENT_BOMB].at.x, 320);
    play(60, 0);
    play_duo(1, BUTTON_BOMB, BUTTON_BOMB);
    ck_assert_int_eq(game.bombs, 1);
}

TEST_EACH(a_duo_holds_four_bombs_at_most, 2)
{
    begin_duo(5);
    game.bombs = 3 + _i;
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++)
        astro_boss_damage(&game, ship, part, NEVER, &(Events){0});
    ck_assert(!game.boss.present && game.bombs == 4);
}

TEST(a_duo_holds_seven_lives_at_most)
{
    begin_duo(1);
    earn(10000);
    ck_assert_int_eq(game.core.lives, 6);
    earn(90000);
    ck_assert_int_eq(game.core.lives, 7);
}

TEST(a_hit_neither_stops_play_nor_clears_the_shots)
{
    begin_duo(1);
    shoot_an_alien();
    place_enemy_shot(30, 300);
    ship->cannons = partner->cannons = 3;
    hit(partner);
    ck_assert(partner->gone && game.core.lives == 4 && game.core.phase == PHASE_PLAY);
    ck_assert(game.enemy_shots.count == 1 && game.combo.kills == 0 && game.was_hit);
    ck_assert(partner->cannons == 1 && ship->cannons == 3);
    ck_assert_int_eq(trial.last[ASTRO_EVENT_LIFE_LOST].player, 1);
    play(6, BUTTON_LEFT);
    assert_near(ship->x, 126);
}

TEST(a_ship_is_gone_for_69_ticks_and_returns_invulnerable_for_120)
{
    begin_duo(1);
    hit(partner);
    ck_assert_int_eq(play_until(ASTRO_EVENT_SHIP_RETURNS), 69);
    place_enemy_shot(320, 588);
    ck_assert_int_eq(1 + play_until(ASTRO_EVENT_LIFE_LOST), 120);
}

TEST(a_ship_that_is_gone_does_nothing_and_nothing_touches_it)
{
    begin_duo(1);
    hit(partner);
    partner->laser.gauge = 100;
    place_enemy_shot(320, 588);
    game.capsules[game.capsule_count++] = (AstroCapsule){{320, 588}};
    lone_alien(4, 300, 570);
    play_duo(3, 0, BUTTON_LEFT | BUTTON_FIRE | BUTTON_LASER | BUTTON_BOMB);
    ck_assert(partner->x == 320 && !partner->shots.count && !partner->laser.ticks);
    ck_assert(game.bombs == 3 && game.core.lives == 4 && game.capsule_count == 1 && !game.invaded);
}

TEST_EACH(with_no_life_left_a_ship_waits_for_an_extra_life_or_the_next_wave, 2)
{
    begin_duo(1);
    game.core.lives = 1;
    hit(ship);
    play(300, 0);
    ck_assert(ship->gone && game.core.phase == PHASE_PLAY && !astro_audit(&game));
    if (_i) {
        earn(10000);
    } else {
        keep_aliens(0);
        play_until(ASTRO_EVENT_WAVE);
    }
    ck_assert(!ship->gone && ship->invulnerable > 0 && game.core.lives == _i);
}

TEST(the_game_ends_when_both_are_gone_with_no_life_left)
{
    begin_duo(1);
    hit(ship);
    hit(partner);
    play(300, 0);
    ck_assert(!ship->gone && !partner->gone && game.core.lives == 3);

    game.core.lives = 1;
    hit(partner);
    play(100, 0);
    hit(ship);
    ck_assert_int_eq(play_until(ASTRO_EVENT_GAME_OVER), 69);
    ck_assert_int_eq(game.core.lives, 0);
}

TEST(an_alien_that_touches_either_ship_invades)
{
    begin_duo(1);
    lone_alien(4, 310, 570);
    play(1, 0);
    ck_assert(game.invaded && game.core.phase == PHASE_OVER);
}

TEST(a_shot_hits_one_of_two_ships_that_overlap_and_a_beam_hits_both)
{
    begin_duo(5);
    partner->x = 165;
    hit(partner);
    ck_assert(partner->gone && !ship->gone);

    begin_duo(5);
    partner->x = 165;
    game.boss.attack_timer = 1;
    play_until(ASTRO_EVENT_BOSS_FIRES);
    ck_assert(partner->gone && ship->gone && game.core.lives == 3);
    ck_assert_int_eq(trial.last[ASTRO_EVENT_LIFE_LOST].kind, ASTRO_BY_BEAM);
}

static const struct {
    double from;
    bool partner_gone;
    double target;
} TARGETS[] = {{230, false, 160}, {250, false, 320}, {250, true, 160}};

TEST_EACH(aimed_shots_and_divers_take_the_nearer_ship_on_the_field, COUNT(TARGETS))
{
    const double from = TARGETS[_i].from, target = TARGETS[_i].target;
    begin_duo(6);
    if (TARGETS[_i].partner_gone)
        hit(partner);
    astro_enemy_shoot_aimed(&game, (Vec){from, 180});
    const Vec velocity = game.enemy_shots.at[0].velocity;
    assert_near(from + 400 * velocity.x / velocity.y, target);

    lone_alien(4, from - 12, 200);
    game.flight_timer = 1;
    play(1, 0);
    assert_near(game.flyers[0].vx * 60, (target - (from - 12)) / 2);
}

TEST(the_boss_marks_a_lane_or_twin_lanes_on_each_ship)
{
    begin_duo(10);
    ship->invulnerable = partner->invulnerable = NEVER;
    const double *lanes = game.boss.lanes;
    game.boss.attack_timer = 1;
    play_until(ASTRO_EVENT_BOSS_WARNS);
    ck_assert(game.boss.lane_count == 2 && lanes[0] == 160 && lanes[1] == 320);
    ck_assert_int_eq(game.boss.attack_timer, num_ticks(2.2 / 1.4, 60));
    play_until(ASTRO_EVENT_BOSS_WARNS);
    ck_assert(game.boss.lane_count == 4 && lanes[0] == 110 && lanes[1] == 210 && lanes[2] == 270 &&
              lanes[3] == 370);
}

TEST(enemies_fire_more_often_under_a_higher_cap_and_the_boss_is_tougher)
{
    Spread waits = {0};
    for (int i = 0; i < 1000; i++) {
        begin_duo(2);
        game.fire_timer = 1;
        play(1, 0);
        spread_add(&waits, game.fire_timer);
    }
    assert_uniform(&waits, 30 * 1.08 / 1.4, 90 * 1.08 / 1.4, 1.2);
    ck_assert(astro_enemy_has_room(&game, 5) && !astro_enemy_has_room(&game, 6));

    begin_duo(15);
    ck_assert_int_eq(game.boss.parts[ASTRO_LEFT_TURRET].health, 21 * ASTRO_HIT_POINT);
    ck_assert_int_eq(game.boss.parts[ASTRO_CORE].health, 70 * ASTRO_HIT_POINT);
}

static void fire_both_lasers(double apart)
{
    ship->x = 240 - apart / 2;
    partner->x = 240 + apart / 2;
    ship->laser.gauge = partner->laser.gauge = 100;
    play_duo(1, BUTTON_LASER, BUTTON_LASER);
}

TEST(lasers_that_overlap_join_into_one_of_twice_their_summed_width)
{
    begin_duo(5);
    partner->cannons = 1;
    fire_both_lasers(19);
    ck_assert(!trial.seen[ASTRO_EVENT_LASERS_JOIN] && astro_laser_box(&game, ship).w == 14);
    place_enemy_shot(205, 300);
    play_duo(5, BUTTON_RIGHT, BUTTON_LEFT);
    const Box box = astro_laser_box(&game, partner);
    assert_near(box_centre(box).x, 240);
    assert_near(box.w, 2 * (14 + 24));
    ck_assert(trial.seen[ASTRO_EVENT_LASERS_JOIN] == 1 && game.enemy_shots.count == 0);
}

TEST(a_joined_laser_deals_the_damage_of_both)
{
    with_rule(ASTRO_RULE_BOSS_SWAY, 0);
    begin_duo(20);
    AstroPart *parts = game.boss.parts;
    parts[ASTRO_LEFT_TURRET].health = parts[ASTRO_RIGHT_TURRET].health = 0;
    fire_both_lasers(10);
    play(80, 0);
    ck_assert_int_eq(parts[ASTRO_CORE].max_health - parts[ASTRO_CORE].health, 48 * ASTRO_HIT_POINT);
}

TEST_EACH(the_wingman_flies_either_ship_and_clears_a_wave_for_an_idle_partner, 2)
{
    with_two_ships();
    begin(1, 1);
    while (game.core.wave == 1 && !core_ended(&game.core)) {
        const Input flown = astro_wingman(&game, _i), idle = {0};
        trial_play_duo(&trial, _i ? idle : flown, _i ? flown : idle, 1);
    }
    ck_assert(game.core.wave == 2 && trial.last[ASTRO_EVENT_KILL].player == _i);
}

TEST(the_wingman_leaves_a_capsule_to_the_partner_who_is_nearer)
{
    begin_duo(5);
    ship->x = 30;
    game.capsules[game.capsule_count++] = (AstroCapsule){{70, 450}, ASTRO_POWER_SHIELD};
    for (int tick = 0; tick < 180; tick++)
        trial_play_duo(&trial, (Input){0}, astro_wingman(&game, 1), 1);
    ck_assert(!partner->shield && game.capsule_count == 0);
}

/* Simulated players are the autopilot, made fallible by looking only every so many ticks. */
static double mean_last_wave(int ticks_between_looks)
{
    enum { GAMES = 20 };
    int waves = 0;
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        Rng rng = {seed};
        Input inputs[PLAYERS_MAX] = {{0}};
        int waits[PLAYERS_MAX] = {0};
        const char *broken = NULL;
        for (begin(1, seed); !core_ended(&game.core) && !broken; broken = astro_audit(&game)) {
            for (int player = 0; player < game.core.players; player++) {
                if (!num_run_down(&waits[player]))
                    continue;
                inputs[player] = astro_wingman(&game, player);
                waits[player] = 1 + rng_below(&rng, 2 * ticks_between_looks - 1);
            }
            trial_play_duo(&trial, inputs[0], inputs[1], 1);
        }
        ck_assert_pstr_eq(broken, NULL);
        waves += game.core.wave;
    }
    return (double)waves / GAMES;
}

TEST_EACH(two_simulated_players_get_as_far_as_one_to_within_a_quarter, 2)
{
    const int ticks_between_looks = _i ? 4 : 8;
    const double alone = mean_last_wave(ticks_between_looks);
    with_two_ships();
    assert_between(mean_last_wave(ticks_between_looks) / alone, 0.75, 1.25);
}
