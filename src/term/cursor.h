/*
 * Moves an ECMA-48 terminal's cursor as late and as cheaply as can be. curses never goes down by a
 * line feed, lest the tty add a carriage return; ours is raw, and most moves are one row down.
 *
 * So curses' own search for a short move is wasted, and that is a quarter of its time. It makes
 * none for a move that is long and ends away from the edges. Its screen therefore has margins, and
 * every other row is indented further; places here are the terminal's.
 */
#ifndef TERM_CURSOR_H
#define TERM_CURSOR_H

#include "base/util.h"

enum { CURSOR_LONGEST_MOVE = 24 };

/* In columns. The last keeps curses from its tricks for the bottom right corner. */
enum { CURSOR_MARGIN = 8, CURSOR_ZIGZAG = 12, CURSOR_CORNER = 3 };

typedef struct {
    int column, row;
    bool known;
} Place;

/* With `columns` of 0 it follows nothing, and curses has no margins. Zero the places. */
typedef struct {
    int columns;
    bool feeds_down; /* a line feed is such a move */
    Place wanted, sent;
} Cursor;

/* The column of curses' screen at which a row of the terminal's starts. */
static inline int cursor_indent(const Cursor *cursor, int row)
{
    return cursor->columns ? CURSOR_MARGIN + row % 2 * CURSOR_ZIGZAG : 0;
}

/* The width of curses' screen, for a terminal of so many columns. */
static inline int cursor_screen_width(const Cursor *cursor, int columns)
{
    return columns + (cursor->columns ? CURSOR_MARGIN + CURSOR_ZIGZAG + CURSOR_CORNER : 0);
}

static inline bool cursor_in_margin(const Cursor *cursor)
{
    return cursor->columns && cursor->wanted.known &&
           (cursor->wanted.column < 0 || cursor->wanted.column >= cursor->columns);
}

/* Takes in a move of curses': a control character or a whole escape sequence. False for anything
 * else. */
bool cursor_absorb(Cursor *cursor, const char *text, size_t length);

/* Writes the move to where it is wanted, or from a margin to the edge, and returns the end. */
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
    cursor->sent = cursor->wanted;
    cursor->sent.known &= agreed && cursor->wanted.column < cursor->columns;
}

#endif
