/*
 * Takes the waste out of curses' output. curses restates both colours at every change of pair, and
 * changes them for blanks too; here a colour or a move is sent only when a character needs it.
 * Whatever is not understood passes through unchanged.
 */
#ifndef TERM_OUTPUT_TRIM_H
#define TERM_OUTPUT_TRIM_H

#include "term/bytes.h"
#include "term/output/cursor.h"

/* The characters from here on, which are for private use, reach the terminal as spaces. */
enum { TRIM_HIDDEN = 0x100000 };

typedef struct {
    int wanted[2], sent[2]; /* foreground and background */
    bool plain;             /* no bold or reverse is on */
    int black;              /* stands in for the default background, or is that */
    Cursor cursor;
} Trim;

/*
 * Knows nothing of the terminal's state. Unless `black` is -1 it replaces the default background.
 */
Trim trim_start(int black, Cursor cursor);

/* Sets the terminal's background now, behind curses' back. False if that cannot be done safely. */
bool trim_force_paper(Trim *trim, Bytes *out, int colour);

/* Sends a command at some place, behind curses' back. */
void trim_command(Trim *trim, Bytes *out, Place place, int count, char final);

/*
 * `text` holds whole sequences and is followed by a zero byte. Unless it is NULL, `due` says of
 * each cell whether it is to be written: curses rewrites others too, colours and all, to pass them.
 */
void trim_copy(Trim *trim, Bytes *out, const char *text, size_t size, const bool *due);

#endif
