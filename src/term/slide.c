#include "term/slide.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In bytes: a slide beyond the one jump that rewriting needs too, and the parts of a rewrite. */
enum { SLIDE_COST = 16, BLANK_COST = 1, BLOCK_COST = 3, COLOUR_COST = 6 };
enum { FARTHEST = 7, SPARSEST = 10, SPARSE = 4 };

/* Terminals disagree on what becomes of half a wide character, so none may be near a slide. */
static bool has_wide(const Cell *row, int first, int last)
{
    for (int column = first; column <= last; column++)
        if (row[column].character == GLYPH_TAIL)
            return true;
    return false;
}

typedef struct {
    const Cell *shown, *wanted;
    int first, last;
    Slide best;
    int best_gain;
} Search;

static int cost_of(const Cell *cell)
{
    if (!cell->ink && !cell->paper)
        return BLANK_COST;
    return BLOCK_COST + (cell[-1].ink && cell[-1].ink != cell->ink ? COLOUR_COST : 0);
}

/* The run of columns that gains most if each takes the cell from `by` to its left. */
static void try_distance(Search *search, int by)
{
    int gain = 0, start = search->first + imax(by, 0);
    for (int column = start; column <= search->last + imin(by, 0); column++) {
        const Cell *cell = &search->wanted[column];
        const int change = cell_equal(*cell, search->shown[column - by]) -
                           cell_equal(*cell, search->shown[column]);
        gain += change ? change * cost_of(cell) : 0;
        if (gain < 0) {
            gain = 0;
            start = column + 1;
        } else if (gain - abs(by) >= search->best_gain) {
            search->best_gain = gain - abs(by);
            search->best =
                by > 0 ? (Slide){by, column - by + 1, start - by} : (Slide){-by, start, column + 1};
        }
    }
}

Slide slide_find(const Cell *shown, const Cell *wanted, int first, int last)
{
    /* Scattered changes are separate things on the move, which no one slide serves. */
    int at_stake = 0, changed = 0;
    for (int column = first; column <= last; column++) {
        const bool differs = !cell_equal(wanted[column], shown[column]);
        at_stake += differs ? cost_of(&wanted[column]) : 0;
        changed += differs;
    }
    if (at_stake <= SLIDE_COST || changed * SPARSEST < last - first)
        return (Slide){0};

    /* The nearest distance that saves most of what is at stake ends the search. */
    Search search = {shown, wanted, first, last, .best_gain = SLIDE_COST};
    const int farthest = changed * SPARSE < last - first ? 2 : FARTHEST;
    for (int by = 1; by <= farthest && (!search.best.by || 2 * search.best_gain < at_stake); by++) {
        try_distance(&search, by);
        try_distance(&search, -by);
    }
    const Slide slide = search.best;
    const int left = imin(slide.delete_at, slide.insert_at),
              right = imax(slide.delete_at, slide.insert_at);
    return slide.by && has_wide(shown, left, right + slide.by) ? (Slide){0} : slide;
}

void slide_apply(Slide slide, Cell *row, Cell gap)
{
    const size_t size = (size_t)abs(slide.insert_at - slide.delete_at) * sizeof *row;
    if (slide.delete_at < slide.insert_at)
        memmove(&row[slide.delete_at], &row[slide.delete_at + slide.by], size);
    else
        memmove(&row[slide.insert_at + slide.by], &row[slide.insert_at], size);
    for (int i = 0; i < slide.by; i++)
        row[slide.insert_at + i] = gap;
}

void slide_write(Slide slide, int row, Bytes *out)
{
    enum { LONGEST = 48 };
    const char count[] = {(char)(slide.by > 1 ? '0' + slide.by : '\0'), '\0'};
    out->size +=
        (size_t)snprintf(bytes_room(out, LONGEST), LONGEST, "\033[%d;%dH\033[%sP\033[%dG\033[%s@",
                         row + 1, slide.delete_at + 1, count, slide.insert_at + 1, count);
}
