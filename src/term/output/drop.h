/*
 * Finds rows that have moved down. A terminal can drop a fleet by deleting a row below it and
 * inserting one above. curses looks for that only where whole rows are the same as before, and a
 * fleet that drops also moves sideways, between panels that stay.
 */
#ifndef TERM_OUTPUT_DROP_H
#define TERM_OUTPUT_DROP_H

#include "term/output/diff.h"

/* A drop, if one saves more than it costs. */
Drop drop_find(const Diff *diff);

#endif
