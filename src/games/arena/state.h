/* Arena: a tank that survives among bouncing enemies. Its state, figures and geometry. */
#ifndef GAMES_ARENA_STATE_H
#define GAMES_ARENA_STATE_H

#include "sim/shots.h"

/* Lengths are logical pixels, and speeds are per tick. */
enum {
    ARENA_HZ = 50,
    ARENA_WIDTH = 1280,
    ARENA_HEIGHT = 720,
    ARENA_HEALTH = 5,
    ARENA_KONAMI_HEALTH = 10,

    /* An 80-column screen has a pixel for every 17 or so, and a shape needs three. */
    ARENA_TANK_RADIUS = 36,
    ARENA_ENEMY_RADIUS = 22,
    ARENA_BULLET_RADIUS = 12,

    ARENA_BULLET_SPEED = 26,
    ARENA_ENEMIES_MAX = 64,
};

typedef enum { ARENA_RED, ARENA_YELLOW, ARENA_PURPLE, ARENA_COLOUR_COUNT } ArenaColour;

typedef enum {
    ARENA_EVENT_SHOT,
    ARENA_EVENT_KILL,       /* value: points; kind: an ArenaColour */
    ARENA_EVENT_STRIKE,     /* after a bullet's KILL. kind: its index, as in the next two */
    ARENA_EVENT_RICOCHET,   /* a bullet reflects and lives on */
    ARENA_EVENT_BULLET_END, /* it bursts, and those after it move up */
    ARENA_EVENT_BUMP,       /* the tank meets a wall */
    ARENA_EVENT_HIT,
    ARENA_EVENT_LOST,
    ARENA_EVENT_COUNT
} ArenaEvent;

typedef struct {
    Vec at, velocity;
    Vec from; /* where it began this tick */
} ArenaBody;

typedef struct {
    ArenaBody body;
    ArenaColour colour;
    int recolour; /* ticks until it picks a colour */
} ArenaEnemy;

typedef struct {
    Core core; /* its lives are the health */
    bool konami;
    ArenaBody tank;
    Vec aim; /* a unit vector */
    int reload;
    Shots bullets; /* a bullet's kind is its health */
    int enemy_count;
    ArenaEnemy enemies[ARENA_ENEMIES_MAX];
} Arena;

extern const Rules arena_rules;
Input arena_pilot(const void *state);

/* One tick of the tank's motion. True if it met a wall. */
bool arena_drive(ArenaBody *tank, Input input);

/* The health of a bullet that is fired now. */
int arena_bullet_health(const Arena *game);

static inline int arena_points(ArenaColour colour)
{
    static const int POINTS[ARENA_COLOUR_COUNT] = {1, 5, 10};
    return POINTS[colour];
}

/* Where the centre of a circle can be. */
static inline Box arena_room(double radius)
{
    return (Box){radius, radius, ARENA_WIDTH - 2 * radius, ARENA_HEIGHT - 2 * radius};
}

static inline double arena_mirror(double place, double low, double high)
{
    return place < low ? 2 * low - place : place > high ? 2 * high - place : place;
}

/* Where a circle is so many ticks from now, or before, if it meets nothing but a wall. */
static inline Vec arena_place_ahead(Vec at, Vec velocity, double ticks, double radius)
{
    const Vec end = vec_add(at, vec_scale(velocity, ticks));
    const Box room = arena_room(radius);
    return (Vec){arena_mirror(end.x, room.x, room.x + room.w),
                 arena_mirror(end.y, room.y, room.y + room.h)};
}

#endif
