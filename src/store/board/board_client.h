/* What the game asks of the board's helper: to take a score, and to hand out a replay. */
#ifndef STORE_BOARD_BOARD_CLIENT_H
#define STORE_BOARD_BOARD_CLIENT_H

#include "store/board/board.h"
#include "store/board/verdict.h"

/* A zeroed one is silent. */
typedef struct {
    Verdict verdict;
    int fd; /* while it is BOARD_PENDING: readable once the helper has answered */
} Submission;

/*
 * Hands a stored score (Placing.entry) to the helper and returns at once. It is silent in a kiosk,
 * without the helper or the log, and for a Placing that has no entry.
 */
Submission board_submit(const Store *store, const Entry *entry);

/* Takes the answer, if it has come. True if it has just now. */
bool board_collect(Submission *submission);

/* Stops waiting for it. The helper carries on. */
void board_abandon(Submission *submission);

/* A sentence for the player, in their language; NULL for BOARD_SILENT. */
const char *board_verdict_text(Verdict verdict);

/* Reads a record's replay, named after its user. The tape is then the caller's. */
bool board_fetch(const Store *store, const Record *record, Replay *replay, Error *error);

/* Plays that replay. True if it is the very game that the record says. */
bool board_check(const Store *store, const Record *record, Error *error);

/* The first format kept no replays: offers those that the player has for such records of theirs. */
void board_supply_replays(const Store *store);

#endif
