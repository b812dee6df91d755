#include "term/output/ration.h"

#include "term/output/trim.h"

/* About what the parts of a row take, in bytes. */
enum { JUMP_BYTES = 7, COLOUR_BYTES = 11, BLOCK_BYTES = 3 };

/* A row that costs no more than this holds a shot or two, and never waits. */
enum { CHEAP_ROW = 40 };

typedef struct {
    int column; /* of the cursor, or far to the left */
    Ink ink, paper;
    int bytes;
} Tally;

static void tally_cell(Tally *tally, int column, Cell cell)
{
    const bool blank = cell.character == ' ' || cell.character >= TRIM_HIDDEN;
    tally->bytes +=
        imin(column - tally->column, JUMP_BYTES) +
        (blank || cell.character < 0x80 ? 1 : BLOCK_BYTES) +
        COLOUR_BYTES * ((!blank && cell.ink != tally->ink) + (cell.paper != tally->paper));
    *tally = (Tally){column + 1, blank ? tally->ink : cell.ink, cell.paper, tally->bytes};
}

/* Sets what a row saves by waiting, 0 if it may not, and returns what it costs even so. */
static int weigh_row(Diff *diff, const Canvas *canvas, int row)
{
    DiffRow *line = &diff->rows[row];
    const Slide above = row > 0 ? line[-1].slide : (Slide){0};
    Tally whole = {-JUMP_BYTES, .bytes = line->slide.by ? slide_cost(above) : 0};
    Tally urgent = {-JUMP_BYTES};
    for (int column = line->first; column <= line->last; column++) {
        const Cell cell = line->wanted[column];
        if (!cell_equal(cell, slide_result(line->slide, line->shown, column)))
            tally_cell(&whole, column, cell);
        if (!cell_equal(cell, line->shown[column]) && diff_is_urgent(diff, canvas, column, row))
            tally_cell(&urgent, column, cell);
    }
    /* An urgent cell alone could cut a wide character in two. */
    const int last = imin(line->last + 1, canvas->columns - 1);
    if (line->dropped || whole.bytes - urgent.bytes <= CHEAP_ROW ||
        cells_have_wide(line->shown, line->first, last) ||
        cells_have_wide(line->wanted, line->first, last))
        return whole.bytes;
    line->cost = whole.bytes - urgent.bytes;
    return urgent.bytes;
}

/*
 * The row that has waited longest, or NULL. Of equals it is the lowest, so that what falls is
 * drawn in its new place before it is wiped from the old.
 */
static DiffRow *next_in_turn(const Diff *diff)
{
    DiffRow *next = NULL;
    for (DiffRow *line = diff->rows; line < diff->rows + diff->last.rows; line++)
        if (line->waits && (!next || line->waited >= next->waited))
            next = line;
    return next;
}

void ration_rows(Diff *diff, const Canvas *canvas, size_t allowance)
{
    int certain = 0, dear = 0;
    for (int row = 0; row < canvas->rows; row++) {
        certain += weigh_row(diff, canvas, row);
        dear += diff->rows[row].cost;
    }
    /* The dear rows get their share however much else there is, and are not parted for a trifle. */
    const int share = (int)allowance / 2;
    int room = imax((int)allowance - certain, share);
    if (dear <= room + share / 2)
        return;
    for (int row = 0; row < canvas->rows; row++)
        diff->rows[row].waits = diff->rows[row].cost > 0;
    for (DiffRow *line; room > 0 && (line = next_in_turn(diff)); room -= line->cost)
        line->waits = false;
}
