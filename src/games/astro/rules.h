/* What the files of the rules offer one another. rules.c calls the *_tick functions in order. */
#ifndef GAMES_ASTRO_RULES_H
#define GAMES_ASTRO_RULES_H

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

/* Where shots of either side are lost. */
static inline bool astro_past_a_side(Box shot)
{
    return shot.x < -20 || shot.x > ASTRO_WIDTH + 20;
}

static inline void astro_emit_at_ship(const Astro *game, AstroEvent type, int value, Events *events)
{
    events_emit(events, (Event){type, box_centre(astro_ship_box(game)), value});
}

/* rules.c */
void astro_end_game(Astro *game, Events *events);

/* ship.c */
void astro_ship_tick(Astro *game, Input input);
/* True if the box touches a vulnerable ship. */
bool astro_ship_exposed_to(const Astro *game, Box box);
void astro_ship_hit(Astro *game, Events *events);

/* gun.c */
void astro_gun_tick(Astro *game, Input input, Events *events);
void astro_shots_tick(Astro *game, Events *events);

/* specials.c */
void astro_laser_press(Astro *game, Events *events);
void astro_bomb_press(Astro *game, Events *events);
void astro_laser_tick(Astro *game, Events *events);

/* formation.c */
void astro_formation_start(Astro *game);
void astro_formation_tick(Astro *game, Events *events);
void astro_invasion_tick(Astro *game, Events *events);
/* Finds the lowest alien in formation that a box overlaps. */
bool astro_formation_touched(const Astro *game, Box box, Slot *slot);
void astro_formation_kill(Astro *game, Slot slot, Events *events);

/* flights.c */
void astro_flights_tick(Astro *game, Events *events);
/* One tick along its path, touching nothing. False once it has left the field. */
bool astro_flyer_move(AstroFlyer *flyer, int wave);
void astro_flyer_kill(Astro *game, int index, Events *events);

/* enemy_fire.c */
void astro_enemy_fire_tick(Astro *game);
void astro_enemy_shots_tick(Astro *game, Events *events);
/* A shot whose top starts at the muzzle. The velocity is per second, and the cap plays no part. */
void astro_enemy_shoot(Astro *game, Vec muzzle, Vec velocity, int kind);
void astro_enemy_shoot_aimed(Astro *game, Vec muzzle);
/* Three plain shots, with vx = -spread, 0 and spread. */
void astro_enemy_shoot_fan(Astro *game, Vec muzzle, double spread, double vy);
bool astro_enemy_has_room(const Astro *game, int shots);

/* boss.c */
void astro_boss_start(Astro *game);
void astro_boss_tick(Astro *game, Events *events);
double astro_boss_x(int cruised);
bool astro_part_touched(const AstroBoss *boss, AstroPartId part, Box box);
/* Returns the units of health taken: none from a dead part or the closed core. */
int astro_boss_damage(Astro *game, AstroPartId part, int damage, Events *events);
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
enum { ASTRO_SAUCER_SPEED = 90 };
void astro_saucer_start(Astro *game);
void astro_saucer_tick(Astro *game);
/* Kills the saucer if the box touches it. */
bool astro_saucer_strike(Astro *game, Box box, Events *events);

/* capsules.c */
void astro_capsule_maybe_drop(Astro *game, Vec at);
void astro_capsules_tick(Astro *game, Events *events);

/* score.c */
void astro_score_start(Astro *game);
void astro_score_add(Astro *game, int points, Events *events);
void astro_score_alien(Astro *game, AstroAlien kind, Vec at, Events *events);
/* Adds a kill to the combo, and pays its points times the multiplier. Returns what it paid. */
int astro_score_kill(Astro *game, int points, Vec at, Events *events);
void astro_gauge_add(Astro *game, double charge, Events *events);
void astro_combo_tick(Astro *game);
void astro_combo_end(Astro *game);

/* inspect.c */
void astro_hash(const void *state, Hash *hash);
void astro_trace(const void *state, Trace *trace);
const char *astro_audit(const void *state);

#endif
