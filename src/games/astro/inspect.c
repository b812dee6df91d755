/* The state seen from outside: its hash, its trace and its invariants. */
#include "games/astro/rules.h"

static void hash_ints(Hash *hash, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++)
        hash_int(hash, values[i]);
}

static void hash_player(const Astro *game, Hash *hash)
{
    const AstroShip *ship = &game->ship;
    const int64_t fields[] = {
        ship->invulnerable, ship->cooldown,         ship->wide,
        ship->rapid,        ship->cannons,          ship->shield,
        game->laser.ticks,  game->laser.cannons,    game->combo.kills,
        game->combo.ticks,  game->combo.multiplier, game->combo.best_multiplier,
        game->bombs,        game->bomb_cooldown,
    };
    hash_ints(hash, fields, COUNT(fields));
    hash_real(hash, ship->x);
    hash_real(hash, game->laser.gauge);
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
        game->phase_ticks,    game->banner,          game->hit_stop,     game->held,
        game->was_hit,        game->next_extra_life, game->frame,        game->step_timer,
        game->fire_timer,     game->volley_timer,    game->flight_timer, game->next_flight,
        game->flyer_count,    game->capsule_count,   game->saucer.due,   game->saucer.present,
        game->saucer.heading,
    };
    hash_ints(hash, fields, COUNT(fields));
    hash_real(hash, game->saucer.x);
    hash_player(game, hash);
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
    shots_hash(&game->shots, hash);
    shots_hash(&game->enemy_shots, hash);
}

void astro_trace(const void *state, Trace *trace)
{
    const Astro *game = state;
    trace->ship = box_centre(astro_ship_box(game));
    fleet_trace(&game->fleet, &trace->enemies);
    for (int i = 0; i < game->flyer_count; i++)
        trace_add(&trace->enemies, box_centre(astro_flyer_box(&game->flyers[i])));
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++)
        if (game->boss.parts[part].health > 0)
            trace_add(&trace->enemies, box_centre(astro_part_box(&game->boss, part)));
    if (game->saucer.present)
        trace_add(&trace->enemies, box_centre(astro_saucer_box(&game->saucer)));
    shots_trace(&game->shots, &trace->shots);
    shots_trace(&game->enemy_shots, &trace->enemy_shots);
}

static bool within(double value, double low, double high)
{
    return value >= low && value <= high;
}

static const char *audit_player(const Astro *game)
{
    if (!within(game->ship.x, ASTRO_SHIP_W / 2.0, ASTRO_WIDTH - ASTRO_SHIP_W / 2.0))
        return "the ship is off the field";
    if (!within(game->core.lives, game->core.phase == PHASE_PLAY, ASTRO_MAX_LIVES))
        return "the lives are out of range";
    if (!within(game->bombs, 0, ASTRO_MAX_BOMBS) ||
        !within(game->ship.cannons, 0, ASTRO_MAX_CANNONS))
        return "the bombs or cannons are out of range";
    if (!within(game->laser.gauge, 0, game->laser.ticks > 0 ? 0 : ASTRO_FULL_GAUGE))
        return "the gauge is out of range";
    if (!within(game->combo.multiplier, 1, game->combo.best_multiplier))
        return "the multiplier is out of range";
    if (game->core.score < 0 || game->core.score >= game->next_extra_life)
        return "the score is out of range";
    for (int cannon = 0; cannon < ASTRO_MAX_CANNONS; cannon++)
        if (shots_of_kind(&game->shots, ASTRO_SHOT_BEAM + cannon) > 1)
            return "a cannon has two beams on the field";
    return NULL;
}

static const char *audit_enemies(const Astro *game)
{
    const bool boss_wave = astro_is_boss_wave(game->core.wave);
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
    const char *broken = audit_player(state);
    return broken ? broken : audit_enemies(state);
}
