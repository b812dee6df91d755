/* The inputs of a game, as runs of equal ticks. A zeroed Tape is empty. */
#ifndef SIM_TAPE_H
#define SIM_TAPE_H

#include "sim/rules.h"

/* The longest game: 48 hours at 60 Hz. */
enum { TAPE_MAX_TICKS = 48 * 3600 * 60 };

typedef struct {
    uint32_t end; /* the ticks from the start of the game to the end of this run */
    Input input;
    Input second; /* the second player's; empty in a game for one */
} Run;

/* Plays one tick of a run. */
static inline void run_tick(const Run *run, const Rules *rules, void *state, Events *events)
{
    rules_tick_players(rules, state, (const Input[PLAYERS_MAX]){run->input, run->second}, events);
}

typedef struct {
    Run *runs;
    size_t count, capacity;
} Tape;

uint32_t tape_ticks(const Tape *tape);
void tape_append(Tape *tape, Input input, uint32_t ticks);
void tape_append_duo(Tape *tape, Input input, Input second, uint32_t ticks);

/* The index of the run that holds the input for the tick that follows the first `ticks`. */
size_t tape_find(const Tape *tape, uint32_t ticks);

/* Keeps the first `ticks`. */
void tape_cut(Tape *tape, uint32_t ticks);
void tape_free(Tape *tape);

#endif
