/* What a terminal shows, what it should show, and where the two differ. */
#ifndef TERM_OUTPUT_DIFF_H
#define TERM_OUTPUT_DIFF_H

#include "term/output/pens.h"
#include "term/output/slide.h"

/* No canvas has this character, so a cell that is believed to hold it is always redrawn. */
enum { CHARACTER_UNKNOWN = 0xFFFD0 };

typedef struct {
    const CellShape *shape;
    Palette palette;
    bool utf8; /* without it, whatever is not ASCII becomes '?' */
} Style;

typedef struct {
    Cell *shown, *wanted;
    int first, last; /* every difference lies in these columns; there is none if last < first */
    int count;       /* of differences */
    Slide slide;     /* to make first */
    bool dropped;    /* with whatever else it holds, which must be put back at once */
    int waited;      /* the frames that it has been left out of */
    bool waits;      /* it is left out of this one too, but for its urgent cells */
    int cost;        /* the ration's estimate, in bytes, of what waiting saves */
} DiffRow;

/* Rows top .. bottom move down by some rows: blank ones open above, and the lowest are lost. */
typedef struct {
    int by, top, bottom;
} Drop;

/* Set the first three, and zero the rest. */
typedef struct {
    const Pens *pens;
    bool can_slide;
    bool marks_rows; /* in their blank ends */
    bool fresh;      /* until the first frame has gone */
    Style style;
    Canvas last;
    DiffRow *rows;
    Cell *cells;
} Diff;

/* Starts from a screen of that canvas's size, with `fill` in every cell. */
void diff_start(Diff *diff, const Canvas *canvas, Style style, Cell fill);
void diff_free(Diff *diff);

/* Whether a canvas can follow the last without a new start. */
bool diff_fits(const Diff *diff, const Canvas *canvas, Style style);

/* Brings every row up to date with a new canvas. The caller changes `shown` as it sends. */
void diff_find(Diff *diff, const Canvas *canvas);

/* The terminal has made a drop, in which `gap` opened up. */
void diff_drop(Diff *diff, const Canvas *canvas, Drop drop, Cell gap);

/* Whether something urgent comes to that cell with this canvas, or leaves it. */
static inline bool diff_is_urgent(const Diff *diff, const Canvas *canvas, int column, int row)
{
    const int cell = row * canvas->columns + column;
    return canvas->urgent[cell] || diff->last.urgent[cell];
}

/* The frame of that canvas has gone, but for the rows that wait. */
void diff_finish(Diff *diff, const Canvas *canvas);

#endif
