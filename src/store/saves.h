/*
 * Games in progress. Each has a file of its own, which is locked while the game is open and only
 * ever appended to. Every function that takes a Save does nothing with NULL.
 */
#ifndef STORE_SAVES_H
#define STORE_SAVES_H

#include "store/store.h"

typedef struct Save Save;

/*
 * Starts a new game's file. This waits for the disk, so call it before the first frame. `*save` is
 * NULL only in a kiosk: after a failure it is still good, and each save_upto tries again.
 */
bool save_create(const Store *store, const Match *match, const Label *label, Save **save,
                 Error *error);

/* Adds the match's tape up to `ticks`, without waiting for the disk. Fewer than before is fine. */
bool save_upto(Save *save, const Match *match, uint32_t ticks, Error *error);

/* Lets go of the game, to be continued where save_upto left it. Frees `save`. */
void save_close(Save *save);

/* Removes the game for good. Frees `save`. */
void save_discard(Save *save);

/* The name of its file, without the folder. */
const char *save_name(const Save *save);

/* A game's saves that no process has open, newest first, each dated by its last save. */
Entries saves_list(const Store *store, const Rules *rules, Messages *messages);

/*
 * Opens one of them at its last tick, or returns NULL with a message. A file that is damaged part
 * of the way opens at its last sound tick, also with a message. The game may already be over.
 */
Save *save_open(const Store *store, const Entry *entry, Match **match, Label *label,
                Messages *messages);

/* Removes one of them, unless it has been opened since. */
bool saves_remove(const Entry *entry, Error *error);

#endif
