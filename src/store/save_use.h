/*
 * Who has a saved game, as one process can tell of another that may be stopped or cut off.
 *
 * The holder keeps a lock on the file, and a mark beside it for as long as the game runs. Whoever
 * takes the game over puts a copy in the file's place: the old holder is then left with a file that
 * has no name, which it can see, and which no write of its own can harm.
 */
#ifndef STORE_SAVE_USE_H
#define STORE_SAVE_USE_H

#include "store/store.h"

/* A running game is saved every two seconds. One that has not been for this long is stuck. */
enum { SAVE_SILENCE_SECONDS = 6 };

void save_mark_running(const char *path, bool running);

/* `fd` is from file_lock, and -1 if another process holds the lock. */
SaveUse save_use(const char *path, int fd);

/*
 * Makes a listed save this process's own, and returns it open, or -1. A game that is being played
 * is taken only if it was listed as such, so that the player has been told.
 */
int save_claim(const Entry *entry, Error *error);

/* Whether the game has a score already, though its save was never removed. */
bool save_is_ranked(const Store *store, const Entry *entry);

#endif
