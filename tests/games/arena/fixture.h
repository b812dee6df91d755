/* A game of Arena for a test to arrange. */
#ifndef TESTS_ARENA_FIXTURE_H
#define TESTS_ARENA_FIXTURE_H

#include "games/arena/enemies.h"
#include "support/trial.h"

enum { PLACED = 1000000 }; /* a placed enemy keeps its colour for this long */

static Arena game;
static Trial trial;

static inline void begin(void)
{
    trial = trial_start(&arena_rules, &game, rules_setup(&arena_rules, 1));
}

static inline ArenaEnemy *place_enemy(double x, double y, ArenaColour colour)
{
    game.enemies[game.enemy_count] = (ArenaEnemy){{{x, y}}, colour, PLACED};
    return &game.enemies[game.enemy_count++];
}

/* With each enemy that the rules spawn taken away after its first tick. */
static inline void play(Input input, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        trial_play(&trial, input, 1);
        for (int i = 0; i < game.enemy_count; i++)
            if (game.enemies[i].recolour < PLACED / 2)
                game.enemies[i--] = game.enemies[--game.enemy_count];
    }
}

static inline void idle(int ticks)
{
    play((Input){0}, ticks);
}

#endif
