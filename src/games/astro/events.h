/* What Astro Defender's rules report of a tick. */
#ifndef GAMES_ASTRO_EVENTS_H
#define GAMES_ASTRO_EVENTS_H

/*
 * `at` is where it happened, or a ship's centre if it has no place of its own. `player` is the one
 * who did it or to whom it was done, and 0 for what concerns both.
 */
typedef enum {
    ASTRO_EVENT_WAVE,         /* value: the new wave. Effects end here. None opens a game */
    ASTRO_EVENT_SHOT,         /* the main gun fired. value: shots launched, the cannons' too */
    ASTRO_EVENT_CANNONS,      /* with SHOT, when the ship has cannons */
    ASTRO_EVENT_SHOT_LANDS,   /* beside the event that says on what; not with BOSS_DEFLECTS */
    ASTRO_EVENT_STEP,         /* value: the walking frame, 0 or 1 */
    ASTRO_EVENT_KILL,         /* value: points; kind: an AstroAlien */
    ASTRO_EVENT_POINTS,       /* with KILL, when the multiplier is above 1; same value and kind */
    ASTRO_EVENT_MULTIPLIER,   /* value: the multiplier just reached */
    ASTRO_EVENT_SAUCER_KILL,  /* value: points */
    ASTRO_EVENT_SHOTS_CANCEL, /* a player's shot met an enemy's */
    ASTRO_EVENT_SHOT_BURNT,   /* the laser or a bomb removed an enemy shot */
    ASTRO_EVENT_BARRIER_HIT,
    ASTRO_EVENT_GROUND_HIT,
    ASTRO_EVENT_CAPSULE, /* caught. kind: an AstroPower; value: the points for a spare one */
    ASTRO_EVENT_LASER_READY,
    ASTRO_EVENT_LASER,
    ASTRO_EVENT_LASERS_JOIN,
    ASTRO_EVENT_BOMB,         /* after its kills. value: how many aliens it took */
    ASTRO_EVENT_SHIELD_BREAK, /* kind: an AstroCause */
    ASTRO_EVENT_LIFE_LOST,    /* kind: an AstroCause */
    ASTRO_EVENT_SHIP_RETURNS,
    ASTRO_EVENT_EXTRA_LIFE,
    ASTRO_EVENT_BOSS_WARNS,
    ASTRO_EVENT_BOSS_FIRES,
    ASTRO_EVENT_BOSS_HIT,       /* a shot damaged it. kind: an AstroPartId */
    ASTRO_EVENT_BOSS_DEFLECTS,  /* a shot was spent on the closed core or the hull */
    ASTRO_EVENT_PART_DESTROYED, /* value: points; kind: an AstroPartId */
    ASTRO_EVENT_CORE_OPEN,
    ASTRO_EVENT_BOSS_DOWN, /* after the core's PART_DESTROYED. value: bombs gained, 0 or 1 */
    ASTRO_EVENT_CLEAR,
    ASTRO_EVENT_PERFECT, /* in place of CLEAR. value: the bonus */
    ASTRO_EVENT_INVASION,
    ASTRO_EVENT_GAME_OVER,
    ASTRO_EVENT_COUNT
} AstroEvent;

/* What hit a ship. */
typedef enum { ASTRO_BY_SHOT, ASTRO_BY_AIMED_SHOT, ASTRO_BY_FLYER, ASTRO_BY_BEAM } AstroCause;

#endif
