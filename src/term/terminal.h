/* The player's terminal, as the pages see it: events come in, and canvases go out. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "base/poll_set.h"
#include "store/config/settings.h"
#include "term/input/decoder.h"
#include "term/link/lookout.h"
#include "term/output/screen.h"
#include "term/tty/probe.h"
#include "term/tty/tty.h"

typedef struct Terminal Terminal;

/* What is wanted of it just now. */
typedef struct {
    Output output;
    int bandwidth; /* kbit/s; 0 to learn it */
    int fps;
    /*
     * Nobody is playing yet, and this may be a recording. A terminal on this machine is then asked
     * nothing, since its answers to a playback would land in the shell.
     */
    bool only_shows;
} TermUse;

/* Takes over the terminal, or fails and leaves it alone. */
Terminal *terminal_open(Error *error);
void terminal_close(Terminal *terminal);

/* Hands the terminal back and stops; returns when it is in the foreground again, or told to end. */
void terminal_suspend(Terminal *terminal);

void terminal_use(Terminal *terminal, TermUse use);

const TermCaps *terminal_caps(const Terminal *terminal);
const Lookout *terminal_lookout(const Terminal *terminal);
Pacer *terminal_pacer(Terminal *terminal);
Writer terminal_writer(const Terminal *terminal);

/* Before and after each sleep: it waits for input, signals and its own deadlines. */
void terminal_prepare(Terminal *terminal, PollSet *set);
void terminal_collect(Terminal *terminal, const PollSet *set);

/* Takes the next event of those that have come. Keys pressed at a frozen screen are left out. */
bool terminal_next(Terminal *terminal, TermEvent *event);

/* Whether the link has room for a frame now; if so, send one. */
bool terminal_admit(Terminal *terminal, double now);

/*
 * `tick` becomes the pacer's confirmed tick once the player has seen this frame. Unless it must
 * be `whole`, as the last for a while must, a slow link may get part of it with the next.
 */
void terminal_show(Terminal *terminal, const Canvas *canvas, Style style, uint32_t tick,
                   bool whole);

void terminal_ring(Terminal *terminal);

/*
 * Offers a short text to the player's clipboard. False if there is no way to; a terminal that
 * refuses does not say so.
 */
bool terminal_copy(Terminal *terminal, const char *text);

#endif
