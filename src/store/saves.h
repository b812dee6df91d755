/*
 * Games in progress. Each has a file of its own, which is locked while the game is open and only
 * ever appended to. Another process may take it over: save_use.h says how. Every function that
 * takes a Save does nothing with NULL.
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

/*
 * Adds the match's tape up to `ticks`, without waiting for the disk. Fewer than before change
 * nothing, unless the tape has been cut back past them: call it straight after such a cut.
 */
bool save_upto(Save *save, const Match *match, uint32_t ticks, Error *error);

/* The game has paused, so that another login may continue it at once; and it runs again. */
void save_rest(const Save *save);
void save_wake(const Save *save);

/*
 * Whether another process has continued or deleted the game. Nothing that is done with this Save
 * then has any effect: save_upto fails, and scores_finish stores nothing.
 */
bool save_is_taken(const Save *save);

/* Lets go of the game where save_upto left it, unless it was barely begun. Frees `save`. */
void save_close(Save *save);

/* Removes the game for good. Frees `save`. */
void save_discard(Save *save);

/* The name of its file, without the folder. */
const char *save_name(const Save *save);

/* A game's saves that are not being played, newest first, each dated by its last save. */
Entries saves_list(const Store *store, const Rules *rules, Messages *messages);
Entries saves_list_pairs(const Store *store, const Rules *rules, Messages *messages);

/* Every one, with the pairs' last. Opening one that is being played takes it from its player. */
Entries saves_list_all(const Store *store, const Rules *rules, Messages *messages);

/*
 * Opens one of them at its last tick, or returns NULL with a message. A file that is damaged part
 * of the way opens at its last sound tick, also with a message. The game may already be over.
 */
Save *save_open(const Store *store, const Entry *entry, Match **match, Label *label,
                Messages *messages);

/* Removes one of them, unless it has come to be played since it was listed. */
bool saves_remove(const Entry *entry, Error *error);

#endif
