/* Signals, as something that the loop's poll can wait for. */
#ifndef TERM_TTY_SIGNALS_H
#define TERM_TTY_SIGNALS_H

#include "base/util.h"

/*
 * Catches the signals that ask the game to end, stop, continue or resize, and returns a descriptor
 * that is readable while any is pending, or -1. On a crash it calls `last_words`, which must be
 * safe in a signal handler. Call it before curses starts, which then installs no handlers.
 */
int signals_catch(void (*last_words)(void));

/* The next pending signal, or 0. */
int signals_take(void);

/* Whether one that asks the game to end has come, taken or not. */
bool signals_ending(void);

/* Stops the process group, as Ctrl-Z would, and returns when it is continued. */
void signals_stop(void);

#endif
