/* The history's file: a line for each game, only ever appended to. */
#ifndef STORE_HISTORY_LOG_H
#define STORE_HISTORY_LOG_H

#include "games/rulebook.h"
#include "store/history/played.h"
#include "store/store.h"

/* Room for over a million games. */
enum { LOG_MAX_MIB = 256 };

/* A zeroed Log is empty. */
typedef struct {
    Played *games; /* each once, in the order of the file */
    int count;
    int *slots; /* a hash table of those that were read, by id: 1 + an index, or 0 */
    size_t slot_count;
    Curve bests[GAMES_MAX]; /* of the highest score that competes; of no ticks if there is none */
} Log;

Path log_path(const Store *store);

/* Every sound line. A missing file is an empty one; what else goes wrong is a message. */
Log log_read(const char *path, Messages *messages);
void log_free(Log *log);

/* Only for a Log just as it was read. */
bool log_has(const Log *log, uint64_t id);

/* Puts a game in the Log, in place of any with its id, and then in the file. */
bool log_add(Log *log, const Store *store, const Played *played, const Curve *curve, Error *error);

#endif
