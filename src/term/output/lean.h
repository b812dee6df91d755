/*
 * Starts curses with a lean copy of the terminal's description. doupdate() spends much of its time
 * looking for rows to scroll and for short moves of the cursor, and the game finds better ones
 * itself. The copy lacks the capabilities for both, so curses looks for neither.
 */
#ifndef TERM_OUTPUT_LEAN_H
#define TERM_OUTPUT_LEAN_H

#include <curses.h>

/*
 * Like newterm(), straight after terminfo_open(). Only a steerable terminal gets a copy; `lean`
 * says whether curses has one, and so writes shorthand.
 */
SCREEN *lean_newterm(const char *name, FILE *out, bool *lean);

#endif
