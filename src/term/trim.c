#include "term/trim.h"

#include <stdlib.h>

enum { FRONT, BACK };
/* A colour is its SGR parameter for the foreground, or INDEXED plus one of the 256. */
enum { UNKNOWN = -1, DEFAULT = 39, INDEXED = 256, TO_BACK = 10 };
enum { ESC = 0x1B, SHIFT_IN = 0x0F, HIDDEN_LEAD = 0xF4, LONGEST_SGR = 24 };

static int code_of(int colour)
{
    return colour < 8 ? 30 + colour : INDEXED + colour;
}

Trim trim_start(int black)
{
    return (Trim){
        {UNKNOWN, UNKNOWN}, {UNKNOWN, UNKNOWN}, false, black < 0 ? DEFAULT : code_of(black)};
}

static char *put_number(char *out, int number)
{
    if (number >= 100)
        *out++ = (char)('0' + number / 100);
    if (number >= 10)
        *out++ = (char)('0' + number / 10 % 10);
    *out++ = (char)('0' + number % 10);
    *out++ = ';';
    return out;
}

/* Sends whichever colours are out of date, from `first` (FRONT for both, or BACK) on. */
static char *catch_up(Trim *trim, char *out, int first)
{
    const char *start = out;
    for (int side = first; side <= BACK; side++) {
        const int colour =
            side == BACK && trim->wanted[side] == DEFAULT ? trim->black : trim->wanted[side];
        if (colour == trim->sent[side])
            continue;
        if (out == start) {
            *out++ = ESC;
            *out++ = '[';
        }
        if (colour >= INDEXED)
            out = put_number(put_number(put_number(out, 38 + side * TO_BACK), 5), colour - INDEXED);
        else
            out = put_number(out, colour + side * TO_BACK);
        trim->sent[side] = colour;
    }
    if (out != start)
        out[-1] = 'm';
    return out;
}

bool trim_force_paper(Trim *trim, Bytes *out, int colour)
{
    const int wanted = trim->wanted[BACK];
    if (!trim->plain || wanted == UNKNOWN || colour >= INDEXED)
        return false;
    trim->wanted[BACK] = code_of(colour);
    const char *end = catch_up(trim, bytes_room(out, LONGEST_SGR), BACK);
    out->size = (size_t)(end - out->data);
    trim->wanted[BACK] = wanted;
    return true;
}

static int read_number(const char **text)
{
    int number = 0;
    for (; **text >= '0' && **text <= '9'; ++*text)
        number = imin(number * 10 + **text - '0', INDEXED);
    *text += **text == ';';
    return number;
}

/* Notes the colours that an SGR asks for. False if it does anything else, and so must be sent. */
static bool absorb(Trim *trim, const char *parameters)
{
    Trim after = *trim;
    do {
        const int code = read_number(&parameters);
        const int side = code / 10 == 4 || code / 10 == 10;
        const int colour = code - side * TO_BACK;
        if (code == 0 && trim->plain)
            after.wanted[FRONT] = after.wanted[BACK] = DEFAULT;
        else if (colour == 38 && read_number(&parameters) == 5)
            after.wanted[side] = INDEXED + imin(read_number(&parameters), INDEXED - 1);
        else if (colour == DEFAULT || ((colour / 10 == 3 || colour / 10 == 9) && colour % 10 < 8))
            after.wanted[side] = colour;
        else
            return false;
    } while (*parameters >= '0' && *parameters <= '9');
    if (*parameters == 'm')
        *trim = after;
    return *parameters == 'm';
}

static char *copy_sequence(Trim *trim, char *out, const char *sequence, size_t length)
{
    const char final = sequence[length - 1];
    if (final == 'm' && absorb(trim, sequence + 2))
        return out;
    if (!strchr("ABCDGHd`", final))
        out = catch_up(trim, out, strchr("JKX", final) ? BACK : FRONT);
    if (final == 'm') {
        trim->plain = length == 3 || (length == 4 && sequence[2] == '0');
        for (int side = FRONT; side <= BACK; side++)
            trim->wanted[side] = trim->sent[side] = trim->plain ? DEFAULT : UNKNOWN;
    }
    memcpy(out, sequence, length);
    return out + length;
}

void trim_copy(Trim *trim, Bytes *out, const char *text, size_t size)
{
    /* A colour comes out no longer than it went in, but one may be left over from earlier. */
    char *to = bytes_room(out, 2 * size + LONGEST_SGR);
    for (const char *end = text + size; text < end;) {
        unsigned char byte = (unsigned char)*text;
        if (byte == ESC && text[1] == '[') {
            size_t length = 2;
            while (text + length < end && text[length++] < '@')
                ;
            to = copy_sequence(trim, to, text, length);
            text += length;
        } else if (trim->plain && byte == ESC && text[1] == '(' && text[2] == 'B') {
            text += 3; /* leaves the line-drawing set, which is never entered */
        } else {
            text += byte == HIDDEN_LEAD ? 4 : 1;
            byte = byte == HIDDEN_LEAD ? ' ' : byte;
            if (byte == '\n') /* it may scroll, and the new row takes the background */
                to = catch_up(trim, to, BACK);
            else if (byte >= ' ' || byte == ESC)
                to = catch_up(trim, to, byte == ' ' && trim->plain ? BACK : FRONT);
            if (byte != SHIFT_IN || !trim->plain)
                *to++ = (char)byte;
        }
    }
    out->size = (size_t)(to - out->data);
}
