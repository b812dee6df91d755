#include "term/output/diff.h"

#include "term/output/trim.h"

#include <stdlib.h>

enum { CHUNK = 4 };

void diff_start(Diff *diff, const Canvas *canvas, Style style, Cell fill)
{
    const size_t columns = (size_t)canvas->columns, rows = (size_t)canvas->rows;
    diff->fresh = true;
    diff->style = style;
    canvas_resize(&diff->last, canvas->columns, canvas->rows, canvas->cell_w, canvas->cell_h);
    diff->rows = xrealloc(diff->rows, rows, sizeof(DiffRow));
    diff->cells = xrealloc(diff->cells, 2 * columns * rows, sizeof(Cell));
    for (size_t i = 0; i < 2 * columns * rows; i++)
        diff->cells[i] = fill;
    for (size_t row = 0; row < rows; row++)
        diff->rows[row] =
            (DiffRow){&diff->cells[2 * row * columns], &diff->cells[(2 * row + 1) * columns]};
}

void diff_free(Diff *diff)
{
    canvas_free(&diff->last);
    free(diff->rows);
    free(diff->cells);
}

bool diff_fits(const Diff *diff, const Canvas *canvas, Style style)
{
    return canvas->columns == diff->last.columns && canvas->rows == diff->last.rows &&
           style.shape == diff->style.shape && style.palette == diff->style.palette &&
           style.utf8 == diff->style.utf8;
}

/*
 * curses scrolls when it finds a row's characters on another row, as it does for any climbing shot,
 * and then has to repaint whole rows. This hidden character makes a row unique.
 */
static uint32_t row_mark(int row)
{
    return TRIM_HIDDEN + (uint32_t)row;
}

static Cell compose(const Diff *diff, const Canvas *canvas, int column, int row)
{
    const Pens *pens = diff->pens;
    Cell cell = pens_simplify(
        pens, cell_compose(diff->style.shape, canvas, column, row, pens_faintest(pens)));
    if (!diff->style.utf8 && (cell.character > '~' || cell.character == GLYPH_TAIL))
        cell.character = '?';
    const bool at_edge = column == 0 || (column == canvas->columns - 1 && row < canvas->rows - 1);
    if (diff->marks_rows && at_edge && cell.character == ' ')
        cell.character = row_mark(row);
    return cell;
}

static inline bool span_differs(const Canvas *a, const Canvas *b, int row, int column, int count,
                                int cell_w)
{
    const int cell = row * a->columns + column;
    if (memcmp(&a->glyphs[cell], &b->glyphs[cell], (size_t)count * sizeof(Glyph)) != 0)
        return true;
    for (int y = row * a->cell_h; y < (row + 1) * a->cell_h; y++) {
        const int pixel = y * a->width + column * cell_w;
        if (memcmp(&a->pixels[pixel], &b->pixels[pixel], (size_t)count * (size_t)cell_w) != 0)
            return true;
    }
    return false;
}

/* With sizes that it knows, the compiler compares words in place of calling memcmp. */
static bool chunk_differs(const Canvas *a, const Canvas *b, int row, int column)
{
    if (column + CHUNK > a->columns)
        return span_differs(a, b, row, column, a->columns - column, a->cell_w);
    return a->cell_w == 1 ? span_differs(a, b, row, column, CHUNK, 1)
                          : span_differs(a, b, row, column, CHUNK, 2);
}

/* Whether a cell may show something new: it has changed, or is half of a wide character. */
static bool may_differ(const Diff *diff, const Canvas *canvas, int column, int row)
{
    const Glyph *glyphs = &canvas->glyphs[row * canvas->columns];
    const int next = imin(column + 1, canvas->columns - 1);
    if ((glyphs[column] & GLYPH_CHARACTER) == GLYPH_TAIL ||
        (glyphs[next] & GLYPH_CHARACTER) == GLYPH_TAIL ||
        (diff->last.glyphs[row * canvas->columns + next] & GLYPH_CHARACTER) == GLYPH_TAIL)
        return true;
    return canvas->cell_w == 1 ? span_differs(canvas, &diff->last, row, column, 1, 1)
                               : span_differs(canvas, &diff->last, row, column, 1, 2);
}

static void find_slide(DiffRow *line, int columns, Slide above)
{
    /* One more column, so that a slide takes a block's spill along. */
    const Span span = {imax(line->first, 1), imin(line->last + 1, columns - 2), line->count};
    const Slide found = slide_find(line->shown, line->wanted, span, above);
    if (!found.by)
        return;
    const Slide slide = line->slide = slide_widen(found, line->shown, columns);
    line->first = imin(line->first, imin(slide.delete_at, slide.insert_at));
    line->last = imax(line->last, imax(slide.delete_at, slide.insert_at) + slide.by - 1);
}

/* Composes only round the places where the canvas differs from the last, or all of the row. */
static void compare_row(Diff *diff, const Canvas *canvas, int row, bool all)
{
    DiffRow *line = &diff->rows[row];
    const int columns = canvas->columns;
    for (int start = 0, column = 0; start < columns; start += CHUNK) {
        if (!all && !chunk_differs(canvas, &diff->last, row, start))
            continue;
        /* One more on each side, for the other half of a wide character. */
        for (column = imax(column, start - 1); column <= imin(start + CHUNK, columns - 1);
             column++) {
            if (!all && !may_differ(diff, canvas, column, row))
                continue;
            line->wanted[column] = compose(diff, canvas, column, row);
            if (cell_equal(line->wanted[column], line->shown[column]))
                continue;
            line->first = imin(line->first, column);
            line->last = column;
            line->count++;
        }
    }
    if (diff->can_slide && !diff->fresh)
        find_slide(line, columns, row > 0 ? line[-1].slide : (Slide){0});
}

void diff_find(Diff *diff, const Canvas *canvas)
{
    for (int row = 0; row < canvas->rows; row++) {
        DiffRow *line = &diff->rows[row];
        const int waited = line->waits ? line->waited + 1 : 0;
        const bool all = diff->fresh || waited > 0;
        *line = (DiffRow){line->shown, line->wanted, canvas->columns, -1, .waited = waited};
        if (all || span_differs(canvas, &diff->last, row, 0, canvas->columns, canvas->cell_w))
            compare_row(diff, canvas, row, all);
    }
}

void diff_drop(Diff *diff, const Canvas *canvas, Drop drop, Cell gap)
{
    for (int row = drop.bottom; row >= drop.top; row--)
        for (int column = 0; column < canvas->columns; column++)
            diff->rows[row].shown[column] =
                row - drop.by < drop.top ? gap : diff->rows[row - drop.by].shown[column];
    for (int row = drop.top; row <= drop.bottom; row++) {
        DiffRow *line = &diff->rows[row];
        *line = (DiffRow){line->shown, line->wanted, canvas->columns, -1, .dropped = true};
        compare_row(diff, canvas, row, true);
    }
}

void diff_finish(Diff *diff, const Canvas *canvas)
{
    canvas_copy(&diff->last, canvas);
    diff->fresh = false;
}
