/*
 * A player's history, and the games that have yet to enter it: the one just finished, and stored
 * scores that it lacks. Each must be played through, so the work is done a little at a time.
 */
#ifndef STORE_HISTORY_HISTORY_H
#define STORE_HISTORY_HISTORY_H

#include "store/history/log.h"

typedef struct Backlog Backlog;

/* A game as it entered the history. */
typedef struct {
    Played played;
    Curve curve, best_before;
} Entrant;

typedef struct {
    Log log;
    const Store *store;
    Backlog *backlog;
    Entrant latest; /* it is also the last of the log's games */
} History;

/*
 * Reads the file and the scores that it lacks, so call it before a new score pushes an old one
 * out. A kiosk's history starts empty and is never written.
 */
History history_open(const Store *store, Messages *messages);
void history_close(History *history);

/*
 * Adds a game, as far as its current tick and dated now, to those that wait. The match's
 * tape must stay as it is until the game has entered.
 */
void history_queue(History *history, const Match *match, const Label *label, uint64_t id);

/* Works for about that long at most, which may be infinite. True once no game waits. */
bool history_work(History *history, double seconds, Messages *messages);

/* The furthest wave of a ranked game; 1 if there is none. It plays nothing and writes nothing. */
int history_furthest_wave(const Store *store, const Rules *rules);

#endif
