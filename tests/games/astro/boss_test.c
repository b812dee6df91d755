#include "games/astro/stage.h"

static AstroBoss *const boss = &game.boss;

static void shoot_part(AstroPartId part)
{
    shoot(astro_part_box(boss, part));
}

static void destroy(AstroPartId part)
{
    boss->parts[part].health = 1;
    shoot_part(part);
}

static void warn_now(void)
{
    boss->attack_timer = 1;
    play_until(ASTRO_EVENT_BOSS_WARNS);
}

static const struct {
    int turret, core, rest, speed, shots;
} LEVELS[] = {{9, 28, 132, 195, 6},   {11, 36, 132, 210, 6},  {13, 44, 132, 225, 11},
              {15, 52, 123, 240, 11}, {15, 52, 114, 255, 11}, {15, 52, 105, 270, 11},
              {15, 52, 105, 270, 11}};

TEST_EACH(every_fifth_wave_has_a_boss_that_grows_with_its_level, COUNT(LEVELS))
{
    begin_calm(5 * (_i + 1));
    ck_assert(boss->present && boss->level == _i + 1 && astro_alive(&game) == 0);
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++) {
        const int hit_points = part == ASTRO_CORE ? LEVELS[_i].core : LEVELS[_i].turret;
        ck_assert_int_eq(boss->parts[part].health, hit_points * ASTRO_HIT_POINT);
        ck_assert_int_eq(boss->parts[part].max_health, boss->parts[part].health);
    }
    ship->invulnerable = NEVER;
    play(1, 0);
    warn_now();
    ck_assert_int_eq(boss->attack_timer, LEVELS[_i].rest);
    play_until(ASTRO_EVENT_BOSS_FIRES);
    ck_assert_int_eq(game.enemy_shots.count, LEVELS[_i].shots);
    assert_near(game.enemy_shots.at[0].velocity.y * 60, LEVELS[_i].speed);

    destroy(ASTRO_LEFT_TURRET);
    destroy(ASTRO_RIGHT_TURRET);
    warn_now();
    ck_assert_int_eq(boss->attack_timer, LEVELS[_i].rest - 42);
}

TEST(the_turrets_sit_54_to_each_side_of_the_core)
{
    static const double XS[] = {186, 294, 240};
    begin(5, 1);
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++) {
        const Box box = astro_part_box(boss, part);
        ck_assert(box.x == XS[part] - 14 && box.y == 122 && box.w == 28 && box.h == 30);
    }
}

TEST(the_boss_cruises_after_the_banner_and_stands_still_to_warn_and_fire)
{
    begin(5, 1);
    ship->invulnerable = NEVER;
    play(77, 0);
    assert_near(boss->x, 240);
    ck_assert_int_eq(play_until(ASTRO_EVENT_BOSS_WARNS), 120);
    assert_near(boss->x, 240 + 130 * sin(0.45 * 2));
    ck_assert_int_eq(play_until(ASTRO_EVENT_BOSS_FIRES), 66);
    play(35, 0);
    ck_assert_int_eq(boss->mode, ASTRO_FIRING);
    play(1, 0);
    ck_assert_int_eq(boss->mode, ASTRO_CRUISING);
    assert_near(boss->x, 240 + 130 * sin(0.45 * 2));
    ck_assert_int_eq(play_until(ASTRO_EVENT_BOSS_WARNS), 132);
    assert_near(boss->x, 240 + 130 * sin(0.45 * 4.2));
}

TEST(a_lane_is_fixed_on_the_ship_at_the_warning)
{
    static const double LANES[][2] = {{100, 100}, {20, 22}, {460, 458}};
    for (int i = 0; i < COUNT(LANES); i++) {
        begin_calm(5);
        ship->x = LANES[i][0];
        warn_now();
        play(30, BUTTON_RIGHT);
        const Box box = astro_lane_box(boss, 0);
        ck_assert_int_eq(boss->lane_count, 1);
        ck_assert(box.x == LANES[i][1] - 18 && box.w == 36 && box.y == 152 && box.h == 614 - 152);
    }
}

TEST(from_level_2_every_second_attack_has_two_lanes)
{
    static const double MIDDLES[][2] = {{200, 200}, {20, 72}, {460, 408}};
    for (int level = 1; level <= 2; level++) {
        begin_calm(5 * level);
        ship->invulnerable = NEVER;
        for (int i = 0; i < COUNT(MIDDLES); i++) {
            ship->x = MIDDLES[i][0];
            warn_now();
            ck_assert_int_eq(boss->lane_count, 1);
            warn_now();
            ck_assert_int_eq(boss->lane_count, level);
            if (level == 2)
                ck_assert(boss->lanes[0] == MIDDLES[i][1] - 50 &&
                          boss->lanes[1] == MIDDLES[i][1] + 50);
        }
    }
}

TEST(a_lane_hits_only_while_it_fires)
{
    begin_calm(5);
    warn_now();
    ck_assert_int_eq(play_until(ASTRO_EVENT_LIFE_LOST), 66);
    ck_assert_int_eq(game.enemy_shots.count, 0);

    begin_calm(10);
    boss->attacks = 1;
    warn_now();
    ship->x = 290 - 18 - 13;
    play(66 + 34, 0);
    ck_assert_int_eq(game.core.lives, 3);
    play(1, BUTTON_RIGHT);
    ck_assert_int_eq(game.core.lives, 2);
}

TEST(each_living_turret_fires_a_fan_of_three)
{
    begin_calm(5);
    ship->invulnerable = NEVER;
    destroy(ASTRO_LEFT_TURRET);
    warn_now();
    play_until(ASTRO_EVENT_BOSS_FIRES);
    ck_assert_int_eq(game.enemy_shots.count, 3);
    for (int i = 0; i < 3; i++) {
        const Shot *shot = &game.enemy_shots.at[i];
        assert_near(shot->velocity.x * 60, 75 * (i - 1));
        assert_near(shot->at.x - shot->velocity.x, boss->x + 54);
        assert_near(astro_enemy_shot_box(shot).y - shot->velocity.y, 152);
    }
}

TEST(from_level_3_the_hull_fires_five_aimed_shots_whatever_the_cap)
{
    begin_calm(15);
    warn_now();
    ship->x = 100;
    play_until(ASTRO_EVENT_BOSS_FIRES);
    ck_assert_int_gt(game.enemy_shots.count, astro_enemy_shot_cap(15));
    for (int i = 0; i < 5; i++) {
        const Shot *shot = &game.enemy_shots.at[6 + i];
        ck_assert_int_eq(shot->kind, ASTRO_SHOT_AIMED);
        assert_near(vec_length(shot->velocity) * 60, 225);
        assert_near(atan2(shot->velocity.x, shot->velocity.y),
                    atan2(100 - boss->x, 580 - 156) + 0.18 * (i - 2));
        assert_near(shot->at.x - shot->velocity.x, boss->x);
        assert_near(astro_enemy_shot_box(shot).y - shot->velocity.y, 156);
    }
}

TEST(a_shot_deals_1_gives_gauge_and_flashes_the_part_for_5_ticks)
{
    const AstroPart *turret = &boss->parts[ASTRO_RIGHT_TURRET];
    begin(5, 1);
    shoot_part(ASTRO_RIGHT_TURRET);
    ck_assert(turret->health == 8 * ASTRO_HIT_POINT && ship->laser.gauge == 1.5);
    ck_assert_int_eq(trial.last[ASTRO_EVENT_BOSS_HIT].kind, ASTRO_RIGHT_TURRET);
    ck_assert(ship->shots.count == 0 && game.core.score == 0);
    play(4, 0);
    ck_assert_int_eq(turret->flash, 1);
    play(1, 0);
    ck_assert_int_eq(turret->flash, 0);

    boss->parts[ASTRO_RIGHT_TURRET].health = ASTRO_HIT_POINT / 2;
    shoot_part(ASTRO_RIGHT_TURRET);
    assert_near(ship->laser.gauge, 2.25);
}

TEST(the_core_spends_shots_unharmed_until_both_turrets_are_down)
{
    const AstroPart *core = &boss->parts[ASTRO_CORE];
    begin_calm(5);
    destroy(ASTRO_RIGHT_TURRET);
    shoot_part(ASTRO_CORE);
    ck_assert(core->health == core->max_health && !core->flash && ship->shots.count == 0);
    ck_assert(trial.seen[ASTRO_EVENT_BOSS_DEFLECTS] == 1 && !trial.seen[ASTRO_EVENT_CORE_OPEN]);
    destroy(ASTRO_LEFT_TURRET);
    shoot_part(ASTRO_CORE);
    ck_assert(core->health < core->max_health && trial.seen[ASTRO_EVENT_CORE_OPEN] == 1);
}

TEST(a_dead_turret_stops_shots_but_let_them_through_in_revision_1)
{
    for (int revision = 1; revision <= 2; revision++) {
        with_revision(revision);
        begin_calm(5);
        destroy(ASTRO_LEFT_TURRET);
        shoot_part(ASTRO_LEFT_TURRET);
        ck_assert_int_eq(ship->shots.count, revision == 1);
        ck_assert_int_eq(trial.seen[ASTRO_EVENT_PART_DESTROYED], 1);
    }
}

static const struct {
    Vec at;
    bool touches;
} HULL_SHOTS[] = {{{159, 130}, false},  {{159.1, 130}, true}, {{321, 130}, false},
                  {{320.9, 130}, true}, {{215, 159}, false},  {{215, 158.9}, true},
                  {{215, 105}, false},  {{215, 105.1}, true}};

TEST_EACH(a_hull_of_160_by_40_spends_shots_unharmed_but_was_air_in_revision_1, COUNT(HULL_SHOTS))
{
    for (int revision = 1; revision <= 2; revision++) {
        const bool spent = HULL_SHOTS[_i].touches && revision == 2;
        with_revision(revision);
        begin(5, 1);
        place_shot(HULL_SHOTS[_i].at.x, HULL_SHOTS[_i].at.y);
        play(1, 0);
        ck_assert(ship->shots.count == !spent && trial.seen[ASTRO_EVENT_BOSS_DEFLECTS] == spent);
        ck_assert(ship->laser.gauge == 0 && !trial.seen[ASTRO_EVENT_SHOT_LANDS]);
    }
}

TEST_EACH(the_boss_pays_without_a_multiplier_and_leaves_a_bomb, 2)
{
    begin_calm(10);
    game.bombs = 2 + _i;
    game.combo = (AstroCombo){.kills = 50, .ticks = 100, .multiplier = 8};
    destroy(ASTRO_LEFT_TURRET);
    destroy(ASTRO_RIGHT_TURRET);
    ck_assert_int_eq(game.core.score, 400);
    place_enemy_shot(240, 588);
    destroy(ASTRO_CORE);
    ck_assert(!boss->present && game.core.phase == PHASE_CLEAR && game.core.lives == 3);
    ck_assert_int_eq(game.core.score - game.perfect_bonus, 400 + 2000);
    ck_assert(game.bombs == 3 && trial.last[ASTRO_EVENT_BOSS_DOWN].value == !_i);
    play_until(ASTRO_EVENT_WAVE);
    ck_assert(!boss->present && game.fleet.count == 50);
}
