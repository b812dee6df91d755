/*
 * Runs a program on a real pseudo-terminal, behind a simulated link, and shows what a player would
 * see. Bytes move only inside the calls that wait. Nothing here needs Check; expect.h adds that.
 *
 *     Pty *pty = pty_start(LIST(GAME, "astro"), (PtyOptions){.env = LIST("TERM=vt100")});
 *     pty_send(pty, "\rp");
 *     expect_text(pty, "PAUSED");
 *     pty_send(pty, "q");
 *     expect_clean_exit(pty, 0);
 *     pty_close(pty);
 */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include "base/key.h"
#include "support/emulator.h"
#include "support/process.h"
#include "support/wire.h"

#define GAME (BUILD_DIR "/astro-defender")

typedef struct Pty Pty;

typedef struct {
    int cols, rows;         /* 80 by 24 if left out */
    const char *const *env; /* changes to the environment: see process_start() */
    bool kitty;             /* offers the kitty keyboard protocol */
    const char *background; /* the answer to OSC 11; "0000/0000/0000" if left out */

    /* These may be changed at any time, through pty_options(). */
    double kbit;        /* the speed towards the terminal; 0 is unlimited */
    double rtt_ms;      /* the round trip */
    double answer_ms;   /* how much later still queries are answered */
    bool never_answers; /* queries are ignored */
    bool stops_reading; /* output is left in the pty, until the program's writes block */
} PtyOptions;

Pty *pty_start(const char *const argv[], PtyOptions options);
void pty_close(Pty *pty); /* kills whatever still runs */
PtyOptions *pty_options(Pty *pty);
const Process *pty_process(const Pty *pty);

/* What the player does. */
void pty_send(Pty *pty, const char *text);
void pty_send_bytes(Pty *pty, const char *bytes, size_t size);
void pty_resize(Pty *pty, int cols, int rows);
void pty_signal(Pty *pty, int number);
void pty_hang_up(Pty *pty);

/*
 * A character, an arrow, Enter, Escape, Tab or Backspace, in kitty's form if the program has asked
 * for it. Otherwise a release sends nothing.
 */
void pty_press(Pty *pty, Key key);
void pty_release(Pty *pty, Key key);
void pty_tap(Pty *pty, Key key); /* both */

/* Waiting. The first is for measuring; the others return as soon as they can, and say if they did.
 */
void pty_run(Pty *pty, double seconds);
bool pty_wait(Pty *pty, bool (*done)(Pty *, const void *), const void *context, double seconds);
bool pty_wait_text(Pty *pty, const char *text); /* these three, for up to PATIENCE */
bool pty_wait_gone(Pty *pty, const char *text);
int pty_wait_exit(Pty *pty); /* as process_status(), with all of the output shown */

/* The screen. Columns and rows count from 0. */
const char *pty_text(Pty *pty);             /* as emulator_text() */
bool pty_shows(Pty *pty, const char *text); /* in any letter case */
PtyCell pty_cell(const Pty *pty, int col, int row);
int pty_pixel(const Pty *pty, int x, int y); /* two to a cell; text counts as its background */
bool pty_mode(const Pty *pty, int private_mode);
int pty_key_flags(const Pty *pty); /* kitty's; -1 if none are pushed */

/* What has not been restored, such as "mode 1049, tty settings"; "" if all has. */
const char *pty_left_behind(Pty *pty);

/* Bytes of input that wait unread: after an exit, those that the shell would get. */
int pty_unread(Pty *pty);

/* Every byte that the program has written, and when. */
const Wire *pty_output(const Pty *pty);
double pty_started(const Pty *pty); /* by clock_seconds() */

#endif
