/* How the game hardens from wave to wave, for one ship and with no rule changed. Speeds are per
 * second, and times are in seconds. */
#ifndef GAMES_ASTRO_CURVE_H
#define GAMES_ASTRO_CURVE_H

/* `alive` includes the flyers. */
double astro_formation_speed(int wave, int alive);
double astro_step_seconds(int alive);

double astro_fire_seconds(int wave);
int astro_enemy_shot_cap(int wave);
double astro_enemy_shot_speed(int wave);

/* These two count the waves since the first that had such shots. */
double astro_aimed_share(int waves_since);
double astro_volley_seconds(int waves_since);

double astro_flight_seconds(int wave);
int astro_flyer_cap(int wave);
double astro_flyer_speed(int wave);

double astro_saucer_speed(int wave);
double astro_boss_shot_speed(int wave);

#endif
