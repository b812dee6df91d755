/*
 * The machine's leaderboard: a log that everyone can read and that only the set-group-id helper
 * appends to, after playing the replay. It takes no lock and never rewrites, because whoever runs
 * it can stop it or cut it short at any point.
 */
#ifndef STORE_BOARD_BOARD_H
#define STORE_BOARD_BOARD_H

#include "store/store.h"

#ifndef BOARD_LOG
#define BOARD_LOG LOCALSTATEDIR "/games/" PACKAGE "/board.log"
#endif
#define BOARD_HELPER PKGLIBEXECDIR "/" PACKAGE "-board"

/* How many records one user may add in 24 hours, and ever. */
enum { BOARD_DAILY_QUOTA = 100, BOARD_TOTAL_QUOTA = 20000 };

typedef struct {
    const Rules *rules; /* NULL for a repeat, or a game that this version lacks */
    int64_t score, date;
    uint64_t fingerprint;
    uint32_t uid;
    int wave;
    Day daily;
    char user[NAME_SIZE]; /* the login name, which may be wider than NAME_COLUMNS */
} Record;

/* The sound records, oldest first. */
typedef struct {
    Record *at;
    int count;
    bool exists;
} Board;

/* Empty in a kiosk, and where there is no log. */
Board board_load(const Store *store, Messages *messages);
void board_free(Board *board);

/* Each user's best at a game, or at one day's challenge, best first. Returns how many. */
int board_top(const Board *board, const Rules *rules, Day daily, Record top[TOP_TEN]);

/*
 * Hands a stored score (Placing.entry) to the helper and returns at once. It does nothing in a
 * kiosk, without the helper or the log, or for a Placing that has no entry.
 */
void board_submit(const Store *store, const Entry *entry);

/* The rest serves the helper. */

bool board_read(const char *path, Board *board, Error *error);
void board_read_stream(FILE *file, Board *board);

enum { RECORD_LINE_SIZE = 256 };
uint64_t board_checksum(const char *text);
void board_format(const Record *record, char line[RECORD_LINE_SIZE]);

/* Plays a replay and fills in what a record says of the game, or says why it cannot have one. */
bool board_judge(FILE *file, const char *path, Record *record, Error *error);

/* Whether a record may join the others. */
bool board_admits(const Board *board, const Record *record, Error *error);

#endif
