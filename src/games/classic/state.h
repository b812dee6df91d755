/* Classic: endless levels of a fleet that glides. Its state, figures and geometry. */
#ifndef GAMES_CLASSIC_STATE_H
#define GAMES_CLASSIC_STATE_H

#include "sim/fleet.h"
#include "sim/outlook.h"
#include "sim/shots.h"

/* Lengths are logical pixels, from the top left corner of the play area. */
enum {
    CLASSIC_HZ = 50,
    CLASSIC_WIDTH = 400,
    CLASSIC_HEIGHT = 300,
    CLASSIC_LIVES = 3,
    CLASSIC_COUNTDOWN_TICKS = 3 * CLASSIC_HZ,
    CLASSIC_LEVEL_BONUS = 50, /* times the level */

    CLASSIC_INVADER_W = 18,
    CLASSIC_INVADER_H = 14,
    CLASSIC_FLEET_SPREAD = 200,
    CLASSIC_RANK_PITCH = 20,

    CLASSIC_SHIP_W = 20,
    CLASSIC_SHIP_H = 16,
    CLASSIC_MUZZLE_Y = CLASSIC_HEIGHT - 12,
    CLASSIC_BOMB_SIZE = 4,
    CLASSIC_SHOT_MARGIN = 20, /* shots end this far outside the area */
};

/* The tunables. Speeds and rates are per second. */
typedef enum {
    CLASSIC_BOMB_RATE,
    CLASSIC_BOMB_MIN_VELOCITY,
    CLASSIC_BOMB_MAX_VELOCITY,
    CLASSIC_INVADER_INITIAL_VELOCITY,
    CLASSIC_INVADER_ACCELERATION,
    CLASSIC_INVADER_DROP_DISTANCE,
    CLASSIC_LEVEL_DIFFICULTY_MULTIPLIER,
    CLASSIC_ROCKET_VELOCITY,
    CLASSIC_ROCKET_MAX_FIRE_RATE,
    CLASSIC_SHIP_SPEED,
    CLASSIC_INVADER_RANKS,
    CLASSIC_INVADER_FILES,
    CLASSIC_POINTS_PER_INVADER,
    CLASSIC_SETTING_COUNT
} ClassicSetting;

typedef enum {
    CLASSIC_EVENT_COUNTDOWN, /* value: 3, 2 or 1 */
    CLASSIC_EVENT_GO,
    CLASSIC_EVENT_SHOT,
    CLASSIC_EVENT_KILL, /* value: points; kind: rank */
    CLASSIC_EVENT_HIT,
    CLASSIC_EVENT_CLEAR, /* value: the bonus */
    CLASSIC_EVENT_LOST,
    CLASSIC_EVENT_COUNT
} ClassicEvent;

typedef struct {
    Core core;
    double settings[CLASSIC_SETTING_COUNT];
    int countdown; /* ticks until the level starts */
    Fleet fleet;   /* files are its columns, and ranks its rows */
    double fleet_speed;
    bool sinking;
    double sunk; /* so far in this turn */
    double ship_x;
    int reload;
    Shots rockets, bombs;
} Classic;

enum { CLASSIC_PRESETS = 3 };

extern const Tunable classic_tunables[CLASSIC_SETTING_COUNT];
extern const Preset classic_presets[CLASSIC_PRESETS];
extern const Rules classic_rules;
Input classic_pilot(const void *state);
void classic_foresee(const void *state, int player, Input move, Outlook *outlook);

/* A setting that is a speed, as a distance per tick. */
static inline double classic_per_tick(const Classic *game, ClassicSetting speed)
{
    return game->settings[speed] / CLASSIC_HZ;
}

/* The number that the countdown shows. */
static inline int classic_count(const Classic *game)
{
    return (game->countdown + CLASSIC_HZ - 1) / CLASSIC_HZ;
}

static inline Vec classic_ship_centre(const Classic *game)
{
    return (Vec){game->ship_x, CLASSIC_HEIGHT};
}

static inline Box classic_ship_box(const Classic *game)
{
    return box_around(classic_ship_centre(game), CLASSIC_SHIP_W, CLASSIC_SHIP_H);
}

static inline Box classic_invader_box(const Fleet *fleet, Slot slot)
{
    return box_around(fleet_centre(fleet, slot), CLASSIC_INVADER_W, CLASSIC_INVADER_H);
}

/* How far a fleet that is not empty can glide one way before a centre leaves the area. */
static inline double classic_room(const Fleet *fleet, int heading)
{
    const FleetEdges edges = fleet_edges(fleet);
    return heading < 0 ? fleet_centre(fleet, (Slot){edges.left, 0}).x
                       : CLASSIC_WIDTH - fleet_centre(fleet, (Slot){edges.right, 0}).x;
}

#endif
