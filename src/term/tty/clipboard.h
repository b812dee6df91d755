/* OSC 52, by which a program sets the clipboard of the player's terminal. */
#ifndef TERM_TTY_CLIPBOARD_H
#define TERM_TTY_CLIPBOARD_H

#include "term/bytes.h"

/* GNU screen does not know the sequence, but passes it on in short wrapped pieces. */
void clipboard_add(Bytes *out, const char *text, bool through_screen);

#endif
