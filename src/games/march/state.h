/* March: three waves of a fleet that jumps in steps. Its state, figures and geometry. */
#ifndef GAMES_MARCH_STATE_H
#define GAMES_MARCH_STATE_H

#include "sim/fleet.h"
#include "sim/outlook.h"
#include "sim/shots.h"

/* Lengths are logical pixels, and speeds are per tick. */
enum {
    MARCH_HZ = 60,
    MARCH_WIDTH = 440,
    MARCH_HEIGHT = 480,
    MARCH_WAVES = 3,
    MARCH_LIVES = 3,

    MARCH_COLUMNS = 8,
    MARCH_ROWS = 4,
    MARCH_ALIEN_W = 28,
    MARCH_ALIEN_H = 20,
    MARCH_COLUMN_PITCH = 45,
    MARCH_ROW_PITCH = 38,
    MARCH_FIRST_LEFT_EDGE = 40,
    MARCH_BOTTOM_ROW_TOP = 164,
    MARCH_STRIDE = 12,
    MARCH_DROP = 20,
    MARCH_LANDING_Y = 434,

    MARCH_SHIP_W = 34,
    MARCH_SHIP_TOP = 446,
    MARCH_SHIP_SPEED = 5,
    MARCH_SHIP_MIN_X = MARCH_SHIP_W / 2,
    MARCH_SHIP_MAX_X = MARCH_WIDTH - MARCH_SHIP_W / 2,
    MARCH_HIT_TOP = 440, /* a bomb hits between these two heights */
    MARCH_HIT_BOTTOM = 460,

    MARCH_BULLETS_MAX = 3,
    MARCH_BULLET_W = 3,
    MARCH_BULLET_H = 10,
    MARCH_BULLET_SPEED = 8,
    MARCH_BOMB_W = 4,
};

typedef enum {
    MARCH_EVENT_SHOT,
    MARCH_EVENT_KILL, /* value: points; kind: row */
    MARCH_EVENT_STEP, /* value: which of the four pitches; kind: a MarchStep */
    MARCH_EVENT_BOMB,
    MARCH_EVENT_HIT,
    MARCH_EVENT_WAVE, /* value: the wave that begins */
    MARCH_EVENT_LOST,
    MARCH_EVENT_WON,
    MARCH_EVENT_COUNT
} MarchEvent;

typedef enum { MARCH_STEP_SIDEWAYS, MARCH_STEP_BLOCKED, MARCH_STEP_DOWN } MarchStep;

typedef struct {
    Core core;
    Fleet fleet;
    int waited;   /* ticks since the last step */
    bool blocked; /* the last step met the edge, so the next one drops */
    double ship_x;
    int reload;
    Shots bullets, bombs;
} March;

extern const Rules march_rules;
Input march_pilot(const void *state);
void march_foresee(const void *state, int player, Input move, Outlook *outlook);

/* The ticks between steps, for the aliens now alive. */
int march_wait(const March *game);

/* Takes one step with a fleet that is not empty. */
MarchStep march_step(Fleet *fleet, bool blocked);

static inline int march_points(int row)
{
    return 10 * (MARCH_ROWS - row);
}

/* The fleet's origin at the start of a wave. */
static inline Vec march_home(void)
{
    return (Vec){MARCH_FIRST_LEFT_EDGE + MARCH_ALIEN_W / 2.0,
                 MARCH_BOTTOM_ROW_TOP + MARCH_ALIEN_H / 2.0 - (MARCH_ROWS - 1) * MARCH_ROW_PITCH};
}

static inline Box march_alien_box(const Fleet *fleet, Slot slot)
{
    return box_around(fleet_centre(fleet, slot), MARCH_ALIEN_W, MARCH_ALIEN_H);
}

/* How far the lowest alien's foot is above the landing line. The fleet must not be empty. */
static inline double march_altitude(const Fleet *fleet)
{
    const Box lowest = march_alien_box(fleet, (Slot){0, fleet_edges(fleet).bottom});
    return MARCH_LANDING_Y - (lowest.y + lowest.h);
}

/* Where the centre of a bomb hits the ship, edges included. */
static inline Box march_hit_box(const March *game)
{
    return (Box){game->ship_x - MARCH_SHIP_W / 2.0, MARCH_HIT_TOP, MARCH_SHIP_W,
                 MARCH_HIT_BOTTOM - MARCH_HIT_TOP};
}

static inline Vec march_ship_centre(const March *game)
{
    return (Vec){game->ship_x, (MARCH_SHIP_TOP + MARCH_HIT_BOTTOM) / 2.0};
}

static inline Vec march_bullet_tip(const Shot *bullet)
{
    return (Vec){bullet->at.x, bullet->at.y - MARCH_BULLET_H / 2.0};
}

#endif
