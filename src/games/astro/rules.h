/* What the files of the rules offer one another. rules.c calls the *_tick functions in order. */
#ifndef GAMES_ASTRO_RULES_H
#define GAMES_ASTRO_RULES_H

#include "games/astro/shapes.h"

/* What depends on how many play. */
typedef struct {
    double start_x[PLAYERS_MAX];
    int more_lives; /* at the start, and in the most that can be held */
    int bombs, max_bombs;
    double fire_rate, shot_cap, boss_health; /* factors */
} AstroCrew;

const AstroCrew *astro_crew(const Astro *game);

/* Where shots of either side are lost. */
static inline bool astro_past_a_side(Box shot)
{
    return shot.x < -20 || shot.x > ASTRO_WIDTH + 20;
}

static inline void astro_emit_at_ship(const AstroShip *ship, Event event, Events *events)
{
    event.at = box_centre(astro_ship_box(ship));
    event.player = ship->player;
    events_emit(events, event);
}

/* rules.c */
void astro_end_game(Astro *game, Events *events);

/* ship.c */
void astro_ship_tick(Astro *game, AstroShip *ship, Input input);
/* Of the ships on the field; the first if neither is. */
const AstroShip *astro_nearest_ship(const Astro *game, double x);
/* The nearest vulnerable ship that a box touches, or NULL. */
AstroShip *astro_ship_exposed_to(Astro *game, Box box);
void astro_ship_hit(Astro *game, AstroShip *ship, AstroCause cause, Events *events);
/* Hits every vulnerable ship that a box touches. */
void astro_ships_sweep(Astro *game, Box box, AstroCause cause, Events *events);
void astro_ship_return(AstroShip *ship, Events *events);
/* In Duo: brings back the ships that may return, and ends the game if neither ever can. */
void astro_returns_tick(Astro *game, Events *events);

/* gun.c */
void astro_gun_tick(Astro *game, AstroShip *ship, Input input, Events *events);
/* `dropped` is how far the formation has come down in this tick. */
void astro_shots_tick(Astro *game, AstroShip *ship, double dropped, Events *events);

/* specials.c */
void astro_laser_press(AstroShip *ship, Events *events);
void astro_bomb_press(Astro *game, AstroShip *ship, Events *events);
void astro_lasers_tick(Astro *game, Events *events);

/* formation.c */
void astro_formation_start(Astro *game);
/* Returns how far it dropped. */
double astro_formation_tick(Astro *game, Events *events);
void astro_invasion_tick(Astro *game, Events *events);
/* Finds the lowest alien in formation that a box overlaps. */
bool astro_formation_touched(const Astro *game, Box box, Slot *slot);
void astro_formation_kill(Astro *game, AstroShip *by, Slot slot, Events *events);

/* flights.c */
void astro_flights_tick(Astro *game, Events *events);
/* One tick along its path, touching nothing. False once it has left the field. */
bool astro_flyer_move(AstroFlyer *flyer, int wave);
void astro_flyer_kill(Astro *game, AstroShip *by, int index, Events *events);

/* enemy_fire.c */
void astro_enemy_fire_tick(Astro *game);
void astro_enemy_shots_tick(Astro *game, Events *events);
/* A shot whose top starts at the muzzle. The velocity is per second, and the cap plays no part. */
void astro_enemy_shoot(Astro *game, Vec muzzle, Vec velocity, int kind);
void astro_enemy_shoot_aimed(Astro *game, Vec muzzle);
/* The ticks until an enemy fires again, if it would wait that long under the standard rules. */
int astro_enemy_wait(const Astro *game, double seconds);
bool astro_enemy_has_room(const Astro *game, int shots);

/* boss.c */
void astro_boss_start(Astro *game);
void astro_boss_tick(Astro *game, Events *events);
double astro_boss_x(const Astro *game, int cruised);
bool astro_part_touched(const AstroBoss *boss, AstroPartId part, Box box);
/* Returns the units of health taken: none from a dead part or the closed core. */
int astro_boss_damage(Astro *game, const AstroShip *by, AstroPartId part, int damage,
                      Events *events);
void astro_boss_stun(AstroBoss *boss);

/* barriers.c */
typedef struct {
    int barrier, column, row;
} AstroCell;

void astro_barriers_start(Astro *game);
void astro_erosion_tick(Astro *game);
/* Finds the first solid cell that a box overlaps: rows from the top, then columns from the left. */
bool astro_barrier_touched(const Astro *game, Box box, AstroCell *cell);
void astro_barrier_blast(Astro *game, AstroCell cell);

/* saucer.c */
void astro_saucer_start(Astro *game);
void astro_saucer_tick(Astro *game);
/* Kills the saucer if the box touches it. */
bool astro_saucer_strike(Astro *game, AstroShip *by, Box box, Events *events);

/* capsules.c */
void astro_capsule_maybe_drop(Astro *game, Vec at);
void astro_capsules_tick(Astro *game, Events *events);

/* score.c */
void astro_score_start(Astro *game);
void astro_score_add(Astro *game, int points, Events *events);
void astro_score_alien(Astro *game, AstroShip *by, AstroAlien kind, Vec at, Events *events);
/* Pays points times the multiplier, and returns what it paid. */
int astro_score_multiplied(Astro *game, int points, Events *events);
int astro_max_lives(const Astro *game);
void astro_combo_add(Astro *game, Vec at, Events *events);
void astro_gauge_add(AstroShip *ship, double charge, Events *events);
void astro_combo_tick(Astro *game);
void astro_combo_end(Astro *game);

/* inspect.c */
void astro_hash(const void *state, Hash *hash);
void astro_trace(const void *state, Trace *trace);
const char *astro_audit(const void *state);

#endif
