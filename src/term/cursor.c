#include "term/cursor.h"

#include "term/ecma.h"

#include <stdlib.h>

enum { MOST_FEEDS = 4, MOST_BACKSPACES = 3 };

bool cursor_absorb(Cursor *cursor, const char *text, size_t length)
{
    Place place = cursor->wanted;
    place.column += cursor_indent(cursor, place.row);
    const bool is_sequence = length > 2 && text[1] == '[';
    const char *parameters = text + 2;
    const int count = is_sequence ? imax(ecma_take_number(&parameters), 1) : 1;
    const char final = text[length - 1];
    const int index = final == 'M' ? 'A' : final == 'D' ? 'B' : 0; /* ESC M is up, and ESC D down */
    switch (is_sequence || length == 1 ? final : length == 2 ? index : 0) {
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
    case '`':
    case '\r':
        place.column = count - 1;
        break;
    case 'd':
        place.row = count - 1;
        break;
    default:
        return false;
    }
    if (!cursor->columns || !place.known)
        return false;
    place.column -= cursor_indent(cursor, place.row);
    cursor->wanted = place;
    return true;
}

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
    const Place from = cursor->sent, to = {iclamp(cursor->wanted.column, 0, cursor->columns - 1),
                                           cursor->wanted.row, true};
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
