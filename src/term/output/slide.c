#include "term/output/slide.h"

#include <stdlib.h>
#include <string.h>

/* In bytes: a slide alone and under another, and the parts of a rewrite. */
enum { SLIDE_COST = 16, NEXT_SLIDE_COST = 8, BLANK_COST = 1, BLOCK_COST = 3, COLOUR_COST = 6 };
enum { NEAR = 2, FARTHEST = 7 };

/* At least so many changed cells, with at most so many columns to each. */
typedef struct {
    int cells, columns;
} Density;

/* Scattered changes are separate things on the move, and only a whole fleet jumps far. */
static const Density FOR_SLIDE = {4, 5}, FOR_NEXT_SLIDE = {4, 10}, FOR_FAR_SLIDE = {12, 4};

typedef struct {
    const Cell *shown, *wanted;
    Span span;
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
    int gain = 0, start = search->span.first + imax(by, 0);
    for (int column = start; column <= search->span.last + imin(by, 0); column++) {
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

static bool is_dense(Span span, Density least)
{
    return span.changed >= least.cells && span.changed * least.columns >= span.last - span.first;
}

int slide_cost(Slide above)
{
    return above.by ? NEXT_SLIDE_COST : SLIDE_COST;
}

Slide slide_find(const Cell *shown, const Cell *wanted, Span span, Slide above)
{
    if (!is_dense(span, above.by ? FOR_NEXT_SLIDE : FOR_SLIDE))
        return (Slide){0};
    int at_stake = 0;
    for (int column = span.first; column <= span.last; column++)
        at_stake += cell_equal(wanted[column], shown[column]) ? 0 : cost_of(&wanted[column]);
    if (at_stake <= slide_cost(above))
        return (Slide){0};

    /* The first distance that saves most of what is at stake ends the search. */
    Search search = {shown, wanted, span, .best_gain = slide_cost(above)};
    if (above.by)
        try_distance(&search, above.delete_at < above.insert_at ? -above.by : above.by);
    const int farthest = is_dense(span, FOR_FAR_SLIDE) ? FARTHEST : NEAR;
    for (int by = 1; by <= farthest && (!search.best.by || 4 * search.best_gain < 3 * at_stake);
         by++) {
        try_distance(&search, by);
        try_distance(&search, -by);
    }
    /* Terminals disagree on what becomes of half a wide character, so none may be near. */
    const Slide slide = search.best;
    const int left = imin(slide.delete_at, slide.insert_at),
              right = imax(slide.delete_at, slide.insert_at);
    return slide.by && cells_have_wide(shown, left, right + slide.by) ? (Slide){0} : slide;
}

static bool is_blank(Cell cell)
{
    return cell.character == ' ' && !cell.paper;
}

Slide slide_widen(Slide slide, const Cell *row, int columns)
{
    const int by = slide.by, last = columns - 2;
    if (slide.delete_at < slide.insert_at) {
        while (slide.delete_at > 1 && is_blank(row[slide.delete_at - 1]) &&
               is_blank(row[slide.delete_at - 1 + by]))
            slide.delete_at--;
        while (slide.insert_at + by <= last && is_blank(row[slide.insert_at + by]))
            slide.insert_at++;
    } else {
        while (slide.delete_at + by <= last && is_blank(row[slide.delete_at]) &&
               is_blank(row[slide.delete_at + by]))
            slide.delete_at++;
        while (slide.insert_at > 1 && is_blank(row[slide.insert_at - 1]))
            slide.insert_at--;
    }
    return slide;
}

Cell slide_result(Slide slide, const Cell *row, int column)
{
    if (column >= slide.insert_at && column < slide.insert_at + slide.by)
        return (Cell){' '};
    const int before_insert = column < slide.insert_at ? column : column - slide.by;
    return row[before_insert < slide.delete_at ? before_insert : before_insert + slide.by];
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
