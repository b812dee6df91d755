/* A board in the working folder, with a copy of the helper that looks for it there. */
#ifndef STORE_BOARD_FIXTURE_H
#define STORE_BOARD_FIXTURE_H

#include "store/board/board_client.h"
#include "store/board/helper.h"
#include "store/support.h"

/* The game, built to use that board. */
#define GAME_WITH_BOARD (BUILD_DIR "/tests/store/game-with-board")

enum { DAY = 20820 };

void install_board(void);

/* The same with the package's owners and modes, for users 1 to 3. If it cannot, the test skips. */
bool share_board(void);
void become(uid_t uid);

/* The first frees the match. The second plays astro. */
void record_match(const char *path, Match *match, Label label);
void record_game(const char *path, uint64_t seed, uint32_t ticks, Label label);

typedef struct {
    const char *replay;
    uid_t uid;       /* 0 for the test's own */
    off_t disk_size; /* 0 for no limit */
    bool no_stderr;
} Call;

/* A Job. The helper's output goes to the files "verdict" and "said". */
void exec_helper(void *data);

/* Whether the log grew. */
bool submit(Call call);
void assert_refused(Call call, const char *reason);

/* As the game does it. */
Verdict offer(const char *path);
Verdict await_verdict(Submission submission);

/* A record of astro from DAY, by "user UID". */
Record record_of(uint32_t uid, int64_t score, Day daily);
void append_record(Record record);
void append_part_of_record(Record record, int bytes);

Board ranking(Contest contest);
int top_of(Day daily, Record top[TOP_TEN]);

#endif
