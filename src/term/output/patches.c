#include "term/output/patches.h"

#include <limits.h>

/* How many of the patches still to go are weighed, before and after the last in reading order. */
enum { LOOK_BACK = 6, LOOK_AHEAD = 14 };

/* A move that is not worth looking further to better. */
enum { GOOD_ENOUGH = 2 };

enum { ANY_INK = -1 };

struct Patch {
    Place start;
    int length;
    int ink, paper;
    bool sent;
    Patch *previous, *next; /* of those still to go, in reading order */
    Patch *next_alike;      /* with the same colour, sent or not */
};

/* With 256 colours, reverse is the short way to a space in the colour of the blocks round it. */
static inline Pen pen_for(const Ecma *ecma, int ink, int paper)
{
    const Pen now = ecma->pen;
    if (!ecma->colours)
        return (Pen){now.ink, now.paper, paper != 0};
    if (ink != ANY_INK)
        return (Pen){ink, paper};
    if (paper && paper != now.paper && ecma->colours == INDEXED_COLOURS)
        return (Pen){paper, now.paper, true};
    return (Pen){now.ink, paper};
}

Pen patches_blank_pen(const Ecma *ecma)
{
    return pen_for(ecma, ANY_INK, 0);
}

/* Adds a tile to the last patch if it follows on and the pen serves, or else starts one. */
static void add_tile(Patches *patches, Place place, Tile tile)
{
    const int ink = tile.character == ' ' ? ANY_INK : tile.ink;
    Patch *last = patches->count ? &patches->at[patches->count - 1] : NULL;
    if (last && last->start.row == place.row && last->start.column + last->length == place.column &&
        last->paper == tile.paper && (ink == ANY_INK || last->ink == ANY_INK || last->ink == ink)) {
        last->ink = imax(last->ink, ink);
        last->length++;
        return;
    }
    if (patches->count == patches->capacity) {
        patches->capacity = 2 * patches->count + 1;
        patches->at = xrealloc(patches->at, (size_t)patches->capacity, sizeof(Patch));
    }
    patches->at[patches->count++] = (Patch){place, 1, ink, tile.paper};
}

/*
 * A half block that becomes the other is mostly a shot on its way. On a crowded link its spill can
 * stay until it has left the cell.
 */
static bool leaves_spill(Tile before, Tile after, bool crowded)
{
    return tile_spills(before) &&
           (crowded ? !tile_spills(after) : after.character != before.character);
}

/* The blanks beside a place are sent again: the left one now, and the right one in its turn. */
static void wipe_spill(Patches *patches, DiffRow *line, Place place, int done, int columns)
{
    const int left = place.column - 1, right = place.column + 1;
    if (left > done && tile_equal(line->shown[left], TILE_BLANK))
        add_tile(patches, (Place){left, place.row}, TILE_BLANK);
    if (right < columns && tile_equal(line->shown[right], TILE_BLANK)) {
        line->shown[right] = TILE_UNKNOWN;
        line->last = imax(line->last, right);
    }
}

static Tile as_sent(const Diff *diff, Tile tile, bool crowded)
{
    return crowded ? tile : tile_filled(tile, diff->tiler.colours);
}

static void gather_row(Patches *patches, const Diff *diff, const Canvas *canvas, int row,
                       bool crowded)
{
    DiffRow line = diff->rows[row];
    for (int column = line.first, done = -1; column <= line.last; column++) {
        const Tile tile = line.wanted[column];
        if (tile_equal(tile, line.shown[column]) ||
            (line.waits && !diff_is_urgent(diff, canvas, column, row)))
            continue;
        const Tile sent = as_sent(diff, tile, crowded);
        if (!line.waits && leaves_spill(as_sent(diff, line.shown[column], crowded), sent, crowded))
            wipe_spill(patches, &line, (Place){column, row}, done, canvas->columns);
        if (tile.character != GLYPH_TAIL)
            add_tile(patches, (Place){column, row}, sent);
        line.shown[column] = tile;
        done = column;
    }
}

typedef struct {
    Patch *patch;
    int cost;
} Choice;

static inline void weigh(const Ecma *ecma, Patch *patch, Choice *best)
{
    const int pen = cost_pen(ecma->pen, pen_for(ecma, patch->ink, patch->paper));
    if (pen >= best->cost)
        return;
    const int steps = cost_vertical(patch->start.row - ecma->cursor.row) +
                      cost_horizontal(patch->start.column - ecma->cursor.column);
    const int cost = pen + imin(steps, cost_jump(patch->start));
    if (cost < best->cost)
        *best = (Choice){patch, cost};
}

/* Of the patches near the last, and the first anywhere in the pen's colour. */
static Patch *choose(const Ecma *ecma, const Patch *last, Patch **first_of_colour)
{
    Choice best = {NULL, INT_MAX};
    Patch **alike = &first_of_colour[imax(ecma->pen.ink, 0)];
    while (*alike && (*alike)->sent)
        *alike = (*alike)->next_alike;
    Patch *patch = last->next;
    for (int i = 0; patch && i < LOOK_AHEAD && best.cost > GOOD_ENOUGH; i++, patch = patch->next)
        weigh(ecma, patch, &best);
    patch = last->previous;
    for (int i = 0; patch && i < LOOK_BACK && best.cost > GOOD_ENOUGH; i++, patch = patch->previous)
        weigh(ecma, patch, &best);
    if (*alike)
        weigh(ecma, *alike, &best);
    return best.patch;
}

static void send(Ecma *ecma, const Diff *diff, const Patch *patch)
{
    const Place start = patch->start;
    ecma_use_pen(ecma, pen_for(ecma, patch->ink, patch->paper));
    const Tile *tiles = diff->rows[start.row].wanted;
    for (int column = start.column, end = column + patch->length; column < end;) {
        if (ecma->cursor.column != column || ecma->cursor.row != start.row)
            ecma_move(ecma, (Place){column, start.row});
        const int first = column;
        while (
            column < end &&
            (patch->paper ? tile_filled(tiles[column], ecma->colours) : tiles[column]).character ==
                ' ')
            column++;
        if (column > first)
            ecma_spaces(ecma, column - first);
        else
            ecma_character(ecma, tiles[column++].character);
    }
}

void patches_send(Patches *patches, Ecma *ecma, const Diff *diff, const Canvas *canvas,
                  bool crowded)
{
    patches->count = 0;
    for (int row = 0; row < canvas->rows; row++)
        gather_row(patches, diff, canvas, row, crowded);

    Patch *first_of_colour[INDEXED_COLOURS] = {0}, before_all = {0};
    for (int i = patches->count - 1; i >= 0; i--) {
        Patch *patch = &patches->at[i];
        Patch **alike = &first_of_colour[patch->ink == ANY_INK ? patch->paper : patch->ink];
        patch->next_alike = *alike;
        patch->next = before_all.next;
        patch->previous = i > 0 ? patch - 1 : NULL;
        *alike = before_all.next = patch;
    }
    for (Patch *patch = &before_all; (patch = choose(ecma, patch, first_of_colour));) {
        send(ecma, diff, patch);
        patch->sent = true;
        if (patch->previous)
            patch->previous->next = patch->next;
        if (patch->next)
            patch->next->previous = patch->previous;
    }
}
