#include "games/astro/stage.h"

/* A state with something in every pool. */
static void begin_busy(void)
{
    begin_calm(6);
    game.flight_timer = 1;
    play(1, BUTTON_FIRE);
    place_enemy_shot(50, 400);
    game.capsules[game.capsule_count++] = (AstroCapsule){{70, 300}};
    game.saucer = (AstroSaucer){.present = true, .x = 100, .heading = 1};
}

TEST(the_trace_lists_the_centres_of_what_is_on_the_field)
{
    static Trace wave, boss;
    begin_busy();
    astro_rules.trace(&game, &wave);
    ck_assert(wave.ship.x == 240 && wave.ship.y == 588);
    ck_assert(wave.enemies.count == 51 && wave.shots.count == 1 && wave.enemy_shots.count == 1);
    ck_assert(wave.enemies.at[50].x == 116 && wave.enemies.at[50].y == 69);

    begin(5, 1);
    game.boss.parts[ASTRO_LEFT_TURRET].health = 0;
    astro_rules.trace(&game, &boss);
    ck_assert(boss.enemies.count == 2 && boss.enemies.at[0].x == 294);
}

#define FIELD(name) offsetof(Astro, name)

TEST(the_hash_covers_what_can_affect_a_later_tick)
{
    static const size_t FIELDS[] = {
        FIELD(phase_ticks),
        FIELD(banner),
        FIELD(hit_stop),
        FIELD(ships[0].held),
        FIELD(was_hit),
        FIELD(next_extra_life),
        FIELD(ships[0].x),
        FIELD(ships[0].invulnerable),
        FIELD(ships[0].cooldown),
        FIELD(ships[0].wide),
        FIELD(ships[0].rapid),
        FIELD(ships[0].cannons),
        FIELD(ships[0].shield),
        FIELD(ships[0].laser.gauge),
        FIELD(ships[0].laser.ticks),
        FIELD(ships[0].laser.cannons),
        FIELD(combo.kills),
        FIELD(combo.ticks),
        FIELD(bombs),
        FIELD(bomb_cooldown),
        FIELD(fleet.origin),
        FIELD(fire_timer),
        FIELD(volley_timer),
        FIELD(flight_timer),
        FIELD(next_flight),
        FIELD(flyers[0].at),
        FIELD(flyers[0].vx),
        FIELD(flyers[0].hang),
        FIELD(flyers[0].has_fired),
        FIELD(boss.mode),
        FIELD(boss.attacks),
        FIELD(boss.lanes),
        FIELD(boss.parts[2].health),
        FIELD(saucer.x),
        FIELD(saucer.due),
        FIELD(barriers[3].rows[9]),
        FIELD(capsules[0].power),
        FIELD(ships[0].shots.at),
        FIELD(enemy_shots.at),
        FIELD(slow),
        FIELD(rule[ASTRO_RULE_DROP]),
        FIELD(ships[0].gone),
        FIELD(ships[0].away),
        FIELD(ships[1].gone),
        FIELD(ships[1].away),
        FIELD(ships[1].held),
        FIELD(ships[1].x),
        FIELD(ships[1].laser.gauge),
        FIELD(ships[1].shots.count),
    };
    with_two_ships();
    begin_busy();
    game.boss.lane_count = 1;
    const uint64_t before = rules_hash(&astro_rules, &game);
    for (int i = 0; i < COUNT(FIELDS); i++) {
        Astro changed = game;
        ((unsigned char *)&changed)[FIELDS[i]] ^= 1;
        ck_assert_msg(rules_hash(&astro_rules, &changed) != before, "field %d is left out", i);
    }
}

#define assert_caught(change) ck_assert((begin_busy(), (change), astro_audit(&game) != NULL))

TEST(the_audit_catches_each_broken_invariant)
{
    static const Shots TWIN_BEAMS = {2, {{.kind = ASTRO_SHOT_BEAM}, {.kind = ASTRO_SHOT_BEAM}}};
    begin_busy();
    ck_assert_ptr_null(astro_audit(&game));
    assert_caught(ship->x = 500);
    assert_caught(game.core.lives = 0);
    assert_caught(game.bombs = 4);
    assert_caught(ship->laser.gauge = 101);
    assert_caught(game.combo.multiplier = 2);
    assert_caught(game.core.score = -1);
    assert_caught(ship->shots = TWIN_BEAMS);
    assert_caught(game.fleet.count = 50);
    assert_caught(game.flyers[0].slot.row = (game.flyers[0].slot.row + 1) % ASTRO_ROWS);
    assert_caught(game.enemy_shots.count = 8);
    assert_caught(game.boss.present = true);
    assert_caught(game.core.wave = 10);
    assert_caught(game.core.wave = game.fleet.count = game.flyer_count = 2);
    assert_caught((game.core.wave = 10, game.fleet.count = game.flyer_count = 0));
}
