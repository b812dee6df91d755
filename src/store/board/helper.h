/* The parts of the set-group-id helper. None runs with its group, and none is translated. */
#ifndef STORE_BOARD_HELPER_H
#define STORE_BOARD_HELPER_H

#include "store/board/board.h"
#include "store/board/verdict.h"

/* Only the helper's group can enter it, so a user cannot touch the files that they own there. */
#define BOARD_REPLAYS BOARD_FOLDER "/replays"

#define ALREADY_THERE "this game is already on the board"

/* How many records one user may add in 24 hours, and ever. */
enum { BOARD_DAILY_QUOTA = 100, BOARD_TOTAL_QUOTA = 20000 };

/* The room for one user's replays, and the days for which a challenge's is kept. */
enum { BOARD_REPLAYS_MIB = 32, BOARD_DAILY_DAYS = 7 };

/*
 * Plays a match from replay_start, and fills in what a record says of the game. These four return
 * BOARD_ADDED if they have no objection.
 */
Verdict board_judge(const Replay *replay, Match *match, const char *path, Record *record,
                    Error *error);

/* Finds a Duo's other player, in a record that has its user. */
Verdict board_find_partner(const Replay *replay, Record *record, Error *error);

/* Whether a record may join the others. */
Verdict board_admit(const Board *board, const Record *record, Error *error);

/* Replays, in a user's own folder under BOARD_REPLAYS, which the caller has opened and locked. */

Field board_replay_name(uint64_t fingerprint);

/* Stores a judged game, without its names. */
void board_keep_replay(int folder, const Match *match, const Label *label, const Record *record);

/* Removes all but the replays of a user's best records, as far as those fit the room. */
void board_tidy_replays(int folder, const Board *board, uint32_t uid, Day today);

#endif
