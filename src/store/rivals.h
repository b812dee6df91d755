/* The player among the others on the machine: whom to pass, where they stand, who passed them. */
#ifndef STORE_RIVALS_H
#define STORE_RIVALS_H

#include "games/rulebook.h"
#include "store/table.h"

typedef struct {
    int64_t score;
    char name[ROW_NAME_SIZE];
    int rank; /* in its table, from 1 */
    bool own; /* the player's own; never so in a kiosk */
} Rival;

/* Best first. A zeroed list is empty. */
typedef struct {
    Rival *at;
    int count;
    bool from_board;
} Rivals;

/* Everyone on the board or, where that has nobody, the player's own top ten. */
Rivals rivals_load(const Store *store, Contest contest);
void rivals_free(Rivals *rivals);

/* The lowest that `score` has yet to pass, or NULL once it leads. Cheap enough for every frame. */
const Rival *rivals_next(const Rivals *rivals, int64_t score);

typedef struct {
    int rank; /* of the player's best, from 1; 0 if the board has none */
    int of;
} Place;

/* As the board now stands: after a game, ask once its Submission has been answered. */
Place rivals_place(const Store *store, Contest contest);

/* Another user has passed the player's best, and is still ahead. */
typedef struct {
    Record record;
    Day daily;      /* 0 unless it is at today's challenge */
    bool was_first; /* the player held the machine's record until then */
} Upset;

typedef struct {
    Upset at[2 * GAMES_MAX];
    int count;
} Upsets;

/*
 * What has happened since the last call, by any process: at most one for each game and each of
 * today's challenges, lost records first. Call it once for a visit.
 */
Upsets rivals_news(const Store *store, Day today);

#endif
