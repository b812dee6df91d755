/*
 * Moves an ECMA-48 terminal's cursor as late and as cheaply as can be. curses never goes down by a
 * line feed, lest the tty add a carriage return; ours is raw, and most moves are one row down.
 */
#ifndef TERM_CURSOR_H
#define TERM_CURSOR_H

#include "base/util.h"

enum { CURSOR_LONGEST_MOVE = 24 };

typedef struct {
    int column, row;
    bool known;
} Place;

/* With `columns` of 0 it follows nothing. Zero the rest. */
typedef struct {
    int columns;
    Place wanted, sent;
} Cursor;

/* Takes in a move of curses': a control character or a whole sequence. False for anything else. */
bool cursor_absorb(Cursor *cursor, const char *text, size_t length);

/* Writes the move to where it is wanted, which must be known, and returns the end. */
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

/* Something has been sent that may have left it anywhere. */
static inline void cursor_lose(Cursor *cursor)
{
    cursor->wanted.known = cursor->sent.known = false;
}

/* A character one cell wide has been sent. Terminals differ on where the last column leaves it. */
static inline void cursor_advance(Cursor *cursor)
{
    if (cursor->wanted.known && ++cursor->wanted.column < cursor->columns)
        cursor->sent = cursor->wanted;
    else
        cursor_lose(cursor);
}

#endif
