/* Finished games. A score is its replay, in a file of its own, so no two copies share a file. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "store/saves.h"

/* Besides the top ten, the best of each of a game's latest so many daily challenges is kept. */
enum { DAILY_BESTS_KEPT = 7 };

/* A kiosk keeps this many, so that its top ten fills up again when scores are removed. */
enum { KIOSK_SCORES_KEPT = 50 };

/*
 * A game's scores, of every revision, best first: the top ten, then any other day's best. They go
 * by standing_compare, and then the earlier wins.
 */
Entries scores_list(const Store *store, const Rules *rules, Messages *messages);
Entries scores_list_pairs(const Store *store, const Rules *rules, Messages *messages);

/* Every one that is stored, in the same order. */
Entries scores_list_all(const Store *store, const Rules *rules, int players, Messages *messages);

/* The best in that list for a day's challenge, or NULL. */
const Entry *scores_days_best(const Entries *scores, Day day);

typedef struct {
    int rank;       /* 1 .. TOP_TEN, or 0 */
    bool days_best; /* of its daily challenge */
    Entry entry;    /* if either */
} Placing;

/*
 * Ends a game at its current tick: keeps it as the last game, stores its score under the label's
 * name and today's date if it is ranked and above 0, and frees `save`, which may be NULL. If the
 * score cannot be stored the save stays, so that the game can be ranked another time. A game
 * whose save has been taken over leaves nothing but a message.
 */
Placing scores_finish(const Store *store, Save *save, const Match *match, const Label *label,
                      Messages *messages);

/*
 * Puts another name on a stored score, unless Store.names refuses it. The entry then has the name
 * as it was stored.
 */
bool scores_rename(const Store *store, Entry *entry, const char *text, Error *error);

/* Plays a stored score. True if that gives what it says. */
bool scores_check(const Entry *entry, Error *error);

/* Takes a score out of the tables. Its file stays, with ".removed" after its name. */
bool scores_remove(const Store *store, const Entry *entry, Error *error);

/* False if a folder of scores cannot be read, or the one that the command line named is missing. */
bool scores_are_readable(const Store *store, Error *error);

/* Keeps a game that is left or thrown away as the last one. If barely begun it replaces none. */
void scores_keep_last(const Store *store, const Match *match, const Label *label,
                      Messages *messages);

/* False if there is no last game. */
bool scores_last(const Store *store, Entry *entry, Messages *messages);

/* All that there is to watch: the last game, if `*has_last`, and then each game's scores. */
Entries scores_replays(const Store *store, bool *has_last, Messages *messages);

#endif
