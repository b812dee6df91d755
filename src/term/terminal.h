/* The player's terminal, as the screens see it: reports come in, and canvases go out. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "base/poll_set.h"
#include "term/input/decoder.h"
#include "term/link/pacer.h"
#include "term/output/screen.h"
#include "term/tty/probe.h"
#include "term/tty/tty.h"

typedef struct Terminal Terminal;

/* Takes over the terminal, or fails and leaves it alone. */
Terminal *terminal_open(Error *error);
void terminal_close(Terminal *terminal);

/* Hands the terminal back and stops; returns when it is in the foreground again, or told to end. */
void terminal_suspend(Terminal *terminal);

const TermCaps *terminal_caps(const Terminal *terminal);
Pacer *terminal_pacer(Terminal *terminal);

/* Before and after each sleep: it waits for input, signals and its own deadlines. */
void terminal_prepare(Terminal *terminal, PollSet *set);
void terminal_collect(Terminal *terminal, const PollSet *set);

/* After a stall: the keys that come now were pressed at a frozen screen. */
bool terminal_is_behind(const Terminal *terminal);

/* Takes the next report of those that have come. */
bool terminal_next(Terminal *terminal, TermEvent *event);

/* Whether the link has room for a frame now; if so, send one. */
bool terminal_admit(Terminal *terminal, double now);

/*
 * `tick` becomes the pacer's confirmed tick once the terminal has shown this frame. Unless it must
 * be `whole`, as the last for a while must, a slow link may get part of it with the next.
 */
void terminal_show(Terminal *terminal, const Canvas *canvas, Style style, uint32_t tick,
                   bool whole);

#endif
