/* The terminal's description: which entry serves, and the few strings that are sent by hand. */
#ifndef TERM_OUTPUT_TERMINFO_H
#define TERM_OUTPUT_TERMINFO_H

#include "base/error.h"
#include "term/bytes.h"

/* TERM, or a close entry if this machine lacks it. NULL if the game cannot be drawn there. */
const char *terminfo_choose(Error *error);

/* Whether it is a name that tmux or screen goes by. */
bool terminfo_names_multiplexer(const char *name);

/* The rest are about the entry of the Screen that is open. */

bool terminfo_has(const char *capability);

/* Whether it speaks ECMA-48, and so ignores the modes and queries that it does not know. */
bool terminfo_is_ansi(void);

/*
 * Whether the compact writer can serve it: it moves, clears and colours by the usual sequences, and
 * to write in the last column does not wrap.
 */
bool terminfo_is_steerable(void);

/* Whether a line feed takes the cursor straight down. */
bool terminfo_feeds_down(void);

/* Whether it can erase some cells, or the screen, and they take the current background. */
bool terminfo_erases_to_paper(void);

/* These add nothing if the terminal lacks the capability. */
void terminfo_add(Bytes *out, const char *capability);
void terminfo_add_with(Bytes *out, const char *capability, int first, int second);

#endif
