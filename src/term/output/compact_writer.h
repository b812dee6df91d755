/*
 * The writer for bytes that cross a network. It drops and slides what has moved, leaves rows for
 * later if it must, and sends the remaining tiles in a cheap order. It never passes through curses.
 */
#ifndef TERM_OUTPUT_COMPACT_WRITER_H
#define TERM_OUTPUT_COMPACT_WRITER_H

#include "term/output/delivery.h"
#include "term/output/patches.h"
#include "term/output/ration.h"

typedef struct {
    Ecma ecma;
    bool can_slide, can_drop;
    bool has_seams; /* the terminal may show full blocks from a crowded spell */
    Slide *slides;  /* for each row */
    Turn *turns;
    Patches patches;
} CompactWriter;

/* For the open description, which must be steerable if the writer is to be used. */
void compact_open(CompactWriter *writer, int colours);
void compact_close(CompactWriter *writer);

/* Takes over a screen of that canvas's size, and leaves its picture. */
void compact_start(CompactWriter *writer, const Canvas *canvas, Bytes *out);

/* Clears it, if that leaves black, and returns what its cells then hold. */
Tile compact_clear(CompactWriter *writer);

void compact_write(CompactWriter *writer, const Diff *diff, const Canvas *canvas, Delivery delivery,
                   Bytes *out);

#endif
