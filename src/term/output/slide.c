#include "term/output/slide.h"

#include "term/output/cost.h"

enum { NEAR = 2, FARTHEST = 7 };

/* At least so many changed cells, with at most so many columns to each. */
typedef struct {
    int cells, columns;
} Density;

/* Scattered changes are separate things on the move, and only a whole fleet jumps far. */
static const Density FOR_SLIDE = {4, 5}, FOR_NEXT_SLIDE = {4, 10}, FOR_FAR_SLIDE = {12, 4};

typedef struct {
    const Tile *shown, *wanted;
    int first, last;
    bool under_another;
    Slide best;
    int best_gain;
} Search;

static bool is_dense(const DiffRow *line, Density least)
{
    return line->count >= least.cells && line->count * least.columns >= line->last - line->first;
}

/* The run of columns that gains most if each takes the tile from `by` to its left. */
static void try_distance(Search *search, int by)
{
    const Tile *shown = search->shown, *wanted = search->wanted;
    const int cost = cost_slide(abs(by), search->under_another), last = search->last + imin(by, 0);
    for (int start = search->first + imax(by, 0), column = start, gain = 0; column <= last;
         column++) {
        const int change = tile_equal(wanted[column], shown[column - by]) -
                           tile_equal(wanted[column], shown[column]);
        if (!change)
            continue;
        /* The byte more is its share of a move. */
        gain += change * (cost_tile(wanted[column - 1], wanted[column]) + 1);
        if (gain < 0) {
            gain = 0;
            start = column + 1;
        } else if (gain - cost > search->best_gain) {
            search->best_gain = gain - cost;
            search->best =
                by > 0 ? (Slide){by, column - by + 1, start - by} : (Slide){-by, start, column + 1};
        }
    }
}

Slide slide_find(const DiffRow *line, int columns, Slide above)
{
    if (!is_dense(line, above.by ? FOR_NEXT_SLIDE : FOR_SLIDE))
        return (Slide){0};
    Search search = {line->shown, line->wanted, imax(line->first, 1), imin(line->last, columns - 2),
                     above.by > 0};
    /* The first distance that saves two bytes for each changed cell ends the search. */
    if (above.by)
        try_distance(&search, above.delete_at < above.insert_at ? -above.by : above.by);
    const int farthest = is_dense(line, FOR_FAR_SLIDE) ? FARTHEST : NEAR;
    for (int by = 1; by <= farthest && search.best_gain < 2 * line->count; by++) {
        try_distance(&search, by);
        try_distance(&search, -by);
    }
    /* Terminals disagree on what becomes of half a wide character, so none may be near. */
    const Slide slide = search.best;
    if (!slide.by || tiles_have_wide(line->shown, imin(slide.delete_at, slide.insert_at),
                                     imax(slide.delete_at, slide.insert_at) + slide.by))
        return (Slide){0};
    return slide;
}

void slide_apply(Slide slide, DiffRow *line)
{
    Tile *row = line->shown;
    /* Where the row is cut, a block may be parted from its spill. */
    const int cuts[] = {slide.delete_at, slide.delete_at + slide.by,
                        slide.insert_at + (slide.delete_at < slide.insert_at ? slide.by : 0)};
    for (int i = 0; i < COUNT(cuts); i++)
        if (tile_spills(row[cuts[i] - 1]) && tile_equal(row[cuts[i]], TILE_BLANK)) {
            row[cuts[i]] = TILE_UNKNOWN;
            line->last = imax(line->last, cuts[i]);
        }
    const size_t size = (size_t)abs(slide.insert_at - slide.delete_at) * sizeof *row;
    if (slide.delete_at < slide.insert_at)
        memmove(&row[slide.delete_at], &row[slide.delete_at + slide.by], size);
    else
        memmove(&row[slide.insert_at + slide.by], &row[slide.insert_at], size);
    for (int i = 0; i < slide.by; i++)
        row[slide.insert_at + i] = TILE_BLANK;
}
