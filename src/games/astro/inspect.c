/* The state seen from outside: its hash, its trace and its invariants. */
#include "games/astro/rules.h"

static void hash_ints(Hash *hash, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++)
        hash_int(hash, values[i]);
}

/* With what the ships share, in the order that revision 1's replays depend on. */
static void hash_ship(const Astro *game, const AstroShip *ship, Hash *hash)
{
    const int64_t fields[] = {
        ship->invulnerable, ship->cooldown,         ship->wide,
        ship->rapid,        ship->cannons,          ship->shield,
        ship->laser.ticks,  ship->laser.cannons,    game->combo.kills,
        game->combo.ticks,  game->combo.multiplier, game->combo.best_multiplier,
        game->bombs,        game->bomb_cooldown,
    };
    hash_ints(hash, fields, COUNT(fields));
    hash_real(hash, ship->x);
    hash_real(hash, ship->laser.gauge);
}

/* What revision 1 had none of. */
static void hash_additions(const Astro *game, Hash *hash)
{
    hash_int(hash, game->slow);
    for (int i = 0; i < ASTRO_RULE_COUNT; i++)
        hash_real(hash, game->rule[i]);
    if (!astro_is_duo(game))
        return;
    const AstroShip *first = &game->ships[0], *second = &game->ships[1];
    const int64_t fields[] = {first->gone, first->away, second->gone, second->away, second->held};
    hash_ints(hash, fields, COUNT(fields));
    hash_ship(game, second, hash);
    shots_hash(&second->shots, hash);
}

static void hash_flyer(const AstroFlyer *flyer, Hash *hash)
{
    const int64_t fields[] = {flyer->slot.column, flyer->slot.row, flyer->flight,   flyer->hang,
                              flyer->flown,       flyer->leaving,  flyer->has_fired};
    hash_ints(hash, fields, COUNT(fields));
    hash_vec(hash, flyer->at);
    hash_real(hash, flyer->vx);
    hash_real(hash, flyer->start_x);
}

static void hash_boss(const AstroBoss *boss, Hash *hash)
{
    const int64_t fields[] = {boss->present,      boss->mode,    boss->mode_ticks, boss->cruised,
                              boss->attack_timer, boss->attacks, boss->lane_count};
    hash_ints(hash, fields, COUNT(fields));
    hash_real(hash, boss->x);
    for (int lane = 0; lane < boss->lane_count; lane++)
        hash_real(hash, boss->lanes[lane]);
    for (int part = 0; part < ASTRO_PARTS; part++)
        hash_int(hash, boss->parts[part].health);
}

void astro_hash(const void *state, Hash *hash)
{
    const Astro *game = state;
    const int64_t fields[] = {
        game->phase_ticks,    game->banner,          game->hit_stop,     game->ships[0].held,
        game->was_hit,        game->next_extra_life, game->frame,        game->step_timer,
        game->fire_timer,     game->volley_timer,    game->flight_timer, game->next_flight,
        game->flyer_count,    game->capsule_count,   game->saucer.due,   game->saucer.present,
        game->saucer.heading,
    };
    hash_ints(hash, fields, COUNT(fields));
    hash_real(hash, game->saucer.x);
    hash_ship(game, &game->ships[0], hash);
    fleet_hash(&game->fleet, hash);
    hash_boss(&game->boss, hash);
    for (int i = 0; i < game->flyer_count; i++)
        hash_flyer(&game->flyers[i], hash);
    for (int i = 0; i < game->capsule_count; i++) {
        hash_vec(hash, game->capsules[i].at);
        hash_int(hash, game->capsules[i].power);
    }
    for (int i = 0; i < ASTRO_BARRIERS; i++)
        for (int row = 0; row < ASTRO_BARRIER_ROWS; row++)
            hash_int(hash, game->barriers[i].rows[row]);
    shots_hash(&game->ships[0].shots, hash);
    shots_hash(&game->enemy_shots, hash);
    if (game->revision > 1)
        hash_additions(game, hash);
}

void astro_trace(const void *state, Trace *trace)
{
    const Astro *game = state;
    trace->ship = box_centre(astro_ship_box(&game->ships[0]));
    fleet_trace(&game->fleet, &trace->enemies);
    for (int i = 0; i < game->flyer_count; i++)
        trace_add(&trace->enemies, box_centre(astro_flyer_box(game, &game->flyers[i])));
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++)
        if (game->boss.parts[part].health > 0)
            trace_add(&trace->enemies, box_centre(astro_part_box(&game->boss, part)));
    if (game->saucer.present)
        trace_add(&trace->enemies, box_centre(astro_saucer_box(game)));
    for (int player = 0; player < game->core.players; player++)
        shots_trace(&game->ships[player].shots, &trace->shots);
    shots_trace(&game->enemy_shots, &trace->enemy_shots);
}

static bool within(double value, double low, double high)
{
    return value >= low && value <= high;
}

static const char *audit_ship(const AstroShip *ship)
{
    if (!within(ship->x, ASTRO_SHIP_W / 2.0, ASTRO_WIDTH - ASTRO_SHIP_W / 2.0))
        return "a ship is off the field";
    if (!within(ship->cannons, 0, ASTRO_MAX_CANNONS))
        return "the cannons are out of range";
    if (!within(ship->laser.gauge, 0, ship->laser.ticks > 0 ? 0 : ASTRO_FULL_GAUGE))
        return "the gauge is out of range";
    if (ship->gone && ship->laser.ticks > 0)
        return "a ship that is gone fires its laser";
    if (ship->shots.count == SHOTS_MAX)
        return "a ship's shots fill their pool";
    for (int cannon = 0; cannon < ASTRO_MAX_CANNONS; cannon++)
        if (shots_of_kind(&ship->shots, ASTRO_SHOT_BEAM + cannon) > 1)
            return "a cannon has two beams on the field";
    return NULL;
}

static const char *audit_shared(const Astro *game)
{
    const bool needs_a_life = game->core.phase == PHASE_PLAY && !astro_is_duo(game);
    if (!within(game->core.lives, needs_a_life, astro_max_lives(game)))
        return "the lives are out of range";
    if (!within(game->bombs, 0, astro_crew(game)->max_bombs))
        return "the bombs are out of range";
    if (!within(game->combo.multiplier, 1, game->combo.best_multiplier))
        return "the multiplier is out of range";
    if (game->core.score < 0 || game->core.score >= game->next_extra_life)
        return "the score is out of range";
    return NULL;
}

static const char *audit_enemies(const Astro *game)
{
    const bool boss_wave = astro_is_boss_wave(game, game->core.wave);
    if (!within(astro_alive(game), 0, boss_wave ? 0 : ASTRO_ALIENS))
        return "there are too many aliens";
    if (!within(game->flyer_count, 0, astro_flyer_cap(game->core.wave)))
        return "there are too many flyers";
    for (int i = 0; i < game->flyer_count; i++)
        if (fleet_has(&game->fleet, game->flyers[i].slot))
            return "a flyer is also in its slot";
    if (!boss_wave && !astro_enemy_has_room(game, 0))
        return "the enemy's shots are over the cap";
    if (game->boss.present != (game->boss.parts[ASTRO_CORE].health > 0))
        return "the boss and its core disagree";
    if (boss_wave && game->saucer.present)
        return "the saucer is out with the boss";
    return NULL;
}

const char *astro_audit(const void *state)
{
    const Astro *game = state;
    const char *broken = audit_shared(game);
    for (int player = 0; !broken && player < game->core.players; player++)
        broken = audit_ship(&game->ships[player]);
    return broken ? broken : audit_enemies(game);
}
