#include "term/output/ecma.h"

#include "base/text.h"

enum { LONGEST_SEQUENCE = 32 };

enum {
    SGR_BOLD = 1,
    SGR_BY_INDEX = 5,
    SGR_REVERSE = 7,
    SGR_NOT_BOLD = 22,
    SGR_NOT_REVERSE = 27,
    SGR_INK = 30,
    SGR_PAPER = 40,
    SGR_EXTENDED = 8, /* these two are added to either of those */
    SGR_BRIGHT = 60,
};

/* A sequence is begun, is given parameters, each with a semicolon, and loses the last of those. */
static char *begin(const Ecma *ecma)
{
    char *out = bytes_room(ecma->out, LONGEST_SEQUENCE);
    *out++ = '\033';
    *out++ = '[';
    return out;
}

static inline char *put_number(char *out, int number)
{
    for (unsigned unit = 1000; unit > 1; unit /= 10)
        if ((unsigned)number >= unit)
            *out++ = (char)('0' + (unsigned)number / unit % 10);
    *out++ = (char)('0' + (unsigned)number % 10);
    *out++ = ';';
    return out;
}

static void end(const Ecma *ecma, char *out, char final)
{
    out[-1] = final;
    ecma->out->size = (size_t)(out - ecma->out->data);
}

void ecma_reset(Ecma *ecma)
{
    bytes_add_text(ecma->out, "\033[m");
    ecma->cursor = PLACE_UNKNOWN;
    ecma->pen = (Pen){-1, -1};
}

void ecma_command(Ecma *ecma, int count, char final)
{
    char *out = begin(ecma);
    end(ecma, count > 1 ? put_number(out, count) : out + 1, final);
}

/* By single steps, if there is one and they are the cheaper way. */
static inline void go(Ecma *ecma, int count, const char *step, char final)
{
    if (step && count * (int)strlen(step) <= cost_command(count))
        while (count-- > 0)
            bytes_add_text(ecma->out, step);
    else if (count > 0)
        ecma_command(ecma, count, final);
}

void ecma_move(Ecma *ecma, Place to)
{
    const int down = to.row - ecma->cursor.row, right = to.column - ecma->cursor.column;
    ecma->cursor = to;
    if (cost_vertical(down) + cost_horizontal(right) >= cost_jump(to)) {
        end(ecma, put_number(put_number(begin(ecma), to.row + 1), to.column + 1), 'H');
        return;
    }
    if (down < 0)
        go(ecma, -down, "\033M", 'A');
    else
        go(ecma, down, ecma->feeds_down ? "\n" : NULL, 'B');
    if (right < 0)
        go(ecma, -right, "\b", 'D');
    else
        go(ecma, right, NULL, 'C');
}

static char *put_colour(const Ecma *ecma, char *out, int side, int colour)
{
    if (ecma->colours == INDEXED_COLOURS)
        return put_number(put_number(put_number(out, side + SGR_EXTENDED), SGR_BY_INDEX),
                          colour ? colour : INDEXED_BLACK);
    const bool bright = colour >= BASIC_COLOURS && ecma->colours > BASIC_COLOURS;
    return put_number(out, side + (bright ? SGR_BRIGHT : 0) + colour % BASIC_COLOURS);
}

void ecma_use_pen(Ecma *ecma, Pen pen)
{
    const Pen last = ecma->pen;
    if (!cost_pen(last, pen))
        return;
    char *out = begin(ecma);
    const bool bold = pen.ink >= BASIC_COLOURS;
    if (ecma->colours == BASIC_COLOURS && bold != (last.ink >= BASIC_COLOURS))
        out = put_number(out, bold ? SGR_BOLD : SGR_NOT_BOLD);
    /* A VT100 has no way out of reverse but to reset everything. */
    if (pen.reverse != last.reverse)
        out = put_number(out, pen.reverse ? SGR_REVERSE : ecma->colours ? SGR_NOT_REVERSE : 0);
    if (pen.ink != last.ink)
        out = put_colour(ecma, out, SGR_INK, pen.ink);
    if (pen.paper != last.paper)
        out = put_colour(ecma, out, SGR_PAPER, pen.paper);
    end(ecma, out, 'm');
    ecma->pen = pen;
}

/* Latin letters, the bullet, lines, blocks, shapes and sextants. */
static bool is_narrow(uint32_t character)
{
    return character < 0x7F || (character >= 0xB0 && character < 0x250) || character == U'•' ||
           (character >= 0x2500 && character < 0x25FD) ||
           (character >= 0x1FB00 && character < 0x1FB3C);
}

/* Terminals differ on where the cursor is once it has written in the last column. */
static void advance(Ecma *ecma, int count, bool agreed)
{
    ecma->cursor.column += count;
    if (!agreed || ecma->cursor.column >= ecma->columns)
        ecma->cursor = PLACE_UNKNOWN;
}

void ecma_character(Ecma *ecma, uint32_t character)
{
    Encoded *code = &ecma->known[character % COUNT(ecma->known)];
    if (code->character != character) {
        const Spelling spelling = text_spell(character);
        code->character = character;
        code->narrow = is_narrow(character);
        code->size = (uint8_t)wcstombs(code->bytes, spelling.at, sizeof code->bytes);
        if (code->size >= sizeof code->bytes)
            *code = (Encoded){character, 1, false, "?"};
    }
    memcpy(bytes_room(ecma->out, sizeof code->bytes), code->bytes, sizeof code->bytes);
    ecma->out->size += code->size;
    advance(ecma, 1, code->narrow);
}

void ecma_spaces(Ecma *ecma, int count)
{
    if (ecma->erases && !ecma->pen.reverse && count > cost_command(count) + COST_USUAL_MOVE) {
        ecma_command(ecma, count, 'X');
        return;
    }
    memset(bytes_room(ecma->out, (size_t)count), ' ', (size_t)count);
    ecma->out->size += (size_t)count;
    advance(ecma, count, true);
}
