#include "games/arena/fixture.h"

static const Input FIRE_RIGHT = {BUTTON_FIRE, true, INPUT_FAR, 0};

static Shot *place_bullet(Vec at, Vec velocity, int health)
{
    shots_add(&game.bullets, (Shot){at, velocity, health});
    return &game.bullets.at[game.bullets.count - 1];
}

TEST(the_tank_starts_at_rest_in_the_middle_with_5_health)
{
    begin();
    idle(5);
    const Trace *trace = trial_trace(&trial);
    ck_assert(trace->ship.x == 640 && trace->ship.y == 360 && game.core.lives == 5);
    ck_assert(arena_rules.hz == 50 && arena_rules.last_wave == 1);
}

TEST(the_tank_moves_then_slows_then_takes_thrust)
{
    begin();
    play((Input){BUTTON_RIGHT | BUTTON_UP}, 2);
    assert_near(game.tank.at.x, 641.2);
    assert_near(game.tank.at.y, 358.8);
    assert_near(game.tank.velocity.x, 1.2 * 0.9 + 1.2);
    play((Input){BUTTON_LEFT | BUTTON_RIGHT | BUTTON_DOWN}, 1);
    assert_near(game.tank.velocity.x, 2.28 * 0.9);
    assert_near(game.tank.velocity.y, -2.28 * 0.9 + 1.2);
}

TEST(thrust_stops_at_the_top_speed_but_never_brakes)
{
    begin();
    play((Input){BUTTON_LEFT}, 30);
    assert_near(game.tank.velocity.x, -10);
    game.tank.velocity.x = -20;
    play((Input){BUTTON_LEFT}, 1);
    assert_near(game.tank.velocity.x, -18);
}

TEST_EACH(a_wall_puts_the_tank_back_and_pushes_it_off_unharmed, 4)
{
    const Vec out = ((Vec[]){{-1, 0}, {1, 0}, {0, -1}, {0, 1}})[_i];
    const Vec wall = {640 + out.x * (640 - 36), 360 + out.y * (360 - 36)};
    ArenaBody tank = {vec_sub(wall, out), vec_scale(out, 2)};
    ck_assert(arena_drive(&tank, (Input){0}));
    ck_assert(tank.at.x == wall.x && tank.at.y == wall.y);
    assert_near(vec_dot(tank.velocity, out), 1.8 - 10);

    begin();
    game.tank = (ArenaBody){wall, out};
    idle(1);
    ck_assert(game.core.lives == 5 && trial.seen[ARENA_EVENT_BUMP] == 1);
}

TEST(a_bullet_leaves_the_centre_for_the_pointer_and_the_tank_recoils)
{
    begin();
    play((Input){BUTTON_FIRE, true, 640 + 30, 360 - 40}, 1);
    const Vec at = trial_trace(&trial)->shots.at[0];
    assert_near(at.x, 640 + 0.6 * 26);
    assert_near(at.y, 360 - 0.8 * 26);
    assert_near(game.tank.velocity.x, -0.6 * 26 / 18);
    assert_near(game.tank.velocity.y, 0.8 * 26 / 18);
}

TEST(the_barrel_points_up_until_aimed_and_then_stays)
{
    begin();
    idle(1);
    assert_near(game.aim.y, -1);
    play((Input){0, true, -INPUT_FAR, INPUT_FAR}, 1);
    idle(1);
    assert_near(game.aim.x, -sqrt(0.5));
    assert_near(game.aim.y, sqrt(0.5));
}

TEST(held_fire_shoots_every_10_ticks)
{
    begin();
    play(FIRE_RIGHT, 10);
    ck_assert_int_eq(trial.seen[ARENA_EVENT_SHOT], 1);
    play(FIRE_RIGHT, 1);
    ck_assert_int_eq(trial.seen[ARENA_EVENT_SHOT], 2);
}

static const int HEALTHS[][2] = {{0, 1}, {49, 1}, {50, 2}, {199, 4}, {200, 5}, {201, 6}, {900, 6}};

TEST_EACH(a_bullets_health_is_fixed_by_the_score_when_it_is_fired, COUNT(HEALTHS))
{
    begin();
    game.core.score = HEALTHS[_i][0];
    play(FIRE_RIGHT, 1);
    game.core.score += 100;
    idle(1);
    ck_assert_int_eq(game.bullets.at[0].kind, HEALTHS[_i][1]);
}

TEST(a_bullet_reflects_and_loses_one_at_each_wall)
{
    begin();
    place_enemy(300, 300, ARENA_RED);
    const Shot *bullet = place_bullet((Vec){1260, 20}, (Vec){20, -10}, 3);
    idle(1);
    assert_near(bullet->at.x, 1268 - 12);
    assert_near(bullet->at.y, 12 + 2);
    ck_assert(bullet->velocity.x == -20 && bullet->velocity.y == 10 && bullet->kind == 1);
    ck_assert_int_eq(trial.seen[ARENA_EVENT_RICOCHET], 2);

    begin();
    place_bullet((Vec){20, 360}, (Vec){-26, 0}, 1);
    idle(1);
    ck_assert(game.bullets.count == 0 && trial.seen[ARENA_EVENT_RICOCHET] == 0);
    assert_near(trial.last[ARENA_EVENT_BULLET_END].at.x, 12);
}

TEST_EACH(a_bullet_kills_what_it_grazes_between_two_ticks, 2)
{
    begin();
    place_enemy(213, 200 + 34 + 0.01 * _i, ARENA_RED);
    place_bullet((Vec){200, 200}, (Vec){26, 0}, 1);
    idle(1);
    ck_assert_int_eq(game.core.score, !_i);
    ck_assert_int_eq(game.bullets.count, _i);
}

TEST(a_fast_enemy_cannot_jump_over_a_bullet_or_the_tank)
{
    begin();
    game.core.score = 300000;
    place_enemy(200, 100, ARENA_RED)->body.velocity.y = 200;
    place_bullet((Vec){200, 200}, (Vec){1, 0}, 1);
    place_enemy(540, 360, ARENA_RED)->body.velocity.x = 200;
    idle(1);
    ck_assert(game.core.score == 300002 && game.core.lives == 4);
}

TEST(a_bullet_kills_the_nearest_first_and_loses_one_for_each)
{
    begin();
    place_enemy(255, 200, ARENA_PURPLE);
    place_enemy(240, 200, ARENA_RED);
    place_enemy(250, 200, ARENA_YELLOW);
    place_bullet((Vec){200, 200}, (Vec){26, 0}, 2);
    idle(1);
    ck_assert(game.core.score == 1 + 5 && game.bullets.count == 0);
    ck_assert_int_eq(trial_trace(&trial)->enemies.count, 1);
}

TEST_EACH(an_enemy_that_touches_the_tank_dies_pays_and_knocks_it, 2)
{
    begin();
    place_enemy(640 + 58 + 3 + 0.01 * _i, 360, ARENA_PURPLE)->body.velocity.x = -3;
    idle(1);
    ck_assert_int_eq(game.core.lives, _i ? 5 : 4);
    ck_assert_int_eq(game.core.score, _i ? 0 : 10);
    assert_near(game.tank.velocity.x, _i ? 0 : -3);
}

TEST_EACH(at_the_end_everything_explodes_once_and_enemies_pay, 2)
{
    begin();
    place_bullet((Vec){200, 200}, (Vec){1, 0}, 6);
    for (int i = 0; i < 6; i++)
        place_enemy(_i ? 640 : 900, 360, ARENA_YELLOW);
    place_enemy(100, 600, ARENA_PURPLE);
    play((Input){_i ? 0 : BUTTON_GIVE_UP}, 3);
    ck_assert(game.core.phase == PHASE_OVER && game.core.lives == 0 && game.core.score == 40);
    ck_assert(game.enemy_count == 0 && game.bullets.count == 0);
    ck_assert(trial.seen[ARENA_EVENT_LOST] == 1 && trial.seen[ARENA_EVENT_BULLET_END] == 1);
}

TEST(the_konami_game_fires_fans_of_full_bullets_without_recoil)
{
    Setup setup = rules_setup(&arena_rules, 1);
    setup.tunables[0] = 1;
    ck_assert(rules_changed(&arena_rules, &setup) && arena_rules.tunables[0].secret);
    trial = trial_start(&arena_rules, &game, setup);
    play(FIRE_RIGHT, 8);
    ck_assert(game.core.lives == 10 && game.bullets.count == 3 && game.tank.at.x == 640);
    for (int i = 0; i < 3; i++) {
        ck_assert_int_eq(game.bullets.at[i].kind, 6);
        assert_near(vec_length(game.bullets.at[i].velocity), 26);
    }
    ck_assert(game.bullets.at[1].at.y > 380 && game.bullets.at[2].at.y < 340);
    play(FIRE_RIGHT, 1);
    ck_assert_int_eq(game.bullets.count, 6);
}

TEST_EACH(the_autopilot_lasts_most_of_a_minute, 3)
{
    trial = trial_start(&arena_rules, &game, rules_setup(&arena_rules, (uint64_t)_i));
    trial_fly(&trial, arena_pilot, 45 * 50);
    ck_assert(!core_ended(&game.core) && game.core.score > 200);
}

TEST(the_hash_and_the_audit_cover_the_state)
{
    begin();
    ArenaEnemy *enemy = place_enemy(100, 100, ARENA_RED);
    Shot *bullet = place_bullet((Vec){200, 200}, (Vec){1, 0}, 1);
    assert_audited(trial, int, game.core.lives, 0);
    assert_audited(trial, double, game.tank.at.x, 35);
    assert_audited(trial, double, game.aim.x, 1);
    assert_audited(trial, double, enemy->body.at.y, 21);
    assert_audited(trial, int, bullet->kind, 0);
    assert_hashed(trial, game.konami = true);
    assert_hashed(trial, game.tank.velocity.x++);
    assert_hashed(trial, game.aim.x++);
    assert_hashed(trial, game.reload++);
    assert_hashed(trial, bullet->kind++);
    assert_hashed(trial, enemy->body.at.x++);
    assert_hashed(trial, enemy->colour = ARENA_PURPLE);
    assert_hashed(trial, enemy->recolour++);
}
