/*
 * Starts curses with a lean copy of the terminal's description. Over a quarter of doupdate()'s time
 * goes in looking for rows to scroll and for short moves of the cursor, and the game finds better
 * ones itself. The capabilities for both are left out of the copy, so curses looks for neither.
 */
#ifndef TERM_LEAN_H
#define TERM_LEAN_H

#include <curses.h>

/* What the game does in curses' place. All is false where curses has the whole description. */
typedef struct {
    bool moves;      /* curses gives every move as a row and a column */
    bool feeds_down; /* a line feed takes the cursor straight down */
    bool slides, drops;
} Takeover;

/* Like newterm(). Only a terminal that moves, clears and erases in the usual way gets a copy. */
SCREEN *lean_newterm(const char *name, FILE *out, Takeover *takeover);

#endif
