/*
 * Finds a stretch of a row that has moved sideways. A fleet's step changes hundreds of cells, yet
 * a terminal can make it by deleting a character at one end and inserting one at the other. curses
 * looks for that only when the whole rest of the line moves too.
 */
#ifndef TERM_SLIDE_H
#define TERM_SLIDE_H

#include "gfx/cells.h"
#include "term/bytes.h"

/* Delete `by` cells at one column, then insert as many at another. `by` is 0 for no slide. */
typedef struct {
    int by, delete_at, insert_at;
} Slide;

/* A slide within columns first .. last, both inside the row, if one saves more than it costs. */
Slide slide_find(const Cell *shown, const Cell *wanted, int first, int last);

/* Does to a row what the slide does to the terminal's, where `gap` is what opens up. */
void slide_apply(Slide slide, Cell *row, Cell gap);

/* The ECMA-48 commands for it, which leave the cursor anywhere. */
void slide_write(Slide slide, int row, Bytes *out);

#endif
