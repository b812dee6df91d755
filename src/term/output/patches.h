/*
 * Sends changed tiles in a cheap order. Neighbours that one pen can write make a patch, and after
 * each patch comes the one that takes the fewest bytes to reach and to set the pen for.
 */
#ifndef TERM_OUTPUT_PATCHES_H
#define TERM_OUTPUT_PATCHES_H

#include "term/output/diff.h"
#include "term/output/ecma.h"

typedef struct Patch Patch;

/* A zeroed Patches is an empty one. */
typedef struct {
    Patch *at;
    int count, capacity;
} Patches;

/* Sends every difference but those that wait. On a crowded link a solid tile is a full block. */
void patches_send(Patches *patches, Ecma *ecma, const Diff *diff, const Canvas *canvas,
                  bool crowded);

/* The pen for spaces on black that is nearest to the one in use. */
Pen patches_blank_pen(const Ecma *ecma);

#endif
