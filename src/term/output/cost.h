/*
 * The compact writer's one cost model: the bytes that each thing takes on an ECMA-48 terminal.
 * The order of cells, slides, drops and rationing are all chosen by it, and ecma.c sends what it
 * says is cheapest.
 */
#ifndef TERM_OUTPUT_COST_H
#define TERM_OUTPUT_COST_H

#include "term/output/tile.h"

#include <stdlib.h>

/* Nothing relative is cheap from a place that is not known. */
typedef struct {
    int column, row;
} Place;
#define PLACE_UNKNOWN ((Place){-1000, -1000})

/* The terminal's colours, as a Tile numbers them; -1 for one that is not known. */
typedef struct {
    int ink, paper;
    bool reverse;
} Pen;

enum {
    COST_COMMAND = 3, /* ESC, a bracket and a final byte */
    COST_BLOCK = 3,
    COST_COLOUR = 9,
    COST_REVERSE = 2,
    COST_STEP_UP = 2,
    /* What is usual, for estimates that are made before the order is known. */
    COST_USUAL_MOVE = 5,
    COST_USUAL_PEN = 7, /* less than one costs, since tiles elsewhere share it */
};

static inline int cost_number(int number)
{
    return 1 + (number >= 10) + (number >= 100);
}

/* A sequence that does something `count` times. */
static inline int cost_command(int count)
{
    return COST_COMMAND + (count > 1 ? cost_number(count) : 0);
}

/* A way of `count` steps, each of which can also be made alone, for `each`. */
static inline int cost_steps(int count, int each)
{
    return imin(count * each, cost_command(count));
}

static inline int cost_vertical(int down)
{
    return down >= 0 ? cost_steps(down, 1) : cost_steps(-down, COST_STEP_UP);
}

static inline int cost_horizontal(int right)
{
    return right > 0 ? cost_command(right) : cost_steps(-right, 1);
}

static inline int cost_jump(Place to)
{
    return COST_COMMAND + cost_number(to.row + 1) + 1 + cost_number(to.column + 1);
}

static inline int cost_pen(Pen from, Pen to)
{
    const int parameters = (from.ink != to.ink) * COST_COLOUR +
                           (from.paper != to.paper) * COST_COLOUR +
                           (from.reverse != to.reverse) * (COST_REVERSE + from.reverse);
    return parameters ? COST_COMMAND - 1 + parameters : 0;
}

/* About what a tile adds to a frame, after `before` was sent. */
static inline int cost_tile(Tile before, Tile tile)
{
    const int pens = (tile.ink && before.ink && tile.ink != before.ink) + (tile.paper != 0);
    return (tile.character < 0x80 ? 1 : COST_BLOCK) + pens * COST_USUAL_PEN;
}

/* A slide's delete, insert and repaint, and the ways to them: short ones under another slide. */
static inline int cost_slide(int by, bool under_another)
{
    return 2 * cost_command(by) + by + 2 * (under_another ? 1 : COST_USUAL_MOVE);
}

#endif
