/*
 * Makes slides and drops. These are the only bytes of a frame that do not come from doupdate(), so
 * curses is told of each, both as what the terminal shows and as what it should.
 */
#ifndef TERM_OUTPUT_SHIFT_H
#define TERM_OUTPUT_SHIFT_H

#include "term/output/diff.h"
#include "term/output/trim.h"

typedef struct {
    Diff *diff;
    Pens *pens;
    Trim *trim;
    bool fills_with_paper; /* the cells that open up take the current background */
    Bytes *out;
} Shifter;

void shift_down(const Shifter *shifter, const Canvas *canvas, Drop drop);

/* Makes the slide of each row that has one and does not wait. */
void shift_sideways(const Shifter *shifter);

#endif
