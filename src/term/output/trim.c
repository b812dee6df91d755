#include "term/output/trim.h"

#include "base/text.h"
#include "term/output/ecma.h"
#include "term/output/shorthand.h"

enum { FRONT, BACK };
/* A colour is its SGR parameter for the foreground, or INDEXED plus one of the 256. */
enum { UNKNOWN = -1, DEFAULT = 39, INDEXED = 256, TO_BACK = 10 };
enum { SHIFT_IN = 0x0F, HIDDEN_LEAD = 0xF4 };
enum { SHORTEST_MOVE = 3 };
enum { LONGEST_SGR = 24, LONGEST_PRELUDE = LONGEST_SGR + CURSOR_LONGEST_MOVE };

static int code_of(int colour)
{
    return colour < 8 ? 30 + colour : INDEXED + colour;
}

Trim trim_start(int black, Cursor cursor)
{
    return (Trim){{UNKNOWN, UNKNOWN},
                  {UNKNOWN, UNKNOWN},
                  false,
                  black < 0 ? DEFAULT : code_of(black),
                  cursor};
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
        if (out == start)
            out = ecma_put_start(out);
        if (colour >= INDEXED)
            out = ecma_put_number(ecma_put_number(ecma_put_number(out, 38 + side * TO_BACK), 5),
                                  colour - INDEXED);
        else
            out = ecma_put_number(out, colour + side * TO_BACK);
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

void trim_command(Trim *trim, Bytes *out, Place place, int count, char final)
{
    const Place believed = trim->cursor.wanted;
    trim->cursor.wanted = place;
    char *to = cursor_catch_up(&trim->cursor, bytes_room(out, LONGEST_PRELUDE));
    out->size = (size_t)(ecma_put_command(to, count, final) - out->data);
    /* Saving and restoring the terminal's cursor instead would, in some, lose the shell's. */
    trim->cursor.wanted = believed;
}

/* Notes the colours that an SGR asks for. False if it does anything else, and so must be sent. */
static bool absorb(Trim *trim, const char *parameters)
{
    int wanted[] = {trim->wanted[FRONT], trim->wanted[BACK]};
    do {
        const int code = ecma_take_number(&parameters);
        const int side = code / 10 == 4 || code / 10 == 10;
        const int colour = code - side * TO_BACK;
        if (code == 0 && trim->plain)
            wanted[FRONT] = wanted[BACK] = DEFAULT;
        else if (colour == 38 && ecma_take_number(&parameters) == 5)
            wanted[side] = INDEXED + imin(ecma_take_number(&parameters), INDEXED - 1);
        else if (colour == DEFAULT || ((colour / 10 == 3 || colour / 10 == 9) && colour % 10 < 8))
            wanted[side] = colour;
        else
            return false;
    } while (*parameters >= '0' && *parameters <= '9');
    if (*parameters == 'm')
        memcpy(trim->wanted, wanted, sizeof wanted);
    return *parameters == 'm';
}

static char *copy_sequence(Trim *trim, char *out, const char *sequence, size_t length)
{
    const char final = sequence[length - 1], *parameters = sequence + 2;
    if (final == 'm' && absorb(trim, parameters))
        return out;
    if (final == 'H' && trim->cursor.columns) {
        const int row = imax(ecma_take_number(&parameters), 1);
        trim->cursor.wanted = (Place){imax(ecma_take_number(&parameters), 1) - 1, row - 1, true};
        return out;
    }
    if (final != 'm')
        out = cursor_catch_up(&trim->cursor, out);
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

/*
 * Whether every terminal that shows our blocks gives a character one cell: ASCII, Latin-1, lines,
 * blocks and sextants. After any other, the cursor's place is not taken on trust.
 */
static bool is_narrow(const unsigned char *character)
{
    return (character[0] >= ' ' && character[0] < 0x7F) ||
           (character[0] == 0xC2 && character[1] >= 0xB0) ||
           (character[0] == 0xE2 && character[1] >= 0x94 && character[1] <= 0x96) ||
           (character[0] == 0xF0 && character[1] == 0x9F && character[2] == 0xAC);
}

static char *copy_character(Trim *trim, char *out, const char *character, size_t length)
{
    const unsigned char byte = (unsigned char)*character;
    if (byte == SHIFT_IN && trim->plain)
        return out;
    out = cursor_catch_up(&trim->cursor, out);
    if (byte == '\n') /* it may scroll, and the new row takes the background */
        out = catch_up(trim, out, BACK);
    else if (byte >= ' ' || byte == ECMA_ESCAPE)
        out = catch_up(trim, out, byte == ' ' && trim->plain ? BACK : FRONT);
    const bool narrow = is_narrow((const unsigned char *)character);
    const char *text = character;
    const int width = narrow || byte < ' ' ? narrow : text_char_width(text_next(&text));
    cursor_advance(&trim->cursor, width, narrow);
    while (length-- > 0)
        *out++ = *character++;
    return out;
}

/* Of the character or control sequence that a text starts with. */
static size_t token_length(const char *text)
{
    size_t length = 1;
    if (text[0] == ECMA_ESCAPE && text[1] == '[')
        for (length = 2; text[length] && text[length++] < '@';)
            ;
    else if (text[0] == ECMA_ESCAPE && text[1])
        length = text[1] == '(' && text[2] ? 3 : 2;
    else
        while ((text[length] & 0xC0) == 0x80)
            length++;
    return length;
}

/* Whether a character only rewrites a cell, and a move would be the cheaper way past. */
static bool is_needless(const Trim *trim, const char *character, const bool *due)
{
    const Cursor *cursor = &trim->cursor;
    const Place at = cursor->wanted;
    if (!due || !at.known || at.column + SHORTEST_MOVE >= cursor->columns ||
        !is_narrow((const unsigned char *)character))
        return false;
    due += at.row * cursor->columns + at.column;
    if (*due)
        return false;
    return *character != ' ' || cursor_is_behind(cursor) || !memchr(due + 1, true, SHORTEST_MOVE);
}

static void take_shorthand(Trim *trim, const char *text)
{
    const int first = shorthand_number(text, 0);
    if (*text == SHORTHAND_MOVE)
        trim->cursor.wanted = (Place){shorthand_number(text, 1), first, true};
    else
        trim->wanted[*text == SHORTHAND_INK ? FRONT : BACK] = code_of(first);
}

void trim_copy(Trim *trim, Bytes *out, const char *text, size_t size, const bool *due)
{
    size_t length;
    for (const char *end = text + size; text < end; text += length) {
        if (trim->cursor.columns && (length = shorthand_length(text)) > 0) {
            take_shorthand(trim, text);
            continue;
        }
        length = token_length(text);
        char *to = bytes_room(out, LONGEST_PRELUDE + length);
        const unsigned char byte = (unsigned char)*text;
        if (byte == ECMA_ESCAPE && text[1] == '[')
            to = copy_sequence(trim, to, text, length);
        else if (byte == ECMA_ESCAPE && text[1] == '(' && text[2] == 'B' && trim->plain)
            continue; /* it leaves the line-drawing set, which is never entered */
        else if (is_needless(trim, text, due))
            trim->cursor.wanted.column++;
        else
            to = byte == HIDDEN_LEAD ? copy_character(trim, to, " ", 1)
                                     : copy_character(trim, to, text, length);
        out->size = (size_t)(to - out->data);
    }
}
