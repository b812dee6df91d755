/*
 * Finds rows that have moved down. A terminal can drop a fleet by deleting a row below it and
 * inserting one above, though the fleet also moves sideways, between panels that stay.
 */
#ifndef TERM_OUTPUT_DROP_H
#define TERM_OUTPUT_DROP_H

#include "term/output/slide.h"

/* Rows top .. bottom move down by some rows: others open above, and the lowest are lost. */
typedef struct {
    int by, top, bottom;
} Drop;

/* A drop, if one saves more than it costs where the rows' slides do not serve. */
Drop drop_find(const Diff *diff, const Slide *slides);

/* Does to what the rows show what the drop does to the terminal's. */
void drop_apply(Drop drop, const Diff *diff);

#endif
