/* What becomes of a game that is offered to the board. */
#ifndef STORE_BOARD_VERDICT_H
#define STORE_BOARD_VERDICT_H

typedef enum {
    BOARD_SILENT, /* there is no board, or nothing was offered */
    BOARD_PENDING,
    BOARD_ADDED,
    BOARD_ADDED_BARE, /* without its replay */
    BOARD_AWAITS_PARTNER,
    BOARD_NOT_OVER,
    BOARD_NOT_BEST,
    BOARD_NOT_A_PAIR,
    BOARD_REPEAT,
    BOARD_OVER_QUOTA,
    BOARD_UNSOUND, /* or unranked */
    BOARD_FAILED,
    BOARD_VERDICT_COUNT
} Verdict;

/* As the helper prints them; NULL for the first two. */
extern const char *const VERDICT_NAMES[BOARD_VERDICT_COUNT];

#endif
