#include "term/output/cursor.h"

#include "term/output/ecma.h"

#include <stdlib.h>

enum { MOST_FEEDS = 4, MOST_BACKSPACES = 3 };

static char *put_repeated(char *out, int count, char byte)
{
    while (count-- > 0)
        *out++ = byte;
    return out;
}

static char *put_steps(const Cursor *cursor, char *out, int right, int down)
{
    if (down >= 0 && down <= (cursor->feeds_down ? MOST_FEEDS : 0))
        out = put_repeated(out, down, '\n');
    else
        out = ecma_put_command(out, abs(down), down > 0 ? 'B' : 'A');
    if (right <= 0 && right >= -MOST_BACKSPACES)
        return put_repeated(out, -right, '\b');
    return ecma_put_command(out, abs(right), right > 0 ? 'C' : 'D');
}

static int digits(int number)
{
    return 1 + (number >= 10) + (number >= 100) + (number >= 1000);
}

char *cursor_move(Cursor *cursor, char *out)
{
    const Place from = cursor->sent, to = cursor->wanted;
    cursor->sent = to;
    if (from.known) {
        char *end = put_steps(cursor, out, to.column - from.column, to.row - from.row);
        if (end - out < 4 + digits(to.row + 1) + digits(to.column + 1))
            return end;
    }
    out = ecma_put_number(ecma_put_number(ecma_put_start(out), to.row + 1), to.column + 1);
    out[-1] = 'H';
    return out;
}
