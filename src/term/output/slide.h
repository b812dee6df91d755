/*
 * Finds a stretch of a row that has moved sideways. A fleet's step changes hundreds of cells, yet
 * a terminal can make it by deleting a character at one end and inserting one at the other. curses
 * looks for that only when the whole rest of the line moves too.
 */
#ifndef TERM_OUTPUT_SLIDE_H
#define TERM_OUTPUT_SLIDE_H

#include "gfx/cells.h"

/* Delete `by` cells at one column, then insert as many at another. `by` is 0 for no slide. */
typedef struct {
    int by, delete_at, insert_at;
} Slide;

/* Columns first .. last, both inside a row, and how many of the row's cells have changed. */
typedef struct {
    int first, last, changed;
} Span;

/*
 * A slide within the span, if one saves more than it costs. It is likely to be like that of the row
 * above, and is cheaper after one.
 */
Slide slide_find(const Cell *shown, const Cell *wanted, Span span, Slide above);

/* About the bytes that a slide takes, beyond the one jump that rewriting needs too. */
int slide_cost(Slide above);

/*
 * The same slide, with its ends moved out over blanks, short of a row's first and last columns.
 * Neighbouring rows then have theirs in the same columns, a line feed apart.
 */
Slide slide_widen(Slide slide, const Cell *row, int columns);

/* What a column of a row will hold after a slide, if a blank opens up. */
Cell slide_result(Slide slide, const Cell *row, int column);

/* Does to a row what the slide does to the terminal's, where `gap` is what opens up. */
void slide_apply(Slide slide, Cell *row, Cell gap);

#endif
