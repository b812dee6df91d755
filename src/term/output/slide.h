/*
 * Finds a stretch of a row that has moved sideways. A fleet's step changes hundreds of cells, yet
 * a terminal can make it by deleting a character at one end and inserting one at the other.
 */
#ifndef TERM_OUTPUT_SLIDE_H
#define TERM_OUTPUT_SLIDE_H

#include "term/output/diff.h"

/* Delete `by` cells at one column, then insert as many blanks at another. `by` is 0 for none. */
typedef struct {
    int by, delete_at, insert_at;
} Slide;

/* A slide, if one saves more than it costs. It is likely to be like that of the row above. */
Slide slide_find(const DiffRow *line, int columns, Slide above);

/* What a column of a row will hold after a slide. */
static inline Tile slide_result(Slide slide, const Tile *row, int column)
{
    if (column >= slide.insert_at && column < slide.insert_at + slide.by)
        return TILE_BLANK;
    const int before_insert = column < slide.insert_at ? column : column - slide.by;
    return row[before_insert < slide.delete_at ? before_insert : before_insert + slide.by];
}

/* Does to what a row shows what the slide does to the terminal's. */
void slide_apply(Slide slide, DiffRow *line);

#endif
