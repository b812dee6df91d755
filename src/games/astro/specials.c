/* The laser and the bomb. */
#include "games/astro/rules.h"

enum {
    LASER_DAMAGE = 20, /* hit points a second */
    LASER_DAMAGE_PER_CANNON = 8,
    BOMB_DAMAGE = 5,
    BOMB_INVULNERABLE_TICKS = ASTRO_MS(1600),
};

/* Whether a special reaches what is in a box. */
typedef bool Reach(const Astro *game, Box box);

static bool in_laser(const Astro *game, Box box)
{
    return box_overlaps(box, astro_laser_box(game));
}

static bool in_blast(const Astro *game, Box box)
{
    const Vec line = vec_sub(box_centre(box), (Vec){game->ship.x, ASTRO_SHIP_Y});
    return vec_length(line) <= ASTRO_BOMB_RADIUS;
}

static void kill_aliens(Astro *game, Reach *reaches, Events *events)
{
    for (int i = game->flyer_count - 1; i >= 0; i--)
        if (reaches(game, astro_flyer_box(&game->flyers[i])))
            astro_flyer_kill(game, i, events);
    for (Slot slot = FLEET_START; fleet_next(&game->fleet, &slot);)
        if (reaches(game, astro_alien_box(game, slot)))
            astro_formation_kill(game, slot, events);
}

static void burn_enemy_shot(Astro *game, int index, Events *events)
{
    events_emit(events, (Event){ASTRO_EVENT_SHOT_BURNT, game->enemy_shots.at[index].at});
    shots_remove(&game->enemy_shots, index);
}

void astro_laser_press(Astro *game, Events *events)
{
    if (game->laser.gauge < ASTRO_FULL_GAUGE)
        return;
    game->laser = (AstroLaser){.ticks = ASTRO_LASER_TICKS, .cannons = game->ship.cannons};
    astro_emit_at_ship(game, ASTRO_EVENT_LASER, 0, events);
}

void astro_laser_tick(Astro *game, Events *events)
{
    if (game->laser.ticks == 0)
        return;
    kill_aliens(game, in_laser, events);
    for (int i = game->enemy_shots.count - 1; i >= 0; i--)
        if (in_laser(game, astro_enemy_shot_box(&game->enemy_shots.at[i])))
            burn_enemy_shot(game, i, events);
    astro_saucer_strike(game, astro_laser_box(game), events);

    const int per_second = LASER_DAMAGE + LASER_DAMAGE_PER_CANNON * game->laser.cannons;
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++)
        if (astro_part_touched(&game->boss, part, astro_laser_box(game)))
            astro_boss_damage(game, part, per_second * ASTRO_HIT_POINT / ASTRO_HZ, events);
    game->laser.ticks--;
}

void astro_bomb_press(Astro *game, Events *events)
{
    if (game->bombs == 0 || game->bomb_cooldown > 0)
        return;
    game->bombs--;
    game->bomb_cooldown = ASTRO_BOMB_TICKS;
    game->ship.invulnerable = imax(game->ship.invulnerable, BOMB_INVULNERABLE_TICKS);
    astro_emit_at_ship(game, ASTRO_EVENT_BOMB, 0, events);

    while (game->enemy_shots.count > 0)
        burn_enemy_shot(game, game->enemy_shots.count - 1, events);
    kill_aliens(game, in_blast, events);
    if (!game->boss.present)
        return;
    astro_boss_stun(&game->boss);
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++)
        astro_boss_damage(game, part, BOMB_DAMAGE * ASTRO_HIT_POINT, events);
}
