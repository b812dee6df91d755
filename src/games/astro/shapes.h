/* Where things are and how far they move in a tick, for the rules and for all that read a state. */
#ifndef GAMES_ASTRO_SHAPES_H
#define GAMES_ASTRO_SHAPES_H

#include "games/astro/curve.h"
#include "games/astro/state.h"

static inline double astro_per_tick(double per_second)
{
    return per_second / ASTRO_HZ;
}

static inline int astro_ticks(double seconds)
{
    return num_ticks(seconds, ASTRO_HZ);
}

static inline Vec astro_foot(Box box)
{
    return (Vec){box.x + box.w / 2, box.y + box.h};
}

static inline Box astro_ship_box(const AstroShip *ship)
{
    return (Box){ship->x - ASTRO_SHIP_W / 2.0, ASTRO_SHIP_Y, ASTRO_SHIP_W, ASTRO_SHIP_H};
}

/* By the keys. */
static inline double astro_ship_step(const Astro *game, const AstroShip *ship)
{
    return astro_per_tick(
        game->rule[ship->laser.ticks > 0 ? ASTRO_RULE_LASER_SHIP_SPEED : ASTRO_RULE_SHIP_SPEED]);
}

/* From the ship's centre. */
static inline double astro_cannon_offset(int cannon)
{
    static const double OFFSETS[ASTRO_MAX_CANNONS] = {-24, 24, -42, 42};
    return OFFSETS[cannon];
}

/* How near the ship's centre may come to a side. */
static inline double astro_ship_margin(const AstroShip *ship)
{
    return ship->cannons ? fabs(astro_cannon_offset(ship->cannons - 1)) + 8 : 20;
}

static inline Box astro_shot_box(const Shot *shot)
{
    return shot->kind == ASTRO_SHOT_NORMAL ? box_around(shot->at, 2, 14)
                                           : box_around(shot->at, 4, 28);
}

static inline Box astro_enemy_shot_box(const Shot *shot)
{
    return box_around(shot->at, 3, 9);
}

static inline Vec astro_enemy_shot_step(const Astro *game, const Shot *shot)
{
    return game->slow > 0 ? vec_scale(shot->velocity, 0.4) : shot->velocity;
}

static inline Box astro_laser_column(double x, double width)
{
    return (Box){x - width / 2, ASTRO_TOP, width, ASTRO_SHIP_Y - ASTRO_TOP};
}

static inline double astro_laser_width(const AstroShip *ship)
{
    return 14 + 10 * ship->laser.cannons;
}

static inline bool astro_lasers_joined(const Astro *game)
{
    const AstroShip *a = &game->ships[0], *b = &game->ships[1];
    return a->laser.ticks > 0 && b->laser.ticks > 0 &&
           2 * fabs(a->x - b->x) < astro_laser_width(a) + astro_laser_width(b);
}

/* Joined lasers have the same box. */
static inline Box astro_laser_box(const Astro *game, const AstroShip *ship)
{
    const AstroShip *a = &game->ships[0], *b = &game->ships[1];
    if (!astro_lasers_joined(game))
        return astro_laser_column(ship->x, astro_laser_width(ship));
    return astro_laser_column((a->x + b->x) / 2, 2 * (astro_laser_width(a) + astro_laser_width(b)));
}

static inline double astro_alien_width(const Astro *game, AstroAlien kind)
{
    static const double WIDTHS[] = {[ASTRO_PINK] = 20, [ASTRO_CYAN] = 24, [ASTRO_GREEN] = 24};
    return kind == ASTRO_CYAN && game->revision == 1 ? 22 : WIDTHS[kind];
}

/* Of an alien in formation. */
static inline Box astro_alien_box(const Astro *game, Slot slot)
{
    return box_around(fleet_centre(&game->fleet, slot),
                      astro_alien_width(game, astro_alien_kind(slot.row)), ASTRO_ALIEN_H);
}

static inline Box astro_flyer_box(const Astro *game, const AstroFlyer *flyer)
{
    return (Box){flyer->at.x, flyer->at.y,
                 astro_alien_width(game, astro_alien_kind(flyer->slot.row)), ASTRO_ALIEN_H};
}

static inline double astro_formation_step(const Astro *game)
{
    return astro_per_tick(astro_formation_speed(game->core.wave, astro_alive(game)) *
                          game->rule[ASTRO_RULE_FORMATION_SPEED]);
}

static inline Box astro_barrier_box(int barrier)
{
    const double width = ASTRO_BARRIER_COLUMNS * ASTRO_BARRIER_CELL;
    return (Box){96 * (barrier + 1) - width / 2, ASTRO_BARRIER_Y, width,
                 ASTRO_BARRIER_ROWS * ASTRO_BARRIER_CELL};
}

static inline bool astro_barrier_solid(const AstroBarrier *barrier, int column, int row)
{
    return (barrier->rows[row] >> column) & 1;
}

static inline Box astro_saucer_box(const Astro *game)
{
    return (Box){game->saucer.x, game->revision == 1 ? 66 : 62, 32, 14};
}

static inline double astro_saucer_step(const Astro *game)
{
    const double speed = game->revision == 1 ? 90 : astro_saucer_speed(game->core.wave);
    return game->saucer.heading * astro_per_tick(speed);
}

static inline Box astro_capsule_box(const AstroCapsule *capsule)
{
    return box_around(capsule->at, 16, 16);
}

/* What a capsule must touch to be caught. */
static inline Box astro_catch_box(const AstroShip *ship)
{
    return (Box){ship->x - 17, 576, 34, 24};
}

static inline Box astro_part_box(const AstroBoss *boss, AstroPartId part)
{
    static const double OFFSETS[] = {
        [ASTRO_LEFT_TURRET] = -54, [ASTRO_RIGHT_TURRET] = 54, [ASTRO_CORE] = 0};
    return (Box){boss->x + OFFSETS[part] - 14, 122, 28, 30};
}

static inline Box astro_hull_box(const AstroBoss *boss)
{
    return (Box){boss->x - ASTRO_BOSS_W / 2.0, ASTRO_BOSS_Y, ASTRO_BOSS_W, ASTRO_BOSS_H};
}

static inline Box astro_lane_box(const AstroBoss *boss, int lane)
{
    return (Box){boss->lanes[lane] - ASTRO_LANE_W / 2.0, ASTRO_LANE_Y, ASTRO_LANE_W,
                 ASTRO_GROUND - ASTRO_LANE_Y};
}

#endif
