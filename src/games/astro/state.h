/*
 * Astro Defender's state, its events, and the shapes that the rules, the autopilot and the view
 * share. Lengths are logical pixels, and every timer counts ticks down to 0.
 */
#ifndef GAMES_ASTRO_STATE_H
#define GAMES_ASTRO_STATE_H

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
    ASTRO_SHIP_SPEED = 340,
    ASTRO_POINTER_SPEED = 680,
    ASTRO_LASER_SPEED = 70, /* of the ship, while the laser fires */
    ASTRO_SHOT_SPEED = 600,

    ASTRO_COLUMNS = 10,
    ASTRO_ROWS = 5,
    ASTRO_ALIENS = ASTRO_COLUMNS * ASTRO_ROWS,
    ASTRO_CELL_W = 36,
    ASTRO_CELL_H = 30,
    ASTRO_ALIEN_H = 16,
    ASTRO_WALL = 8, /* the formation turns this far from a side */
    ASTRO_DROP = 14,
    ASTRO_INVASION_Y = 588,

    ASTRO_BARRIERS = 4,
    ASTRO_BARRIER_COLUMNS = 14,
    ASTRO_BARRIER_ROWS = 10,
    ASTRO_BARRIER_CELL = 4,
    ASTRO_BARRIER_Y = 490,

    ASTRO_BOSS_Y = 112,
    ASTRO_BOSS_W = 160,
    ASTRO_LANE_Y = 152,
    ASTRO_LANE_W = 36,
    ASTRO_HIT_POINT = ASTRO_HZ, /* in units of health, so that a tick of laser is a whole number */

    ASTRO_CAPSULE_SPEED = 62,
    ASTRO_BOMB_RADIUS = 240,
};

enum {
    ASTRO_MAX_LIVES = 5,
    ASTRO_MAX_BOMBS = 3,
    ASTRO_MAX_CANNONS = 4,
    ASTRO_MAX_FLYERS = 3,
    ASTRO_MAX_CAPSULES = 2,
    ASTRO_MAX_LANES = 2,
    ASTRO_MAX_MULTIPLIER = 8,
    ASTRO_FULL_GAUGE = 100,
};

/* The waves on which things begin. */
enum {
    ASTRO_FLIGHT_WAVE = 2,
    ASTRO_AIMED_WAVE = 6,
    ASTRO_FLYER_FIRE_WAVE = 11,
    ASTRO_VOLLEY_WAVE = 16,
    ASTRO_BOSS_EVERY = 5,
    ASTRO_TOUGHEST_BOSS = 4, /* the level from which its health stops growing */
};

enum {
    ASTRO_BANNER_TICKS = ASTRO_MS(1300),
    ASTRO_DYING_TICKS = ASTRO_MS(1150),
    ASTRO_CLEAR_TICKS = ASTRO_MS(1600),
    ASTRO_COMBO_TICKS = ASTRO_MS(2200),
    ASTRO_POWER_TICKS = ASTRO_MS(8000),
    ASTRO_LASER_TICKS = ASTRO_MS(1200),
    ASTRO_BOMB_TICKS = ASTRO_MS(650),
    ASTRO_HANG_TICKS = ASTRO_MS(650),
    ASTRO_WARNING_TICKS = ASTRO_MS(1100),
    ASTRO_FIRING_TICKS = ASTRO_MS(600),
    ASTRO_FLASH_TICKS = ASTRO_MS(80),
    ASTRO_BLINK_TICKS = ASTRO_HZ / 12,
};

/* `at` is where it happened, or the ship's centre if it has no place of its own. */
typedef enum {
    ASTRO_EVENT_WAVE,         /* value: the new wave. Effects end here. None opens a game */
    ASTRO_EVENT_SHOT,         /* the main gun fired */
    ASTRO_EVENT_CANNONS,      /* with SHOT, when the ship has cannons */
    ASTRO_EVENT_STEP,         /* value: the walking frame, 0 or 1 */
    ASTRO_EVENT_KILL,         /* value: points; kind: an AstroAlien */
    ASTRO_EVENT_POINTS,       /* with KILL, when the multiplier is above 1; same value and kind */
    ASTRO_EVENT_MULTIPLIER,   /* value: the multiplier just reached */
    ASTRO_EVENT_SAUCER_KILL,  /* value: points */
    ASTRO_EVENT_SHOTS_CANCEL, /* a player's shot met an enemy's */
    ASTRO_EVENT_SHOT_BURNT,   /* the laser or a bomb removed an enemy shot */
    ASTRO_EVENT_BARRIER_HIT,
    ASTRO_EVENT_GROUND_HIT,
    ASTRO_EVENT_CAPSULE, /* caught. kind: an AstroPower; value: 500 if it was spare, or else 0 */
    ASTRO_EVENT_LASER_READY,
    ASTRO_EVENT_LASER,
    ASTRO_EVENT_BOMB,
    ASTRO_EVENT_SHIELD_BREAK,
    ASTRO_EVENT_LIFE_LOST,
    ASTRO_EVENT_EXTRA_LIFE,
    ASTRO_EVENT_BOSS_WARNS,
    ASTRO_EVENT_BOSS_FIRES,
    ASTRO_EVENT_BOSS_HIT,       /* a shot damaged it. kind: an AstroPartId */
    ASTRO_EVENT_BOSS_DEFLECTS,  /* a shot was spent on the closed core */
    ASTRO_EVENT_PART_DESTROYED, /* value: points; kind: an AstroPartId */
    ASTRO_EVENT_CORE_OPEN,
    ASTRO_EVENT_BOSS_DOWN, /* after the core's PART_DESTROYED. value: bombs gained, 0 or 1 */
    ASTRO_EVENT_CLEAR,
    ASTRO_EVENT_PERFECT, /* in place of CLEAR. value: the bonus */
    ASTRO_EVENT_INVASION,
    ASTRO_EVENT_GAME_OVER,
    ASTRO_EVENT_COUNT
} AstroEvent;

typedef enum { ASTRO_PINK, ASTRO_CYAN, ASTRO_YELLOW, ASTRO_ALIEN_KINDS } AstroAlien;

/* The kinds in Astro.shots: the beam of cannon i is ASTRO_SHOT_BEAM + i. */
enum { ASTRO_SHOT_NORMAL, ASTRO_SHOT_BEAM };

/* The kinds in Astro.enemy_shots. */
enum { ASTRO_SHOT_PLAIN, ASTRO_SHOT_AIMED };

typedef enum {
    ASTRO_POWER_WIDE,
    ASTRO_POWER_RAPID,
    ASTRO_POWER_SHIELD,
    ASTRO_POWER_CANNON,
    ASTRO_POWER_COUNT
} AstroPower;

typedef struct {
    double x; /* its centre */
    int invulnerable;
    int cooldown;
    int since_shot;  /* ticks: 0 on the tick of a shot; it stops counting at a second */
    int wide, rapid; /* the time left on W and R */
    int cannons;
    bool shield;
} AstroShip;

typedef struct {
    double gauge;
    int ticks;   /* it fires while this is above 0 */
    int cannons; /* at the moment of firing */
} AstroLaser;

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
    int phase_ticks; /* left of dying or clear */
    int banner;
    int hit_stop;
    uint8_t held;      /* the last tick's buttons, to tell a press from a hold */
    bool was_hit;      /* in this wave */
    int perfect_bonus; /* during a clear: what PERFECT paid, or 0 */
    bool invaded;
    int64_t next_extra_life;

    AstroShip ship;
    AstroLaser laser;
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
    Shots shots, enemy_shots;
} Astro;

extern const Rules astro_rules;

/* The autopilot. */
Input astro_pilot(const void *state);

static inline Box astro_ship_box(const Astro *game)
{
    return (Box){game->ship.x - ASTRO_SHIP_W / 2.0, ASTRO_SHIP_Y, ASTRO_SHIP_W, ASTRO_SHIP_H};
}

/* True during the dark half of an invulnerable ship's blink. */
static inline bool astro_ship_blinks(const Astro *game)
{
    return game->ship.invulnerable / ASTRO_BLINK_TICKS % 2 == 1;
}

/* From the ship's centre. */
static inline double astro_cannon_offset(int cannon)
{
    static const double OFFSETS[ASTRO_MAX_CANNONS] = {-24, 24, -42, 42};
    return OFFSETS[cannon];
}

/* How near the ship's centre may come to a side. */
static inline double astro_ship_margin(const Astro *game)
{
    return game->ship.cannons ? fabs(astro_cannon_offset(game->ship.cannons - 1)) + 8 : 20;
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

static inline Box astro_laser_box(const Astro *game)
{
    const double width = 14 + 10 * game->laser.cannons;
    return (Box){game->ship.x - width / 2, ASTRO_TOP, width, ASTRO_SHIP_Y - ASTRO_TOP};
}

static inline AstroAlien astro_alien_kind(int row)
{
    return (AstroAlien)((row + 1) / 2);
}

static inline int astro_alien_points(AstroAlien kind)
{
    static const int POINTS[] = {[ASTRO_PINK] = 30, [ASTRO_CYAN] = 20, [ASTRO_YELLOW] = 10};
    return POINTS[kind];
}

static inline double astro_alien_width(AstroAlien kind)
{
    static const double WIDTHS[] = {[ASTRO_PINK] = 20, [ASTRO_CYAN] = 22, [ASTRO_YELLOW] = 24};
    return WIDTHS[kind];
}

/* Of an alien in formation. */
static inline Box astro_alien_box(const Astro *game, Slot slot)
{
    return box_around(fleet_centre(&game->fleet, slot),
                      astro_alien_width(astro_alien_kind(slot.row)), ASTRO_ALIEN_H);
}

static inline Box astro_flyer_box(const AstroFlyer *flyer)
{
    return (Box){flyer->at.x, flyer->at.y, astro_alien_width(astro_alien_kind(flyer->slot.row)),
                 ASTRO_ALIEN_H};
}

static inline int astro_alive(const Astro *game)
{
    return game->fleet.count + game->flyer_count;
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

static inline Box astro_saucer_box(const AstroSaucer *saucer)
{
    return (Box){saucer->x, 66, 32, 14};
}

static inline bool astro_saucer_hums(const Astro *game)
{
    return game->saucer.present && game->core.phase == PHASE_PLAY;
}

static inline Box astro_capsule_box(const AstroCapsule *capsule)
{
    return box_around(capsule->at, 16, 16);
}

/* What a capsule must touch to be caught. */
static inline Box astro_catch_box(const Astro *game)
{
    return (Box){game->ship.x - 17, 576, 34, 24};
}

static inline Box astro_part_box(const AstroBoss *boss, AstroPartId part)
{
    static const double OFFSETS[] = {
        [ASTRO_LEFT_TURRET] = -54, [ASTRO_RIGHT_TURRET] = 54, [ASTRO_CORE] = 0};
    return (Box){boss->x + OFFSETS[part] - 14, 122, 28, 30};
}

static inline bool astro_core_open(const AstroBoss *boss)
{
    return !boss->parts[ASTRO_LEFT_TURRET].health && !boss->parts[ASTRO_RIGHT_TURRET].health;
}

static inline Box astro_lane_box(const AstroBoss *boss, int lane)
{
    return (Box){boss->lanes[lane] - ASTRO_LANE_W / 2.0, ASTRO_LANE_Y, ASTRO_LANE_W,
                 ASTRO_GROUND - ASTRO_LANE_Y};
}

static inline bool astro_is_boss_wave(int wave)
{
    return wave % ASTRO_BOSS_EVERY == 0;
}

/* What the clear before a wave announces. */
typedef enum {
    ASTRO_NEWS_NONE,
    ASTRO_NEWS_AIMED_SHOTS,
    ASTRO_NEWS_DIVERS_SHOOT,
    ASTRO_NEWS_VOLLEYS,
    ASTRO_NEWS_STRONGER_BOSS
} AstroNews;

AstroNews astro_news(int wave);

#endif
