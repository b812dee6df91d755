/* The player's terminal, as the screens see it: reports come in, and canvases go out. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "term/decoder.h"
#include "term/pacer.h"
#include "term/probe.h"
#include "term/screen.h"
#include "term/tty.h"

typedef struct Terminal Terminal;

/* Takes over the terminal, or fails and leaves it alone. */
Terminal *terminal_open(Error *error);
void terminal_close(Terminal *terminal);

/* Hands the terminal back and stops; returns when it is in the foreground again, or told to end. */
void terminal_suspend(Terminal *terminal);

const Facts *terminal_facts(const Terminal *terminal);
Pacer *terminal_pacer(Terminal *terminal);

/*
 * Sleeps until there is input or a signal, `other` (a descriptor, or -1) is readable, or the
 * deadline on clock_seconds(), which may be infinite. True if `other` is readable.
 */
bool terminal_wait(Terminal *terminal, double deadline, int other);

/* After a stall: the keys that come now were pressed at a frozen screen. */
bool terminal_is_behind(const Terminal *terminal);

/* Takes the next report of those that have come. */
bool terminal_next(Terminal *terminal, Report *report);

/* Whether the link has room for a frame now; if so, send one. */
bool terminal_admit(Terminal *terminal, double now);

/*
 * `tick` becomes the pacer's confirmed tick once the terminal has shown this frame. Unless it must
 * be `whole`, as the last for a while must, a slow link may get part of it with the next.
 */
void terminal_show(Terminal *terminal, const Canvas *canvas, Style style, uint32_t tick,
                   bool whole);

#endif
