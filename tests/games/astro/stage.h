/* A game of Astro Defender for a test to arrange, play and look at. */
#ifndef TESTS_ASTRO_STAGE_H
#define TESTS_ASTRO_STAGE_H

#include "games/astro/rules.h"
#include "support/trial.h"

enum { NEVER = 1000000 }; /* ticks */

#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        ck_assert_double_ge(value, low);                                                           \
        ck_assert_double_le(value, high);                                                          \
    } while (0)

extern Astro game;
extern AstroShip *const ship, *const partner;
extern Trial trial;

/* A new game, as a player gets it. */
void begin(int wave, uint64_t seed);

/* A new game with its banner gone, a vulnerable ship, and an enemy that never attacks. */
void begin_calm(int wave);

/* These change what the next game begins with, until the test ends. */
void with_rule(AstroRule rule, double value);
void with_revision(int revision);
void with_two_ships(void);

void play(int ticks, unsigned buttons);
void play_duo(int ticks, unsigned first, unsigned second);

/* Plays with no input until an event of that type. Returns the ticks that it took. */
int play_until(AstroEvent type);

/* Leaves only the first `count` aliens, counting row by row from the top left. */
void keep_aliens(int count);

/* Leaves one alien, with its top left corner at a place. */
void lone_alien(int row, double x, double y);

/* Shots that stand still, by their centres. */
void place_shot(double x, double y);
void place_enemy_shot(double x, double y);

/* Each of these plays one tick, after any hit-stop. */
void shoot(Box target);
void shoot_an_alien(void);
void hit_the_ship(void);
void catch_capsule(AstroPower power);

/* The lowest, the highest and the mean of some samples. */
typedef struct {
    double low, high, mean;
    int count;
} Spread;

void spread_add(Spread *spread, double sample);

/* The samples fill low .. high evenly, to within `slack`. */
void assert_uniform(const Spread *spread, double low, double high, double slack);

#endif
