#include "term/output/diff.h"

#include <stdlib.h>

/* Cells that are compared at once. */
enum { CHUNK = 8 };

#define ALWAYS_INLINE inline __attribute__((always_inline))

void diff_start(Diff *diff, const Canvas *canvas, const Tiler *tiler, Tile fill)
{
    const size_t columns = (size_t)canvas->columns, rows = (size_t)canvas->rows;
    diff->tiler = *tiler;
    canvas_resize(&diff->last, canvas->columns, canvas->rows, canvas->cell_w, canvas->cell_h);
    diff->rows = xrealloc(diff->rows, rows, sizeof(DiffRow));
    diff->tiles = xrealloc(diff->tiles, 2 * columns * rows, sizeof(Tile));
    for (size_t row = 0; row < rows; row++) {
        DiffRow *line = &diff->rows[row];
        *line = (DiffRow){&diff->tiles[2 * row * columns], &diff->tiles[(2 * row + 1) * columns],
                          .waits = true};
        for (size_t column = 0; column < columns; column++) {
            line->shown[column] = fill;
            line->wanted[column] = TILE_BLANK;
        }
    }
}

void diff_free(Diff *diff)
{
    canvas_free(&diff->last);
    free(diff->rows);
    free(diff->tiles);
}

bool diff_fits(const Diff *diff, const Canvas *canvas, Style style)
{
    const Style last = diff->tiler.style;
    return canvas->columns == diff->last.columns && canvas->rows == diff->last.rows &&
           style.shape == last.shape && style.palette == last.palette && style.utf8 == last.utf8;
}

static void note_difference(DiffRow *line, int column)
{
    line->first = imin(line->first, column);
    line->last = imax(line->last, column);
    line->count++;
}

static void note_none(const Diff *diff, DiffRow *line)
{
    *line = (DiffRow){line->shown, line->wanted, diff->last.columns, -1};
}

void diff_recount(const Diff *diff, DiffRow *line)
{
    note_none(diff, line);
    for (int column = 0; column < diff->last.columns; column++)
        if (!tile_equal(line->wanted[column], line->shown[column]))
            note_difference(line, column);
}

static void recompose(Diff *diff, const Canvas *canvas, int column, int row)
{
    DiffRow *line = &diff->rows[row];
    const Tile tile = tiler_compose(&diff->tiler, canvas, column, row);
    if (!tile_equal(tile, line->wanted[column]))
        note_difference(line, column);
    line->wanted[column] = tile;
}

static bool has_tail(const Canvas *now, const Canvas *last, int cell)
{
    return (now->glyphs[cell] & GLYPH_CHARACTER) == GLYPH_TAIL ||
           (last->glyphs[cell] & GLYPH_CHARACTER) == GLYPH_TAIL;
}

/* A change to half of a wide character is one to the other half too. */
static void take_change(Diff *diff, const Canvas *canvas, int column, int row)
{
    const int cell = row * canvas->columns + column;
    recompose(diff, canvas, column, row);
    if (column > 0 && has_tail(canvas, &diff->last, cell))
        recompose(diff, canvas, column - 1, row);
    if (column + 1 < canvas->columns && has_tail(canvas, &diff->last, cell + 1))
        recompose(diff, canvas, column + 1, row);
}

/* Inline, since with sizes that it knows the compiler compares words in place of calling memcmp. */
static ALWAYS_INLINE bool differs(const Canvas *a, const Canvas *b, int cell, int pixel, int count,
                                  int cell_w, int cell_h)
{
    for (int y = 0; y < cell_h; y++, pixel += a->width)
        if (memcmp(&a->pixels[pixel], &b->pixels[pixel], (size_t)count * (size_t)cell_w) != 0)
            return true;
    return memcmp(&a->glyphs[cell], &b->glyphs[cell], (size_t)count * sizeof(Glyph)) != 0;
}

static ALWAYS_INLINE void compare_row(Diff *diff, const Canvas *canvas, int row, int w, int h)
{
    const Canvas now = *canvas, last = diff->last;
    const int cell = row * now.columns, pixel = row * h * now.width;
    if (!differs(&now, &last, cell, pixel, now.columns, w, h))
        return;
    for (int start = 0; start < now.columns; start += CHUNK) {
        const int end = imin(start + CHUNK, now.columns);
        if (end == start + CHUNK &&
            !differs(&now, &last, cell + start, pixel + start * w, CHUNK, w, h))
            continue;
        for (int column = start; column < end; column++)
            if (differs(&now, &last, cell + column, pixel + column * w, 1, w, h))
                take_change(diff, canvas, column, row);
    }
    memcpy(&last.glyphs[cell], &now.glyphs[cell], (size_t)now.columns * sizeof(Glyph));
    memcpy(&last.pixels[pixel], &now.pixels[pixel], (size_t)h * (size_t)now.width);
}

void diff_find(Diff *diff, const Canvas *canvas)
{
    for (int row = 0; row < canvas->rows; row++) {
        DiffRow *line = &diff->rows[row];
        const bool waited = line->waits;
        note_none(diff, line);
        if (canvas->cell_w == 1 && canvas->cell_h == 2)
            compare_row(diff, canvas, row, 1, 2);
        else
            compare_row(diff, canvas, row, canvas->cell_w, canvas->cell_h);
        if (waited)
            diff_recount(diff, line);
    }
}

void diff_finish(Diff *diff, const Canvas *canvas)
{
    memcpy(diff->last.urgent, canvas->urgent, (size_t)canvas->columns * (size_t)canvas->rows);
}
