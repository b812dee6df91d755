/* What kind of terminal this is: from the environment at first, and then from its own replies. */
#ifndef TERM_TTY_PROBE_H
#define TERM_TTY_PROBE_H

#include "term/bytes.h"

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
} TermCaps;

/* What the next report of the cursor's place gives the width of. */
typedef enum { MEASURING_NOTHING, MEASURING_LETTER, MEASURING_BLOCK } Measuring;

/* Guesses, given the entry and the size, and adds the queries that can improve on the guess. */
Measuring probe_start(TermCaps *caps, Bytes *out);

/* True if it changes which characters can be drawn. */
bool probe_take_width(TermCaps *caps, Measuring *measuring, int columns);

void probe_take_keyboard(TermCaps *caps, int kitty_flags);

#endif
