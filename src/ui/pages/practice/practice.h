/* A practice game as it is being put together: its wave and its rules. It knows no screen. */
#ifndef UI_PAGES_PRACTICE_PRACTICE_H
#define UI_PAGES_PRACTICE_PRACTICE_H

#include "games/game.h"

typedef struct {
    const Game *game;
    Setup setup;
    double configured[TUNABLES_MAX]; /* the rules of the player's ordinary games */
    int bosses_met;
} Practice;

/* Sets of rules are numbered: these, and then the game's presets from 0. */
enum { RULE_SET_EDITED = -3, RULE_SET_CONFIGURED = -2, RULE_SET_STANDARD = -1 };

/* Counts the bosses up to the furthest wave that the player has reached. */
void practice_meet_bosses(Practice *practice, int furthest_wave);

/* Which boss the chosen wave has, counting from 1; 0 if none. */
int practice_boss(const Practice *practice);

/* The set that the rules now equal. */
int practice_rule_set(const Practice *practice);

/* `direction` is 1 or -1. Bosses and sets wrap round; waves and tunables stop at their ends. */
void practice_step_wave(Practice *practice, int direction);
void practice_step_boss(Practice *practice, int direction);
void practice_step_rule_set(Practice *practice, int direction);
void practice_step_tunable(Practice *practice, int index, int direction);

#endif
