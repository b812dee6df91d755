/* The player's terminal, as the screens see it: reports come in, and canvases go out. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "term/decoder.h"
#include "term/pacer.h"
#include "term/screen.h"
#include "term/tty.h"

typedef struct Terminal Terminal;

/* What is known so far. Replies are never waited for, so it may improve after the first frame. */
typedef struct {
    const char *entry; /* of terminfo */
    int columns, rows;
    int colours;
    bool utf8;
    bool blocks;   /* it shows block characters, one cell wide */
    bool answered; /* every query that it is going to answer has been */
    bool claims_releases;
    bool releases;    /* and one has been seen */
    bool multiplexer; /* tmux or screen, which answer for themselves */
    bool stalled;     /* its echoes have stopped */
} Facts;

/* Takes over the terminal, or fails and leaves it alone. */
Terminal *terminal_open(Error *error);
void terminal_close(Terminal *terminal);

/* Hands the terminal back and stops; returns when it is in the foreground again, or told to end. */
void terminal_suspend(Terminal *terminal);

const Facts *terminal_facts(const Terminal *terminal);
Pacer *terminal_pacer(Terminal *terminal);

/*
 * Sleeps until there is input or a signal, `other` (a descriptor, or -1) is readable, or the
 * deadline on tty_clock(), which may be infinite. True if `other` is readable.
 */
bool terminal_wait(Terminal *terminal, double deadline, int other);

/* After a stall: the keys that come now were pressed at a frozen screen. */
bool terminal_is_behind(const Terminal *terminal);

/* Takes the next report of those that have come. */
bool terminal_next(Terminal *terminal, Report *report);

/* Whether the link has room for a frame now; if so, send one. */
bool terminal_admit(Terminal *terminal, double now);

/* `tick` becomes the pacer's confirmed tick once the terminal has shown this frame. */
void terminal_show(Terminal *terminal, const Canvas *canvas, Style style, uint32_t tick);

#endif
