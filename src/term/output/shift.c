#include "term/output/shift.h"

/* Returns what the cells that open up will hold. */
static Cell prepare_gap(const Shifter *shifter)
{
    const bool blank =
        shifter->pens->colours &&
        trim_force_paper(shifter->trim, shifter->out, pens_colour(shifter->pens, INK_NONE)) &&
        shifter->fills_with_paper;
    return (Cell){blank ? ' ' : CHARACTER_UNKNOWN};
}

static void command(const Shifter *shifter, int column, int row, int count, char final)
{
    trim_command(shifter->trim, shifter->out, (Place){column, row, true}, count, final);
}

static void note_cells(const Shifter *shifter, int row, int first, int count)
{
    for (int column = first; column < first + count; column++) {
        const Cell cell = shifter->diff->rows[row].shown[column];
        pens_put(shifter->pens, curscr, column, row, cell);
        pens_put(shifter->pens, newscr, column, row, cell);
    }
}

void shift_down(const Shifter *shifter, const Canvas *canvas, Drop drop)
{
    const Cell gap = prepare_gap(shifter);
    const int lost = drop.bottom - drop.by + 1;
    /* In the first column, since some terminals take the cursor there and others leave it. */
    command(shifter, 0, lost, drop.by, 'M');
    command(shifter, 0, drop.top, drop.by, 'L');
    diff_drop(shifter->diff, canvas, drop, gap);
    for (int row = drop.top; row <= drop.bottom; row++)
        note_cells(shifter, row, 0, canvas->columns);
}

static void note_slide(const Shifter *shifter, int row, Cell gap)
{
    const Slide slide = shifter->diff->rows[row].slide;
    WINDOW *const windows[] = {curscr, newscr};
    for (int w = 0; w < COUNT(windows); w++) {
        for (int i = 0; i < slide.by; i++)
            mvwdelch(windows[w], row, slide.delete_at);
        for (int i = 0; i < slide.by; i++)
            mvwinsch(windows[w], row, slide.insert_at, ' ');
    }
    slide_apply(slide, shifter->diff->rows[row].shown, gap);
    note_cells(shifter, row, slide.insert_at, slide.by);
}

static bool slides(const Diff *diff, int row)
{
    return row < diff->last.rows && diff->rows[row].slide.by && !diff->rows[row].waits;
}

/* It goes down one column with the deletes, and down another with the inserts. */
static void slide_rows(const Shifter *shifter, int first, int last)
{
    const DiffRow *rows = shifter->diff->rows;
    const Cell gap = prepare_gap(shifter);
    for (int row = first; row <= last; row++)
        if (slides(shifter->diff, row))
            command(shifter, rows[row].slide.delete_at, row, rows[row].slide.by, 'P');
    for (int row = first; row <= last; row++)
        if (slides(shifter->diff, row)) {
            command(shifter, rows[row].slide.insert_at, row, rows[row].slide.by, '@');
            note_slide(shifter, row, gap);
        }
}

void shift_sideways(const Shifter *shifter)
{
    const Diff *diff = shifter->diff;
    for (int row = 0; row < diff->last.rows; row++) {
        const int first = row;
        if (!slides(diff, row))
            continue;
        while (slides(diff, row + 1) || slides(diff, row + 2))
            row++;
        slide_rows(shifter, first, row);
    }
}
