/* The folder that holds a player's scores, saved games and last game, each a replay. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/file.h"
#include "store/messages.h"
#include "store/replay/replay.h"

enum { TOP_TEN = 10 };

typedef struct {
    Path folder;
    bool kiosk; /* scores only: no saved games, no last game and no machine's board */
    const char *board_log, *board_helper;
} Store;

/* Touches no file. With a NULL folder it is the player's own, or its `kiosk` folder. */
void store_init(Store *store, const char *folder, bool kiosk);

/* A stored replay, without its input. */
typedef struct {
    const Rules *rules;
    Label label;
    Outcome outcome;
    Path path;
    Setup setup;
} Entry;

typedef struct {
    Entry *at;
    int count;
} Entries;

void entries_free(Entries *entries);

/* The rest serves saves.c and scores.c. */

#define STORE_SAVES "saves"
#define STORE_SCORES "scores"

/* FOLDER/KIND/GAME/NAME */
Path store_path(const Store *store, const char *kind, const Rules *rules, const char *name);

/* A file name that no other game has. A game keeps it when it turns from a save into a score. */
Field store_new_name(void);

/*
 * Call it with errno as a failed write left it. A full or read-only disk then gives the same line
 * for every file, so that it can be said once. Returns false.
 */
bool store_write_failed(const Path *folder, Error *error);

/* Gives a damaged file a second name, which nothing lists or removes, and says so if it could. */
bool store_set_aside(const char *path, const Error *cause, Messages *messages);

Entry entry_of(const Replay *replay, const char *path);
void entries_add(Entries *entries, const Entry *entry);

#endif
