#include "term/cursor.h"

#include "term/ecma.h"

#include <stdlib.h>

enum { MOST_FEEDS = 4, MOST_BACKSPACES = 3 };

bool cursor_absorb(Cursor *cursor, const char *text, size_t length)
{
    Place place = cursor->wanted;
    const char *parameters = text + imin((int)length, 2);
    const int count = length > 1 ? imax(ecma_take_number(&parameters), 1) : 1;
    switch (length > 1 || *text < ' ' ? text[length - 1] : 0) {
    case 'H':
        place = (Place){imax(ecma_take_number(&parameters), 1) - 1, count - 1, true};
        break;
    case 'A':
        place.row -= count;
        break;
    case 'B':
        place.row += count;
        break;
    case 'C':
        place.column += count;
        break;
    case 'D':
    case '\b':
        place.column -= count;
        break;
    case 'G':
    case '\r':
        place.column = count - 1;
        break;
    case 'd':
        place.row = count - 1;
        break;
    default:
        return false;
    }
    if (!cursor->columns || !place.known || place.column < 0 || place.row < 0)
        return false;
    cursor->wanted = place;
    return true;
}

static char *put_repeated(char *out, int count, char byte)
{
    while (count-- > 0)
        *out++ = byte;
    return out;
}

static char *put_steps(char *out, int right, int down)
{
    if (down >= 0 && down <= MOST_FEEDS)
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
        char *end = put_steps(out, to.column - from.column, to.row - from.row);
        if (end - out < 4 + digits(to.row + 1) + digits(to.column + 1))
            return end;
    }
    out = ecma_put_number(ecma_put_number(ecma_put_start(out), to.row + 1), to.column + 1);
    out[-1] = 'H';
    return out;
}
