/* From inks to curses' pairs and attributes, on a terminal with however many colours. */
#ifndef TERM_OUTPUT_PENS_H
#define TERM_OUTPUT_PENS_H

#include "gfx/cells.h"
#include "gfx/theme.h"

#include <curses.h>

typedef struct {
    bool known;
    short pair;
    attr_t attributes;
} Pen;

typedef struct {
    int colours;           /* 0 if the terminal has none */
    bool black_by_default; /* curses is given the default background where black is meant */
    Palette palette;
    Pen at[INK_COUNT][INK_COUNT]; /* by paper, and then by ink */
} Pens;

/* Starts curses' colours. `may_default` says that the caller can turn the default to black. */
void pens_start(Pens *pens, bool may_default);
void pens_use(Pens *pens, Palette palette);

/* The terminal's number for an ink's colour. */
int pens_colour(const Pens *pens, Ink ink);

/* The darkest shade that is worth showing. */
Shade pens_faintest(const Pens *pens);

/* A cell whose two inks would look the same becomes a full block. */
Cell pens_simplify(const Pens *pens, Cell cell);

/* The right half of a wide character comes with its left. */
void pens_put(Pens *pens, WINDOW *window, int column, int row, Cell cell);

#endif
