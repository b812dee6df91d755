/*
 * Vector's state, its events, and the outlines that are both drawn and hit. Lengths are logical
 * pixels, speeds are per second, and every timer counts ticks down to 0.
 */
#ifndef GAMES_VECTOR_STATE_H
#define GAMES_VECTOR_STATE_H

#include "sim/fleet.h"
#include "sim/outlook.h"
#include "sim/polygon.h"
#include "sim/shots.h"

enum {
    VECTOR_HZ = 60,
    VECTOR_WIDTH = 1024,
    VECTOR_HEIGHT = 768,

    /* 54 gives fifteen columns 4 pixels each on 80 columns, and 60 gives the rows as many. */
    VECTOR_CELL_W = 54,
    VECTOR_CELL_H = 60,
    VECTOR_FLEET_Y = 80,
    VECTOR_DESCENT = 14,
    VECTOR_LANDING_Y = 708,

    VECTOR_SHIP_W = 60,
    VECTOR_SHIP_H = 36,
    VECTOR_SHIP_Y = 732, /* its centre */
    VECTOR_SHIP_SPEED = 420,
    VECTOR_SHOT_SPEED = 700,
    VECTOR_ENEMY_SHOT_SPEED = 300,
    VECTOR_SHOT_W = 6,
    VECTOR_SHOT_H = 18,

    VECTOR_BARRIERS = 4,
    VECTOR_BARRIER_Y = 596, /* its top */
    VECTOR_BARRIER_W = 120,
    VECTOR_BARRIER_H = 64,
    VECTOR_POST_GAP = 4,
    VECTOR_POSTS = VECTOR_BARRIER_W / VECTOR_POST_GAP + 1,

    VECTOR_INVULNERABLE_TICKS = VECTOR_HZ * 3 / 2,
    VECTOR_BANNER_TICKS = VECTOR_HZ,
};

typedef enum {
    VECTOR_EVENT_ROUND, /* its first tick. value: the round */
    VECTOR_EVENT_SHOT,
    VECTOR_EVENT_KILL, /* value: points; kind: a VectorKind */
    VECTOR_EVENT_BARRIER_HIT,
    VECTOR_EVENT_DEATH,
    VECTOR_EVENT_CLEAR,
    VECTOR_EVENT_LANDED,
    VECTOR_EVENT_COUNT
} VectorEvent;

typedef enum { VECTOR_SQUID, VECTOR_CRAB, VECTOR_HUMANOID, VECTOR_KINDS } VectorKind;

typedef struct {
    int points;
    Vec size;
    Polygon outline; /* about its centre; it fills `size` exactly */
} VectorSpecies;

extern const VectorSpecies vector_species[VECTOR_KINDS];

/*
 * Everything comes at a barrier from straight above or below, so its outline is fixed by where its
 * two faces cross a row of upright posts. It is cut through at a post where the faces meet.
 */
typedef struct {
    double top[VECTOR_POSTS], bottom[VECTOR_POSTS];
} VectorBarrier;

typedef struct {
    Core core;
    int banner, clear_ticks;
    double ship_x;
    int invulnerable, cooldown;
    Fleet fleet;
    int fire_timer;
    VectorBarrier barriers[VECTOR_BARRIERS];
    Shots shots, enemy_shots;
} Vector;

extern const Rules vector_rules;

/* The autopilot. */
Input vector_pilot(const void *state);
void vector_foresee(const void *state, int player, Input move, Outlook *outlook);

double vector_fleet_speed(int round);

/* How far the fleet can glide that way before it turns. It must not be empty. */
double vector_room(const Fleet *fleet, int heading);

/* From its lowest foot down to the landing line. It must not be empty. */
double vector_height(const Fleet *fleet);

static inline VectorKind vector_kind(int row)
{
    return (VectorKind)imin(row, VECTOR_HUMANOID);
}

static inline Box vector_alien_box(const Fleet *fleet, Slot slot)
{
    const Vec size = vector_species[vector_kind(slot.row)].size;
    return box_around(fleet_centre(fleet, slot), size.x, size.y);
}

static inline Box vector_ship_box(const Vector *game)
{
    return box_around((Vec){game->ship_x, VECTOR_SHIP_Y}, VECTOR_SHIP_W, VECTOR_SHIP_H);
}

/* Where the centre of the player's shot starts. */
static inline Vec vector_muzzle(const Vector *game)
{
    return (Vec){game->ship_x, vector_ship_box(game).y};
}

static inline Box vector_shot_box(const Shot *shot)
{
    return box_around(shot->at, VECTOR_SHOT_W, VECTOR_SHOT_H);
}

static inline double vector_per_tick(double per_second)
{
    return per_second / VECTOR_HZ;
}

#endif
