/*
 * Moves an ECMA-48 terminal's cursor as late and as cheaply as can be. curses never goes down by a
 * line feed, lest the tty add a carriage return; ours is raw, and most moves are one row down.
 */
#ifndef TERM_OUTPUT_CURSOR_H
#define TERM_OUTPUT_CURSOR_H

#include "base/util.h"

enum { CURSOR_LONGEST_MOVE = 24 };

typedef struct {
    int column, row;
    bool known;
} Place;

/* With `columns` of 0 it follows nothing. Zero the places. */
typedef struct {
    int columns;
    bool feeds_down; /* a line feed is such a move */
    Place wanted, sent;
} Cursor;

/* Writes the move to where it is wanted, and returns the end. */
char *cursor_move(Cursor *cursor, char *out);

static inline bool cursor_is_behind(const Cursor *cursor)
{
    const Place from = cursor->sent, to = cursor->wanted;
    return to.known && !(from.known && from.column == to.column && from.row == to.row);
}

static inline char *cursor_catch_up(Cursor *cursor, char *out)
{
    return cursor_is_behind(cursor) ? cursor_move(cursor, out) : out;
}

/*
 * Text of that width has been sent. Unless every terminal agrees on the width, and it ends before
 * the last column, the next move is an absolute one.
 */
static inline void cursor_advance(Cursor *cursor, int width, bool agreed)
{
    cursor->wanted.column += width;
    cursor->wanted.known &= cursor->wanted.column < cursor->columns;
    cursor->sent = cursor->wanted;
    cursor->sent.known &= agreed;
}

#endif
