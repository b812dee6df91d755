#include "games/astro/stage.h"

Astro game;
AstroShip *const ship = &game.ships[0], *const partner = &game.ships[1];
Trial trial;

_Static_assert((int)ASTRO_EVENT_COUNT <= (int)TRIAL_EVENT_TYPES, "a trial counts every event");

/* Every test runs in a process of its own, so each starts from the standard rules. */
static Setup *next_setup(void)
{
    static Setup setup;
    if (setup.revision == 0)
        setup = rules_setup(&astro_rules, 0);
    return &setup;
}

void with_rule(AstroRule rule, double value)
{
    assert_between(value, astro_tunables[rule].min, astro_tunables[rule].max);
    next_setup()->tunables[rule] = value;
}

void with_revision(int revision)
{
    next_setup()->revision = revision;
}

void with_two_ships(void)
{
    next_setup()->players = 2;
}

void begin(int wave, uint64_t seed)
{
    Setup setup = *next_setup();
    setup.wave = wave;
    setup.seed = seed;
    trial = trial_start(&astro_rules, &game, setup);
}

void begin_calm(int wave)
{
    static uint64_t seed;
    begin(wave, ++seed);
    game.banner = ship->invulnerable = partner->invulnerable = 0;
    game.fire_timer = game.volley_timer = game.flight_timer = NEVER;
    game.saucer.due = game.boss.attack_timer = NEVER;
}

void play(int ticks, unsigned buttons)
{
    trial_play(&trial, (Input){.buttons = (uint8_t)buttons}, ticks);
}

void play_duo(int ticks, unsigned first, unsigned second)
{
    trial_play_duo(&trial, (Input){(uint8_t)first}, (Input){(uint8_t)second}, ticks);
}

int play_until(AstroEvent type)
{
    int ticks = 0;
    for (const int before = trial.seen[type]; trial.seen[type] == before && ticks < NEVER; ticks++)
        play(1, 0);
    ck_assert_int_lt(ticks, NEVER);
    return ticks;
}

void keep_aliens(int count)
{
    for (Slot slot = FLEET_START; fleet_next(&game.fleet, &slot);)
        fleet_set(&game.fleet, slot, count-- > 0);
}

void lone_alien(int row, double x, double y)
{
    const Slot slot = {0, row};
    keep_aliens(0);
    fleet_set(&game.fleet, slot, true);
    const Box box = astro_alien_box(&game, slot);
    game.fleet.origin = vec_add(game.fleet.origin, (Vec){x - box.x, y - box.y});
}

void place_shot(double x, double y)
{
    shots_add(&ship->shots, (Shot){.at = {x, y}});
}

void place_enemy_shot(double x, double y)
{
    shots_add(&game.enemy_shots, (Shot){.at = {x, y}});
}

static void play_past_hit_stop(void)
{
    play(game.hit_stop + 1, 0);
}

void shoot(Box target)
{
    place_shot(box_centre(target).x, box_centre(target).y);
    play_past_hit_stop();
}

void shoot_an_alien(void)
{
    Slot slot = FLEET_START;
    fleet_next(&game.fleet, &slot);
    shoot(astro_alien_box(&game, slot));
}

void hit_the_ship(void)
{
    place_enemy_shot(ship->x, 588);
    play_past_hit_stop();
}

void catch_capsule(AstroPower power)
{
    game.capsules[0] = (AstroCapsule){{ship->x, 588}, power};
    game.capsule_count = 1;
    play_past_hit_stop();
}

void spread_add(Spread *spread, double sample)
{
    spread->low = spread->count ? num_min(spread->low, sample) : sample;
    spread->high = spread->count ? num_max(spread->high, sample) : sample;
    spread->count++;
    spread->mean += (sample - spread->mean) / spread->count;
}

void assert_uniform(const Spread *spread, double low, double high, double slack)
{
    ck_assert_double_eq_tol(spread->low, low, slack);
    ck_assert_double_eq_tol(spread->high, high, slack);
    ck_assert_double_eq_tol(spread->mean, (low + high) / 2, slack + (high - low) / 30);
}
