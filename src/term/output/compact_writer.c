#include "term/output/compact_writer.h"

#include "term/output/terminfo.h"

#include <math.h>

void compact_open(CompactWriter *writer, int colours)
{
    *writer = (CompactWriter){{colours, terminfo_feeds_down(), terminfo_erases_to_paper()}};
    writer->can_slide = terminfo_has("dch") && terminfo_has("ich");
    writer->can_drop = writer->can_slide && terminfo_has("dl") && terminfo_has("il");
}

void compact_close(CompactWriter *writer)
{
    free(writer->slides);
    free(writer->turns);
    free(writer->patches.at);
}

void compact_start(CompactWriter *writer, const Canvas *canvas, Bytes *out)
{
    writer->slides = xrealloc(writer->slides, (size_t)canvas->rows, sizeof(Slide));
    writer->turns = xrealloc(writer->turns, (size_t)canvas->rows, sizeof(Turn));
    for (int row = 0; row < canvas->rows; row++)
        writer->turns[row] = (Turn){-INFINITY};
    writer->ecma.out = out;
    writer->ecma.columns = canvas->columns;
    ecma_reset(&writer->ecma);
}

Tile compact_clear(CompactWriter *writer)
{
    Ecma *ecma = &writer->ecma;
    if (ecma->colours && !ecma->erases)
        return TILE_UNKNOWN;
    ecma_use_pen(ecma, patches_blank_pen(ecma));
    ecma_move(ecma, (Place){0, 0});
    ecma_command(ecma, 1, 'J');
    return TILE_BLANK;
}

static void forget_solids(const Diff *diff)
{
    for (DiffRow *line = diff->rows; line < diff->rows + diff->last.rows; line++) {
        for (int column = 0; column < diff->last.columns; column++)
            if (line->shown[column].character == TILE_SOLID)
                line->shown[column] = TILE_UNKNOWN;
        diff_recount(diff, line);
    }
}

static void find_slides(const CompactWriter *writer, const Diff *diff)
{
    Slide slide = {0};
    for (int row = 0; row < diff->last.rows; row++) {
        if (writer->can_slide)
            slide = slide_find(&diff->rows[row], diff->last.columns, slide);
        writer->slides[row] = slide;
    }
}

/* In the first column, since some terminals take the cursor there and others leave it. */
static void make_drop(Ecma *ecma, const Diff *diff, Drop drop)
{
    ecma_use_pen(ecma, patches_blank_pen(ecma));
    ecma_move(ecma, (Place){0, drop.bottom - drop.by + 1});
    ecma_command(ecma, drop.by, 'M');
    ecma_move(ecma, (Place){0, drop.top});
    ecma_command(ecma, drop.by, 'L');
    drop_apply(drop, diff);
}

/*
 * All the deletes come first, so that the cursor runs down one column and then down another. Some
 * terminals open cells in the default background, whatever their description says, so each is
 * painted at once.
 */
static void make_slides(Ecma *ecma, const Diff *diff, const Slide *slides)
{
    for (int row = 0; row < diff->last.rows; row++)
        if (slides[row].by && !diff->rows[row].waits) {
            ecma_use_pen(ecma, patches_blank_pen(ecma));
            ecma_move(ecma, (Place){slides[row].delete_at, row});
            ecma_command(ecma, slides[row].by, 'P');
        }
    for (int row = 0; row < diff->last.rows; row++)
        if (slides[row].by && !diff->rows[row].waits) {
            ecma_move(ecma, (Place){slides[row].insert_at, row});
            ecma_command(ecma, slides[row].by, '@');
            ecma_spaces(ecma, slides[row].by);
            slide_apply(slides[row], &diff->rows[row]);
        }
}

void compact_write(CompactWriter *writer, const Diff *diff, const Canvas *canvas, Delivery delivery,
                   Bytes *out)
{
    Ecma *ecma = &writer->ecma;
    ecma->out = out;
    if (writer->has_seams && !delivery.crowded)
        forget_solids(diff);
    writer->has_seams = delivery.crowded;

    find_slides(writer, diff);
    const Drop drop = writer->can_drop ? drop_find(diff, writer->slides) : (Drop){0};
    if (drop.by) {
        make_drop(ecma, diff, drop);
        find_slides(writer, diff);
    }
    ration_rows(&(Ration){delivery.allowance, delivery.now, drop, writer->slides, writer->turns},
                diff, canvas);
    make_slides(ecma, diff, writer->slides);
    patches_send(&writer->patches, ecma, diff, canvas, delivery.crowded);
}
