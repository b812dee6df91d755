/* The laser and the bomb. */
#include "games/astro/rules.h"

enum {
    LASER_DAMAGE = 20, /* hit points a second */
    LASER_DAMAGE_PER_CANNON = 8,
    BOMB_INVULNERABLE_TICKS = ASTRO_MS(1600),
};

/* Whether a ship's special reaches what is in a box. */
typedef bool Reach(const Astro *game, const AstroShip *ship, Box box);

static bool in_laser(const Astro *game, const AstroShip *ship, Box box)
{
    return box_overlaps(box, astro_laser_box(game, ship));
}

static bool in_blast(const Astro *game, const AstroShip *ship, Box box)
{
    const Vec line = vec_sub(box_centre(box), (Vec){ship->x, ASTRO_SHIP_Y});
    return vec_length(line) <= game->rule[ASTRO_RULE_BOMB_RADIUS];
}

static void kill_aliens(Astro *game, AstroShip *ship, Reach *reaches, Events *events)
{
    for (int i = game->flyer_count - 1; i >= 0; i--)
        if (reaches(game, ship, astro_flyer_box(game, &game->flyers[i])))
            astro_flyer_kill(game, ship, i, events);
    for (Slot slot = FLEET_START; fleet_next(&game->fleet, &slot);)
        if (reaches(game, ship, astro_alien_box(game, slot)))
            astro_formation_kill(game, ship, slot, events);
}

static void burn_enemy_shot(Astro *game, const AstroShip *by, int index, Events *events)
{
    events_emit(events, (Event){ASTRO_EVENT_SHOT_BURNT, game->enemy_shots.at[index].at,
                                .player = by->player});
    shots_remove(&game->enemy_shots, index);
}

void astro_laser_press(AstroShip *ship, Events *events)
{
    if (ship->laser.gauge < ASTRO_FULL_GAUGE)
        return;
    ship->laser = (AstroLaser){.ticks = ASTRO_LASER_TICKS, .cannons = ship->cannons};
    astro_emit_at_ship(ship, (Event){ASTRO_EVENT_LASER}, events);
}

static void burn(Astro *game, AstroShip *ship, Events *events)
{
    const Box beam = astro_laser_box(game, ship);
    kill_aliens(game, ship, in_laser, events);
    for (int i = game->enemy_shots.count - 1; i >= 0; i--)
        if (box_overlaps(beam, astro_enemy_shot_box(&game->enemy_shots.at[i])))
            burn_enemy_shot(game, ship, i, events);
    astro_saucer_strike(game, ship, beam, events);

    const int per_second = LASER_DAMAGE + LASER_DAMAGE_PER_CANNON * ship->laser.cannons;
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++)
        if (astro_part_touched(&game->boss, part, beam))
            astro_boss_damage(game, ship, part, per_second * ASTRO_HIT_POINT / ASTRO_HZ, events);
}

void astro_lasers_tick(Astro *game, Events *events)
{
    const bool joined = astro_lasers_joined(game);
    if (joined && !game->lasers_were_joined)
        events_emit(events, (Event){ASTRO_EVENT_LASERS_JOIN,
                                    astro_foot(astro_laser_box(game, &game->ships[0]))});
    game->lasers_were_joined = joined;

    for (int player = 0; player < game->core.players; player++)
        if (game->ships[player].laser.ticks > 0)
            burn(game, &game->ships[player], events);
    /* Only now, so that a joined beam is the same for both on its last tick. */
    for (int player = 0; player < game->core.players; player++)
        num_run_down(&game->ships[player].laser.ticks);
}

void astro_bomb_press(Astro *game, AstroShip *ship, Events *events)
{
    if (game->bombs == 0 || game->bomb_cooldown > 0)
        return;
    game->bombs--;
    game->bomb_cooldown = ASTRO_BOMB_TICKS;
    ship->invulnerable = imax(ship->invulnerable, BOMB_INVULNERABLE_TICKS);

    while (game->enemy_shots.count > 0)
        burn_enemy_shot(game, ship, game->enemy_shots.count - 1, events);
    const int alive = astro_alive(game);
    kill_aliens(game, ship, in_blast, events);
    astro_emit_at_ship(ship, (Event){ASTRO_EVENT_BOMB, .value = alive - astro_alive(game)}, events);
    if (!game->boss.present)
        return;
    astro_boss_stun(&game->boss);
    const int damage = (int)game->rule[ASTRO_RULE_BOSS_BOMB_DAMAGE] * ASTRO_HIT_POINT;
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++)
        astro_boss_damage(game, ship, part, damage, events);
}
