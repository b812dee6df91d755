/* The rules that a player may change: what each does, and that no value breaks the game. */
#include "base/text.h"
#include "games/astro/stage.h"

TEST(the_speeds_of_the_ship_can_be_changed)
{
    with_rule(ASTRO_RULE_SHIP_SPEED, 120);
    with_rule(ASTRO_RULE_LASER_SHIP_SPEED, 600);
    begin_calm(1);
    play(10, BUTTON_RIGHT);
    assert_near(ship->x, 260);
    trial_play(&trial, (Input){.pointing = true}, 10);
    assert_near(ship->x, 220);
    ship->laser.ticks = 20;
    lone_alien(0, 20, 100);
    play(10, BUTTON_RIGHT);
    assert_near(ship->x, 320);
}

TEST(the_gun_can_be_changed_and_rapid_fire_keeps_its_share)
{
    with_rule(ASTRO_RULE_SHOT_SPEED, 150);
    with_rule(ASTRO_RULE_RELOAD, 0.15);
    with_rule(ASTRO_RULE_MAX_SHOTS, 5);
    begin_calm(1);
    play(19, BUTTON_FIRE);
    ck_assert_int_eq(ship->shots.count, 3);
    assert_near(astro_shot_box(&ship->shots.at[0]).y, 566 - 19 * 2.5);
    play(60, BUTTON_FIRE);
    ck_assert_int_eq(ship->shots.count, 5);
    ship->rapid = NEVER;
    play(40, BUTTON_FIRE);
    ck_assert_int_eq(ship->shots.count, 5 + 40 / 4);
}

TEST(the_cap_on_enemy_shots_scales_every_wave_and_never_reaches_0)
{
    static const int CAPS[][3] = {{24, 1, 6}, {24, 26, 24}, {1, 1, 1}, {80, 99, 80}};
    for (int i = 0; i < COUNT(CAPS); i++) {
        with_rule(ASTRO_RULE_MAX_ENEMY_SHOTS, CAPS[i][0]);
        begin(CAPS[i][1], 1);
        ck_assert(astro_enemy_has_room(&game, CAPS[i][2]));
        ck_assert(!astro_enemy_has_room(&game, CAPS[i][2] + 1));
    }
}

TEST(the_rate_of_fire_hastens_shots_volleys_and_the_boss)
{
    with_rule(ASTRO_RULE_ENEMY_FIRE_RATE, 4);
    begin_calm(16);
    game.fire_timer = game.volley_timer = 1;
    play(1, 0);
    assert_between(game.fire_timer, 3, 7);
    assert_between(game.volley_timer, 72, 108);
    begin_calm(5);
    game.boss.attack_timer = 1;
    play(1, 0);
    ck_assert_int_eq(game.boss.attack_timer, 33);
}

static const struct {
    AstroRule rule;
    AstroNews news;
} ATTACKS[] = {{ASTRO_RULE_AIMED_WAVE, ASTRO_NEWS_AIMED_SHOTS},
               {ASTRO_RULE_DIVER_SHOT_WAVE, ASTRO_NEWS_DIVERS_SHOOT},
               {ASTRO_RULE_VOLLEY_WAVE, ASTRO_NEWS_VOLLEYS}};

TEST_EACH(each_attack_begins_and_is_announced_on_the_wave_chosen, COUNT(ATTACKS))
{
    with_rule(ATTACKS[_i].rule, 3);
    with_rule(ASTRO_RULE_FORMATION_SPEED, 0.1);
    for (int wave = 2; wave <= 3; wave++) {
        bool slanting_shot = false;
        begin(wave, 1);
        ship->invulnerable = NEVER;
        for (int tick = 0; tick < 3600; tick++) {
            play(1, 0);
            for (int i = 0; i < game.enemy_shots.count; i++)
                slanting_shot |= game.enemy_shots.at[i].velocity.x != 0;
        }
        ck_assert_int_eq(slanting_shot, wave == 3);
        ck_assert_int_eq(astro_news(&game, wave), wave == 3 ? ATTACKS[_i].news : ASTRO_NEWS_NONE);
    }
}

TEST(the_formations_speed_and_drop_can_be_changed)
{
    with_rule(ASTRO_RULE_FORMATION_SPEED, 3);
    with_rule(ASTRO_RULE_DROP, 33);
    begin_calm(1);
    play(60, 0);
    assert_near(game.fleet.origin.x, 78 + 48);
    play(20, 0);
    assert_near(game.fleet.origin.y, 104 + 33);
}

TEST(lives_and_the_scores_that_earn_more_can_be_changed)
{
    with_rule(ASTRO_RULE_LIVES, 9);
    with_rule(ASTRO_RULE_FIRST_LIFE, 1000);
    with_rule(ASTRO_RULE_LIFE_STEP, 2000);
    with_rule(ASTRO_RULE_SPARE_BONUS, 1000);
    begin_calm(1);
    ck_assert_int_eq(game.core.lives, 9);
    game.core.lives = 7;
    ship->shield = true;
    static const int LIVES[] = {8, 8, 9, 9, 9};
    for (int i = 0; i < COUNT(LIVES); i++) {
        catch_capsule(ASTRO_POWER_SHIELD);
        ck_assert(game.core.score == 1000L * (i + 1) && game.core.lives == LIVES[i]);
    }
}

TEST(the_combo_capsules_cannons_and_bomb_can_be_changed)
{
    with_rule(ASTRO_RULE_COMBO_WINDOW, 5);
    with_rule(ASTRO_RULE_CAPSULE_CHANCE, 1);
    with_rule(ASTRO_RULE_CANNONS_LOST, 3);
    with_rule(ASTRO_RULE_BOMB_RADIUS, 800);
    begin_calm(1);
    shoot_an_alien();
    ck_assert(game.combo.ticks == 300 && game.capsule_count == 1);
    ship->cannons = 4;
    hit_the_ship();
    ck_assert_int_eq(ship->cannons, 1);
    play_until(ASTRO_EVENT_SHIP_RETURNS);
    play(1, BUTTON_BOMB);
    ck_assert_int_eq(trial.last[ASTRO_EVENT_BOMB].value, 49);
}

TEST(the_boss_can_be_changed)
{
    const AstroBoss *boss = &game.boss;
    with_rule(ASTRO_RULE_BOSS_EVERY, 3);
    with_rule(ASTRO_RULE_BOSS_HEALTH, 2);
    with_rule(ASTRO_RULE_BOSS_SWAY, 40);
    with_rule(ASTRO_RULE_BOSS_TWIN_GAP, 120);
    with_rule(ASTRO_RULE_BOSS_BOMB_DAMAGE, 20);
    begin_calm(5);
    ck_assert(!boss->present && game.fleet.count == 50);
    begin_calm(6);
    ck_assert(boss->level == 2 && boss->parts[ASTRO_CORE].health == 72 * ASTRO_HIT_POINT);
    game.boss.attacks = 1;
    game.boss.attack_timer = 60;
    play(60, 0);
    assert_near(boss->x, 240 + 40 * sin(0.45));
    ck_assert(boss->lanes[0] == 120 && boss->lanes[1] == 360);
    play(1, BUTTON_BOMB);
    ck_assert_int_eq(boss->parts[ASTRO_LEFT_TURRET].health, 2 * ASTRO_HIT_POINT);
}

TEST(twin_beams_that_both_cover_the_ship_take_one_life)
{
    with_rule(ASTRO_RULE_BOSS_TWIN_GAP, 20);
    begin_calm(10);
    game.boss.attacks = game.boss.attack_timer = 1;
    play_until(ASTRO_EVENT_BOSS_FIRES);
    ck_assert_int_eq(game.core.lives, 2);
}

TEST(with_slow_capsule_one_capsule_in_five_is_a_t)
{
    int slow = 0;
    with_rule(ASTRO_RULE_SLOW_CAPSULE, 1);
    with_rule(ASTRO_RULE_CAPSULE_CHANCE, 1);
    begin_calm(1);
    for (int i = 0; i < 5000; i++) {
        game.capsule_count = 0;
        astro_capsule_maybe_drop(&game, (Vec){100, 100});
        slow += game.capsules[0].power == ASTRO_POWER_SLOW;
    }
    assert_between(slow, 900, 1100);
}

TEST(t_slows_enemy_shots_to_two_fifths_for_300_ticks)
{
    begin_calm(1);
    shots_add(&game.enemy_shots, (Shot){{10, 100}, {0.1, 1}});
    catch_capsule(ASTRO_POWER_SLOW);
    play(299 + 10, 0);
    assert_near(game.enemy_shots.at[0].at.y, 100 + 0.4 * 300 + 10);
    assert_near(game.enemy_shots.at[0].at.x, 10 + 0.04 * 300 + 1);
}

static void at_most(AstroRule rule)
{
    with_rule(rule, astro_tunables[rule].max);
}

TEST(the_fastest_shot_meets_the_fastest_enemy_shot_from_any_distance)
{
    at_most(ASTRO_RULE_SHOT_SPEED);
    for (int y = 480; y < 570; y++) {
        begin_calm(1);
        shots_add(&game.enemy_shots, (Shot){{240, y}, {0, 363.0 / 60}});
        play(1, BUTTON_FIRE);
        play(6, 0);
        ck_assert_msg(trial.seen[ASTRO_EVENT_SHOTS_CANCEL] == 1, "slipped past from %d", y);
    }
}

TEST_EACH(the_longest_drop_never_carries_an_alien_over_a_shot, 2)
{
    at_most(ASTRO_RULE_DROP);
    if (_i)
        at_most(ASTRO_RULE_SHOT_SPEED);
    for (int gap = 0; gap < 80; gap++) {
        begin_calm(1);
        lone_alien(4, 447, 200);
        const Vec velocity = {0, -game.rule[ASTRO_RULE_SHOT_SPEED] / 60};
        shots_add(&ship->shots, (Shot){{450, 216 + 7 + gap}, velocity});
        play(5, 0);
        ck_assert_msg(trial.seen[ASTRO_EVENT_KILL] == 1, "skipped from %d below", gap);
    }
}

TEST(the_fastest_ship_cannot_jump_over_a_shot)
{
    at_most(ASTRO_RULE_SHIP_SPEED);
    for (int x = 300; x < 330; x++) {
        begin_calm(1);
        shots_add(&game.enemy_shots, (Shot){{x, 588}, {-270.0 / 60, 0}});
        trial_play(&trial, (Input){.pointing = true, .x = 460}, 8);
        ck_assert_int_eq(game.core.lives, 2);
    }
}

static void fly_with_every_invariant_kept(int wave, uint64_t seed, int ticks)
{
    const char *broken = NULL;
    for (begin(wave, seed); ticks > 0 && !broken && !core_ended(&game.core); ticks--) {
        Input first = astro_wingman(&game, 0);
        first.buttons |= BUTTON_FIRE;
        trial_play_duo(&trial, first, astro_is_duo(&game) ? astro_wingman(&game, 1) : first, 1);
        broken = astro_audit(&game);
    }
    ck_assert_pstr_eq(broken, NULL);
}

TEST_EACH(any_mix_of_extreme_values_keeps_every_invariant, 2)
{
    Rng rng = {(uint64_t)_i};
    if (_i)
        with_two_ships();
    for (uint64_t seed = 0; seed < 40; seed++) {
        for (AstroRule rule = 0; rule < ASTRO_RULE_COUNT; rule++)
            with_rule(rule,
                      rng_chance(&rng, 0.5) ? astro_tunables[rule].min : astro_tunables[rule].max);
        fly_with_every_invariant_kept(seed % 4 ? 1 + rng_below(&rng, 30) : 999, seed, 900);
    }
}

TEST_EACH(each_preset_is_within_range_and_can_be_survived_for_a_wave, ASTRO_PRESETS)
{
    const Preset *preset = &astro_presets[_i];
    ck_assert(text_width(preset->name) <= 16 && text_width(preset->about) <= 60);
    for (int i = 0; i < preset->value_count; i++)
        with_rule((AstroRule)preset->values[i].tunable, preset->values[i].value);
    fly_with_every_invariant_kept(1, 1, 3600);
    ck_assert_int_gt(game.core.wave, 1);
}
