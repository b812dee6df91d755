/*
 * Astro Defender's state, for one ship or two. Lengths are logical pixels, and every timer counts
 * ticks down to 0.
 */
#ifndef GAMES_ASTRO_STATE_H
#define GAMES_ASTRO_STATE_H

#include "games/astro/events.h"
#include "games/astro/tunables.h"
#include "sim/fleet.h"
#include "sim/shots.h"

enum { ASTRO_HZ = 60 };

/* The fewest ticks that cover a duration in milliseconds. */
#define ASTRO_MS(ms) (((ms)*ASTRO_HZ + 999) / 1000)

enum {
    ASTRO_WIDTH = 480,
    ASTRO_HEIGHT = 640,
    ASTRO_TOP = 58,
    ASTRO_GROUND = 614,

    ASTRO_SHIP_Y = 580, /* its top */
    ASTRO_SHIP_W = 26,
    ASTRO_SHIP_H = 16,

    ASTRO_COLUMNS = 10,
    ASTRO_ROWS = 5,
    ASTRO_ALIENS = ASTRO_COLUMNS * ASTRO_ROWS,
    ASTRO_CELL_W = 36,
    ASTRO_CELL_H = 30,
    ASTRO_ALIEN_H = 16,
    ASTRO_WALL = 8, /* the formation turns this far from a side */
    ASTRO_INVASION_Y = 588,

    ASTRO_BARRIERS = 4,
    ASTRO_BARRIER_COLUMNS = 14,
    ASTRO_BARRIER_ROWS = 10,
    ASTRO_BARRIER_CELL = 4,
    ASTRO_BARRIER_Y = 490,

    ASTRO_BOSS_Y = 112,
    ASTRO_BOSS_W = 160,
    ASTRO_BOSS_H = 40,
    ASTRO_LANE_Y = 152,
    ASTRO_LANE_W = 36,
    ASTRO_HIT_POINT = ASTRO_HZ, /* in units of health, so that a tick of laser is a whole number */

    ASTRO_CAPSULE_SPEED = 62,
};

enum {
    ASTRO_MAX_CANNONS = 4,
    ASTRO_MAX_FLYERS = 3,
    ASTRO_MAX_CAPSULES = 2,
    ASTRO_MAX_LANES = 2 * PLAYERS_MAX,
    ASTRO_MAX_MULTIPLIER = 8,
    ASTRO_FULL_GAUGE = 100,
};

/* The levels of boss at which things begin. */
enum {
    ASTRO_TWIN_LANE_LEVEL = 2,
    ASTRO_HULL_FIRE_LEVEL = 3,
    ASTRO_HASTE_LEVEL = 4, /* its rests shorten */
};

enum {
    ASTRO_BANNER_TICKS = ASTRO_MS(1300),
    ASTRO_DYING_TICKS = ASTRO_MS(1150),
    ASTRO_CLEAR_TICKS = ASTRO_MS(1600),
    ASTRO_POWER_TICKS = ASTRO_MS(8000),
    ASTRO_SLOW_TICKS = ASTRO_MS(5000),
    ASTRO_LASER_TICKS = ASTRO_MS(1200),
    ASTRO_BOMB_TICKS = ASTRO_MS(650),
    ASTRO_HANG_TICKS = ASTRO_MS(650),
    ASTRO_WARNING_TICKS = ASTRO_MS(1100),
    ASTRO_FIRING_TICKS = ASTRO_MS(600),
    ASTRO_FLASH_TICKS = ASTRO_MS(80),
    ASTRO_BLINK_TICKS = ASTRO_HZ / 12,
};

typedef enum { ASTRO_PINK, ASTRO_CYAN, ASTRO_GREEN, ASTRO_ALIEN_KINDS } AstroAlien;

/* The kinds in AstroShip.shots: the beam of cannon i is ASTRO_SHOT_BEAM + i. */
enum { ASTRO_SHOT_NORMAL, ASTRO_SHOT_BEAM };

/* The kinds in Astro.enemy_shots. */
enum { ASTRO_SHOT_PLAIN, ASTRO_SHOT_AIMED };

typedef enum {
    ASTRO_POWER_WIDE,
    ASTRO_POWER_RAPID,
    ASTRO_POWER_SHIELD,
    ASTRO_POWER_CANNON,
    ASTRO_POWER_SLOW, /* only under ASTRO_RULE_SLOW_CAPSULE */
    ASTRO_POWER_COUNT
} AstroPower;

typedef struct {
    double gauge;
    int ticks;   /* it fires while this is above 0 */
    int cannons; /* at the moment of firing */
} AstroLaser;

typedef struct {
    int player;   /* its index in Astro.ships */
    double x;     /* its centre */
    uint8_t held; /* the last tick's buttons, to tell a press from a hold */
    bool gone;    /* destroyed, and not yet back */
    int away;     /* in Duo: until a ship that is gone may return */
    int invulnerable;
    int cooldown;
    int since_shot;  /* ticks: 0 on the tick of a shot; it stops counting at a second */
    int wide, rapid; /* the time left on W and R */
    int cannons;
    bool shield;
    AstroLaser laser;
    Shots shots;
} AstroShip;

typedef struct {
    int kills;
    int ticks;
    int multiplier, best_multiplier;
} AstroCombo;

typedef enum { ASTRO_DIVE, ASTRO_ZIGZAG, ASTRO_FLANK, ASTRO_FLIGHT_KINDS } AstroFlight;

typedef struct {
    Slot slot;
    AstroFlight flight;
    Vec at;         /* its top left corner */
    double vx;      /* per tick */
    double start_x; /* what a zigzag swings about */
    int hang;       /* it hangs while this is above 0 */
    int flown;      /* ticks since the hang */
    bool leaving;   /* a flanker that has yet to come back from the side */
    bool has_fired;
} AstroFlyer;

typedef struct {
    uint16_t rows[ASTRO_BARRIER_ROWS]; /* a bit for each solid column */
} AstroBarrier;

typedef struct {
    bool present;
    double x;    /* its left edge */
    int heading; /* -1 left, 1 right */
    int due;
} AstroSaucer;

typedef struct {
    Vec at; /* its centre */
    AstroPower power;
} AstroCapsule;

typedef enum { ASTRO_LEFT_TURRET, ASTRO_RIGHT_TURRET, ASTRO_CORE, ASTRO_PARTS } AstroPartId;
typedef enum { ASTRO_CRUISING, ASTRO_WARNING, ASTRO_FIRING } AstroBossMode;

typedef struct {
    int health, max_health; /* ASTRO_HIT_POINT to a hit point; it is dead at 0 */
    int flash;
} AstroPart;

typedef struct {
    bool present;
    int level;
    double x; /* its centre */
    AstroBossMode mode;
    int mode_ticks; /* left of the warning or the firing */
    int cruised;    /* ticks */
    int attack_timer;
    int attacks;    /* begun so far */
    int lane_count; /* 0 while it cruises */
    double lanes[ASTRO_MAX_LANES];
    AstroPart parts[ASTRO_PARTS];
} AstroBoss;

typedef struct {
    Core core;
    int revision;
    double rule[ASTRO_RULE_COUNT];
    int phase_ticks; /* left of dying or clear */
    int banner;
    int hit_stop;
    bool was_hit;      /* in this wave */
    int perfect_bonus; /* during a clear: what PERFECT paid, or 0 */
    bool invaded;
    int64_t next_extra_life;

    AstroShip ships[PLAYERS_MAX]; /* as many as core.players */
    bool lasers_were_joined;
    AstroCombo combo;
    int bombs, bomb_cooldown;

    Fleet fleet; /* the aliens in formation; a flyer's slot is empty */
    int frame;   /* of the walk, 0 or 1 */
    int step_timer, fire_timer, volley_timer, flight_timer;
    AstroFlight next_flight;
    int flyer_count;
    AstroFlyer flyers[ASTRO_MAX_FLYERS];

    AstroBoss boss;
    AstroSaucer saucer;
    AstroBarrier barriers[ASTRO_BARRIERS];
    int capsule_count;
    AstroCapsule capsules[ASTRO_MAX_CAPSULES];
    Shots enemy_shots;
    int slow; /* the time left on T */
} Astro;

extern const Rules astro_rules;

/* The autopilot, for the first ship and for either. */
Input astro_pilot(const void *state);
Input astro_wingman(const void *state, int player);

static inline bool astro_is_duo(const Astro *game)
{
    return game->core.players > 1;
}

static inline bool astro_has_boss(const double rule[ASTRO_RULE_COUNT], int wave)
{
    return wave % (int)rule[ASTRO_RULE_BOSS_EVERY] == 0;
}

static inline bool astro_is_boss_wave(const Astro *game, int wave)
{
    return astro_has_boss(game->rule, wave);
}

static inline int astro_alive(const Astro *game)
{
    return game->fleet.count + game->flyer_count;
}

static inline AstroAlien astro_alien_kind(int row)
{
    return (AstroAlien)((row + 1) / 2);
}

static inline bool astro_core_open(const AstroBoss *boss)
{
    return !boss->parts[ASTRO_LEFT_TURRET].health && !boss->parts[ASTRO_RIGHT_TURRET].health;
}

static inline bool astro_saucer_hums(const Astro *game)
{
    return game->saucer.present && game->core.phase == PHASE_PLAY;
}

/* True during the dark half of an invulnerable ship's blink. */
static inline bool astro_ship_blinks(const AstroShip *ship)
{
    return ship->invulnerable / ASTRO_BLINK_TICKS % 2 == 1;
}

/* What the clear before a wave announces. */
typedef enum {
    ASTRO_NEWS_NONE,
    ASTRO_NEWS_AIMED_SHOTS,
    ASTRO_NEWS_DIVERS_SHOOT,
    ASTRO_NEWS_VOLLEYS,
    ASTRO_NEWS_TWIN_BEAMS,
    ASTRO_NEWS_HULL_SHOTS,
    ASTRO_NEWS_SHORT_RESTS
} AstroNews;

AstroNews astro_news(const Astro *game, int wave);

#endif
