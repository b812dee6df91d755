#include "term/slide.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A slide's two jumps and two commands cost about as much as writing this many cells. */
enum { COST_IN_CELLS = 4, FARTHEST = 4 };

/* Terminals disagree on what becomes of half a wide character, so none may be near a slide. */
static bool has_wide(const Cell *row, int first, int last)
{
    for (int column = first; column <= last; column++)
        if (row[column].character == GLYPH_TAIL)
            return true;
    return false;
}

Slide slide_find(const Cell *shown, const Cell *wanted, int first, int last)
{
    Slide best = {0};
    int best_gain = COST_IN_CELLS;
    for (int by = -FARTHEST; by <= FARTHEST; by++) {
        /* The run of columns that gains most if each takes the cell from `by` to its left. */
        int gain = 0, start = first + imax(by, 0);
        for (int column = start; by != 0 && column <= last + imin(by, 0); column++) {
            gain += cell_equal(wanted[column], shown[column - by]) -
                    cell_equal(wanted[column], shown[column]);
            if (gain <= 0) {
                gain = 0;
                start = column + 1;
            } else if (gain - abs(by) > best_gain) {
                best_gain = gain - abs(by);
                best = by > 0 ? (Slide){by, column - by + 1, start - by}
                              : (Slide){-by, start, column + 1};
            }
        }
    }
    const int left = imin(best.delete_at, best.insert_at),
              right = imax(best.delete_at, best.insert_at);
    return best.by && has_wide(shown, left, right + best.by) ? (Slide){0} : best;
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
    const char *count = (const char * [FARTHEST + 1]){"", "", "2", "3", "4"}[slide.by];
    out->size +=
        (size_t)snprintf(bytes_room(out, LONGEST), LONGEST, "\033[%d;%dH\033[%sP\033[%dG\033[%s@",
                         row + 1, slide.delete_at + 1, count, slide.insert_at + 1, count);
}
