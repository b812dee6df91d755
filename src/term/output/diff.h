/* What a terminal shows, what it should show, and where the two differ. */
#ifndef TERM_OUTPUT_DIFF_H
#define TERM_OUTPUT_DIFF_H

#include "term/output/tile.h"

typedef struct {
    Tile *shown, *wanted; /* a writer changes `shown` as it sends */
    int first, last;      /* every difference lies in these columns; none if last < first */
    int count;            /* of differences */
    bool waits;           /* the writer has left some for a later frame */
} DiffRow;

/* A zeroed Diff fits no canvas. */
typedef struct {
    Tiler tiler;
    Canvas last;
    DiffRow *rows;
    Tile *tiles;
} Diff;

/* Starts from a screen of that canvas's size, with `fill` in every cell. */
void diff_start(Diff *diff, const Canvas *canvas, const Tiler *tiler, Tile fill);
void diff_free(Diff *diff);

/* Whether a canvas can follow the last without a new start. */
bool diff_fits(const Diff *diff, const Canvas *canvas, Style style);

/* Brings every row up to date with a new canvas. */
void diff_find(Diff *diff, const Canvas *canvas);

/* Finds a row's differences anew, after a change to what it shows. */
void diff_recount(const Diff *diff, DiffRow *line);

/* Whether something urgent comes to that cell with this canvas, or leaves it. */
static inline bool diff_is_urgent(const Diff *diff, const Canvas *canvas, int column, int row)
{
    const int cell = row * canvas->columns + column;
    return canvas->urgent[cell] || diff->last.urgent[cell];
}

/* The frame of that canvas has gone, but for the rows that wait. */
void diff_finish(Diff *diff, const Canvas *canvas);

#endif
