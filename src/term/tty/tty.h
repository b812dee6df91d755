/*
 * The terminal device: raw mode, the modes that the game sets, output that never blocks, and the
 * one place where all of it is put back. There is one, on standard input and output.
 */
#ifndef TERM_TTY_TTY_H
#define TERM_TTY_TTY_H

#include "term/bytes.h"

typedef struct {
    bool clicks;
    bool motion; /* a dead link would leave the shell spewing these, so only while they steer */
    bool typing; /* plain text for keys, as input methods need */
} Modes;

/* Needs a Screen to be open. */
void tty_enter(void);
void tty_set_modes(Modes modes);
Modes tty_modes(void);

/* From now on. Some terminals answer this at once, as if it were a query. */
void tty_report_focus(void);

/* It has claimed the kitty protocol. Others may print the sequence for `typing`, or misread it. */
void tty_accept_kitty(void);

/* Another job has the terminal, as after the shell's `bg`. */
bool tty_in_background(void);

/*
 * Puts everything back, and then waits for the replies still on their way, which would land in the
 * shell: up to `seconds`, and longer once they begin. Safe in a signal handler, and
 * when the tty has not been entered.
 */
void tty_leave(double seconds);

void tty_size(int *columns, int *rows);

/* What is waiting to be written. */
Bytes *tty_output(void);

/* Writes what the device will take now. */
void tty_flush(void);

/* Asks what the terminal is. The answer comes after those to all earlier queries. */
void tty_ask_identity(void);
bool tty_awaits_identity(void);

/* Counts an answer. True if it was the last that was awaited. */
bool tty_take_identity(void);

#endif
