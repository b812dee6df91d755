#include "term/output/ration.h"

#include "term/output/cost.h"

#define MOST_BEHIND 0.1

/* A row that costs no more than this holds a shot or two, and never waits. */
enum { CHEAP_ROW = 40 };

typedef struct {
    int bytes;
    int column; /* after the last tile */
    Tile last;
} Tally;

static void tally_tile(Tally *tally, int column, Tile tile)
{
    tally->bytes += imin(column - tally->column, COST_USUAL_MOVE) + cost_tile(tally->last, tile);
    tally->column = column + 1;
    tally->last = tile.ink ? tile : tally->last;
}

/* Sets what a row saves by waiting, and returns what it costs even so. */
static int weigh_row(const Ration *ration, const Diff *diff, const Canvas *canvas, int row)
{
    const DiffRow *line = &diff->rows[row];
    const Slide slide = ration->slides[row];
    Tally urgent = {0, -COST_USUAL_MOVE, TILE_BLANK}, whole = urgent;
    whole.bytes = slide.by ? cost_slide(slide.by, row > 0 && ration->slides[row - 1].by) : 0;
    for (int column = line->first; column <= line->last; column++) {
        const Tile tile = line->wanted[column];
        if (!tile_equal(tile, slide_result(slide, line->shown, column)))
            tally_tile(&whole, column, tile);
        if (!tile_equal(tile, line->shown[column]) && diff_is_urgent(diff, canvas, column, row))
            tally_tile(&urgent, column, tile);
    }
    Turn *turn = &ration->turns[row];
    const bool dropped = ration->drop.by && row >= ration->drop.top && row <= ration->drop.bottom;
    /* An urgent cell alone could cut a wide character in two. */
    const int last = imin(line->last + 1, canvas->columns - 1);
    const bool may_wait = whole.bytes - urgent.bytes > CHEAP_ROW && !dropped &&
                          ration->now - turn->right_at <= MOST_BEHIND &&
                          !tiles_have_wide(line->shown, line->first, last) &&
                          !tiles_have_wide(line->wanted, line->first, last);
    turn->saving = may_wait ? whole.bytes - urgent.bytes : 0;
    return whole.bytes - turn->saving;
}

/*
 * The row that has waited longest, or -1. Of equals it is the lowest, so that what falls is drawn
 * in its new place before it is wiped from the old.
 */
static int next_in_turn(const Diff *diff, const Turn *turns)
{
    int next = -1;
    for (int row = 0; row < diff->last.rows; row++)
        if (diff->rows[row].waits && (next < 0 || turns[row].right_at <= turns[next].right_at))
            next = row;
    return next;
}

static void choose_rows(const Ration *ration, const Diff *diff, const Canvas *canvas)
{
    int certain = 0, dear = 0;
    for (int row = 0; row < canvas->rows; row++) {
        certain += weigh_row(ration, diff, canvas, row);
        dear += ration->turns[row].saving;
    }
    /* The dear rows get their share however much else there is, and are not parted for a trifle. */
    const int share = (int)ration->allowance / 2;
    int room = imax((int)ration->allowance - certain, share);
    if (dear <= room + share / 2)
        return;
    for (int row = 0; row < canvas->rows; row++)
        diff->rows[row].waits = ration->turns[row].saving > 0;
    for (int row; room > 0 && (row = next_in_turn(diff, ration->turns)) >= 0;) {
        diff->rows[row].waits = false;
        room -= ration->turns[row].saving;
    }
}

void ration_rows(const Ration *ration, const Diff *diff, const Canvas *canvas)
{
    if (ration->allowance > 0)
        choose_rows(ration, diff, canvas);
    for (int row = 0; row < canvas->rows; row++)
        if (!diff->rows[row].waits)
            ration->turns[row].right_at = ration->now;
}
