/*
 * Keeps a frame within an allowance of bytes. When a fleet drops, every alien is redrawn, and on a
 * slow link the ship and the shots would stand still meanwhile. So the dear rows take turns over a
 * few frames, while cheap rows and urgent cells go in every one.
 */
#ifndef TERM_OUTPUT_RATION_H
#define TERM_OUTPUT_RATION_H

#include "term/output/diff.h"

/* Chooses the rows that wait. */
void ration_rows(Diff *diff, const Canvas *canvas, size_t allowance);

#endif
