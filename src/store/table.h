/* Tables of scores as they are shown, alike for the player's own and for the machine's. */
#ifndef STORE_TABLE_H
#define STORE_TABLE_H

#include "store/board/board.h"

/* Follows a score that is `outdated`. */
#define OUTDATED_MARK "*"

enum { ROW_NAME_SIZE = 2 * NAME_SIZE + 4 };

typedef struct {
    char name[ROW_NAME_SIZE]; /* "ann + bob" for a pair */
    Standing standing;
    int64_t date;
    int wave, revision;
    bool outdated;      /* it was played under other rules than new games are */
    bool tied;          /* with a row next to it, so that lives and time decide */
    const Entry *entry; /* one of these two is what it shows */
    const Record *record;
} Row;

Row row_of_entry(const Entry *entry);
Row row_of_record(const Record *record);

/* "3:07", or "-" for a record that is too old to say. */
Field row_time(const Row *row, const Rules *rules);

/* In the player's language: the lives that settle a tie, and other rules. It may be empty. */
Field row_note(const Row *row);

/* The rows point into the list from which the table was made. */
typedef struct {
    Row rows[TOP_TEN];
    int count;
} Table;

/* The first ten of scores_list, or with a day the best at that day's challenge. */
Table table_of_scores(const Entries *scores, Day daily);

/* The first ten of board_rank. */
Table table_of_records(const Record *ranked, int count);

#endif
