/*
 * The machine's leaderboard: a log that everyone can read and that only the set-group-id helper
 * appends to, after playing the replay. The log is never locked or rewritten, because whoever runs
 * the helper can stop it or cut it short at any point. See docs/formats.md.
 */
#ifndef STORE_BOARD_BOARD_H
#define STORE_BOARD_BOARD_H

#include "store/store.h"

/* Tests build copies of both programs that have these in the working folder. */
#ifndef BOARD_FOLDER
#define BOARD_FOLDER LOCALSTATEDIR "/games/" PACKAGE
#define BOARD_HELPER PKGLIBEXECDIR "/" PACKAGE "-board"
#endif
#define BOARD_LOG BOARD_FOLDER "/board.log"

/* What a line of the log amounts to, in the light of all the others. */
typedef enum {
    RECORD_COUNTS,
    RECORD_WAITS,    /* for the word of a pair's other user */
    RECORD_CONFIRMS, /* it is that word */
    RECORD_REMOVES,  /* its users' game with its fingerprint */
    RECORD_VOID,     /* its users' repeat, or a game that has been removed */
} RecordRole;

typedef struct {
    const Rules *rules; /* NULL for a removal, or a game that this version lacks */
    int64_t score, date;
    uint64_t fingerprint;
    uint32_t uid;
    int wave;
    Day daily;
    int revision;
    int lives;            /* LIVES_UNKNOWN in the first format */
    uint32_t ticks;       /* 0 there */
    char user[NAME_SIZE]; /* the login name, which may be wider than NAME_COLUMNS */
    bool pair;
    uint32_t partner_uid;
    RecordRole role;
    char partner[NAME_SIZE]; /* that user's login name, once both have given their word */
} Record;

static inline Standing record_standing(const Record *record)
{
    return (Standing){record->score, record->lives, record->ticks};
}

static inline bool record_is_of(const Record *record, uint32_t uid)
{
    return record->uid == uid || (record->pair && record->partner_uid == uid);
}

/* Whose it is: a user's, or a pair's, whichever of them gave the word. */
static inline uint64_t record_team(const Record *record)
{
    const uint64_t one = record->uid, other = record->pair ? record->partner_uid : one;
    return one < other ? one << 32 | other : other << 32 | one;
}

/* Another team's copy of a game is another entry, so that removing it does not bar the original. */
static inline bool records_share_entry(const Record *a, const Record *b)
{
    return a->fingerprint == b->fingerprint && record_team(a) == record_team(b);
}

/* The sound records, oldest first. */
typedef struct {
    Record *at;
    int count;
    bool exists;
} Board;

/* Empty in a kiosk, and where there is no log. */
Board board_load(const Store *store, Messages *messages);
void board_free(Board *board);

/* What a table ranks. */
typedef struct {
    const Rules *rules;
    Day daily; /* 0 for all games */
    bool pairs;
} Contest;

/* Each user's or each pair's best, best first, as a Board of its own. */
Board board_rank(const Board *board, Contest contest);

/* The first ten of those for one player. Returns how many. */
int board_top(const Board *board, const Rules *rules, Day daily, Record top[TOP_TEN]);

/* The log itself. */

bool board_read(const char *path, Board *board, Error *error);
void board_read_stream(FILE *file, Board *board);

enum { RECORD_LINE_SIZE = 256 };
void board_format(const Record *record, char line[RECORD_LINE_SIZE]);

/* In one write, to a log that was opened for appending. */
bool board_append(int log, const char *path, const Record *record, Error *error);

/* Gives each record its role. */
void board_settle(Board *board);

#endif
