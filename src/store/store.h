/* The folder that holds a player's scores, saved games and last game, each a replay. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/file.h"
#include "store/messages.h"
#include "store/replay/replay.h"
#include "store/standing.h"

enum { TOP_TEN = 10 };

typedef struct NameRules NameRules;

typedef struct {
    Path folder;
    bool named; /* by the command line, so that it may be mistyped */
    bool kiosk; /* scores only: no saved games, no last game and no machine's board */
    const char *board_log, *board_helper;
    const NameRules *names; /* NULL if a score may have any */
} Store;

/* Touches no file. With a NULL folder it is the player's own, or its `kiosk` folder. */
void store_init(Store *store, const char *folder, bool kiosk);

/*
 * Under two seconds, or under five without a point: more likely a slip of the finger than a game.
 * It replaces no recording, and leaves no save.
 */
bool game_barely_begun(const Match *match);

/* What another process is doing with a saved game. */
typedef enum { SAVE_FREE, SAVE_PAUSED_ELSEWHERE, SAVE_PLAYED_ELSEWHERE } SaveUse;

/* A stored replay, without its input. */
typedef struct {
    const Rules *rules;
    Label label;
    Outcome outcome;
    Path path;
    Setup setup;
    int lives; /* left at the end; LIVES_UNKNOWN unless it takes them to settle a tie */
    SaveUse use;
} Entry;

Standing entry_standing(const Entry *entry);

typedef struct {
    Entry *at;
    int count;
} Entries;

void entries_free(Entries *entries);

/* The rest serves saves.c and scores.c. */

typedef enum { SHELF_SAVES, SHELF_SCORES } ShelfKind;

/* The folder of one game's saves or scores, for one player or for pairs. */
Path store_shelf(const Store *store, ShelfKind kind, const Rules *rules, int players);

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
