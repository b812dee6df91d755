/*
 * Several players at the real program at once. Under root they are separate users; otherwise they
 * are one user's logins. Each has a home of their own. Whatever waits here keeps all their
 * terminals answering.
 */
#ifndef COMPANY_ROOM_H
#define COMPANY_ROOM_H

#include "net/channel.h"
#include "support/files.h"
#include "support/player.h"

typedef enum { ANN, BOB, CAT, WHO_COUNT } Who;

/* False, with the test skipped, if they cannot be separate users. */
bool room_has_users(void);

uid_t room_uid(Who who);
const char *room_name(Who who);

/* `lines` are added to that player's settings. */
void room_configure(Who who, const char *lines);

/*
 * A command line that runs the game as that player. `outside` comes first and is run as this user;
 * `inside` is run as the player. Either may be NULL. It lasts until the next.
 */
const char *const *room_command(Who who, const char *const *outside, const char *const *inside,
                                const char *const *arguments);

/* On a terminal of 80 by 23. */
Pty *room_start(Who who, const char *const *arguments);
Pty *room_add(const char *const *command, PtyOptions options);

/* Runs the game to its end without a terminal. The output lasts until the next call. */
const char *room_run(Who who, const char *const *arguments, int status);

/* Ctrl-C must end it cleanly; and the same without a word. Both free the Pty. */
void room_quit(Pty *pty);
void room_drop(Pty *pty);

void room_pass(double seconds);
bool room_wait(Pty *pty, bool (*done)(Pty *, const void *), const void *context);

/* While these wait, a game that the machine has held up is resumed. */
#define room_that(pty, done, context) ck_assert_msg(room_wait(pty, done, context), "never " #done)
#define room_expect(pty, text)                                                                     \
    ck_assert_msg(room_wait(pty, room_shows, text), "\"%s\" never showed", text)
#define room_expect_gone(pty, text)                                                                \
    ck_assert_msg(room_wait(pty, room_lacks, text), "\"%s\" never went", text)
bool room_shows(Pty *pty, const void *text);
bool room_lacks(Pty *pty, const void *text);
bool room_has_exited(Pty *pty, const void *unused);

/* `score` points to a long. */
bool room_scores_over(Pty *pty, const void *score);

void room_choose(Pty *pty, const char *label);

/* Presses P until the game's own pause is up. */
void room_pause(Pty *pty);

/* The files of a player that match, under their data folder; the last of them is put in `path`. */
int room_files(Who who, const char *pattern, Path *path);

/* Joins the only table as this process, which can then say what no real game would. */
Channel *room_join_table(void);

/* Waits for a line that starts with that word. */
void room_hear(Channel *channel, const char *word);

#endif
