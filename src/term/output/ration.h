/*
 * Keeps a frame near an allowance of bytes. When a fleet drops, every alien is redrawn, and on a
 * slow link the ship and the shots would stand still meanwhile. So the dear rows take turns over a
 * few frames, while cheap rows and urgent cells go in every one. No row falls more than a tenth of
 * a second behind: sooner than that, the frame grows, and the link gets fewer.
 */
#ifndef TERM_OUTPUT_RATION_H
#define TERM_OUTPUT_RATION_H

#include "term/output/drop.h"

/* One for each row. */
typedef struct {
    double right_at; /* when it last went whole */
    int saving;      /* in bytes, if it waits; 0 if it may not */
} Turn;

typedef struct {
    size_t allowance; /* 0 for any number of bytes */
    double now;
    Drop drop; /* that the frame has made: what it displaced must be put back at once */
    const Slide *slides;
    Turn *turns;
} Ration;

/* Chooses the rows that wait. */
void ration_rows(const Ration *ration, const Diff *diff, const Canvas *canvas);

#endif
