/* Games to store, and ways to make storing go wrong. */
#ifndef STORE_TEST_SUPPORT_H
#define STORE_TEST_SUPPORT_H

#include "base/text.h"
#include "games/rulebook.h"
#include "store/scores.h"
#include "support/test.h"

#include <sys/types.h>

#define HEAD "astro-defender replay 1\ngame astro\nrules 1\nseed 42\n"

#define ASSERT_HAS(text, part)                                                                     \
    ck_assert_msg(strstr(text, part), "no \"%s\" in \"%.500s\"", part, text)

const Rules *rules_of(const char *id);

/* A store in the folder "data", with its board in "board.log". */
Store test_store(void);

/* Plays on with seeded keys and pointer, for at most so many ticks. */
void play_more(Match *match, uint32_t ticks);

/* A game of astro. With TAPE_MAX_TICKS it is played to its end. */
Match *play_astro(uint64_t seed, uint32_t ticks);

/* A win by the autopilot that loses so many lives, and takes more than so many ticks. */
Match *play_march(int deaths, uint32_t longer_than);

/* A Duo of astro, played to its end. */
Match *play_duo(uint64_t seed);

/* Finishes a game of astro with a score put straight into its state. */
Placing finish_with(const Store *store, int64_t score, const char *name, Day daily);

/* A ticks-long game that moves the mouse on each tick, written without playing it. */
void write_long_score(const char *path, uint32_t ticks);

/* The saves of astro that are being played. */
int count_in_play(const Store *store);

int count_files(const char *pattern);
off_t file_size(const char *path);

/* Runs a job in a child process. */
typedef void Job(void *data);
pid_t start_job(Job *job, void *data);
void await_job(pid_t job);

/* As a user who owns the scratch folder and is bound by its permissions, even under root. */
void run_unprivileged(Job *job);

/* Runs a job, and kills it at its nth entry to or return from a system call. False if it ended. */
bool kill_job_at(int n, Job *job, void *data);

/* From now on no file can grow past this size, as on a full disk. A negative one lifts that. */
void fill_disk(off_t size);

#endif
