#include "support/emulator.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <vterm.h>

enum { MODES = 10000, MODE_WRAP = 7, MODE_CURSOR = 25, KEY_STACK = 16, ESC = 0x1b };

struct Emulator {
    VTerm *vterm;
    VTermScreen *screen;
    bool kitty;
    Filling filling;
    char background[16];
    EmulatorReply *reply;
    void *context;
    bool modes[MODES];
    int key_flags[KEY_STACK], key_depth;
    char unit[512]; /* an unfinished character or escape sequence */
    size_t unit_size;
    char *text;
};

Emulator *emulator_new(int cols, int rows, bool kitty, const char *background, EmulatorReply *reply,
                       void *context)
{
    Emulator *emulator = xcalloc(1, sizeof *emulator);
    emulator->vterm = vterm_new(imax(rows, 2), imax(cols, 2));
    emulator->kitty = kitty;
    text_clean(emulator->background, sizeof emulator->background, background);
    emulator->reply = reply;
    emulator->context = context;
    emulator->modes[MODE_WRAP] = emulator->modes[MODE_CURSOR] = true;
    vterm_set_utf8(emulator->vterm, true);
    vterm_output_set_callback(emulator->vterm, reply, context);
    emulator->screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_enable_altscreen(emulator->screen, true);
    vterm_screen_reset(emulator->screen, true);
    return emulator;
}

void emulator_free(Emulator *emulator)
{
    vterm_free(emulator->vterm);
    free(emulator->text);
    free(emulator);
}

/* libvterm crashes on a screen narrower than a wide character. */
void emulator_resize(Emulator *emulator, int cols, int rows)
{
    vterm_set_size(emulator->vterm, imax(rows, 2), imax(cols, 2));
}

static void answer(const Emulator *emulator, const char *text)
{
    emulator->reply(text, strlen(text), emulator->context);
}

static void set_modes(Emulator *emulator, const char *numbers, bool on)
{
    for (char *end;; numbers = end + 1) {
        long mode = strtol(numbers, &end, 10);
        if (mode > 0 && mode < MODES)
            emulator->modes[mode] = on;
        if (*end != ';')
            return;
    }
}

static void obey_kitty(Emulator *emulator, char leader, int number)
{
    char text[16];
    if (leader == '?')
        answer(emulator,
               text_format(text, sizeof text, "\033[?%du", imax(0, emulator_key_flags(emulator))));
    else if (leader == '>' && emulator->key_depth < KEY_STACK)
        emulator->key_flags[emulator->key_depth++] = number;
    else if (leader == '=' && emulator->key_depth > 0)
        emulator->key_flags[emulator->key_depth - 1] = number;
    else if (leader == '<')
        emulator->key_depth = imax(0, emulator->key_depth - imax(1, number));
}

static void obey(Emulator *emulator, const char *unit, char final)
{
    char text[48];
    if (strncmp(unit, "\033]11;?", 6) == 0)
        answer(emulator,
               text_format(text, sizeof text, "\033]11;rgb:%s\033\\", emulator->background));
    else if (strncmp(unit, "\033[?", 3) == 0 && (final == 'h' || final == 'l'))
        set_modes(emulator, unit + 3, final == 'h');
    else if (strncmp(unit, "\033[", 2) == 0 && final == 'u' && emulator->kitty)
        obey_kitty(emulator, unit[2], (int)strtol(unit + 3, NULL, 10));
}

static bool is_whole(const char *unit, size_t size)
{
    uint8_t first = (uint8_t)unit[0], last = (uint8_t)unit[size - 1];
    if (first != ESC)
        return size >= 1U + (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
    if (size < 2)
        return false;
    if (unit[1] == '[')
        return size > 2 && last >= '@';
    if (unit[1] == ']' || unit[1] == 'P')
        return last == '\a' || (last == '\\' && unit[size - 2] == ESC);
    return last >= '0';
}

void emulator_set_filling(Emulator *emulator, Filling filling)
{
    emulator->filling = filling;
}

static bool makes_default_blanks(Filling filling, const char *unit, char final)
{
    if (filling == FILLS_ALL)
        return false;
    if (strncmp(unit, "\033[", 2) != 0)
        return strcmp(unit, "\n") == 0 || strcmp(unit, "\033M") == 0;
    return strchr(filling == FILLS_NONE ? "@PLMSTJKX" : "@PLMST", final);
}

static void write_on_default(const Emulator *emulator, const char *unit)
{
    VTermValue paper;
    vterm_state_get_penattr(vterm_obtain_state(emulator->vterm), VTERM_ATTR_BACKGROUND, &paper);
    const VTermColor colour = paper.color;
    char restore[32] = "49", text[sizeof emulator->unit + 48];
    if (VTERM_COLOR_IS_INDEXED(&colour))
        text_format(restore, sizeof restore, "48;5;%d", colour.indexed.idx);
    else if (!VTERM_COLOR_IS_DEFAULT_BG(&colour))
        text_format(restore, sizeof restore, "48;2;%d;%d;%d", colour.rgb.red, colour.rgb.green,
                    colour.rgb.blue);
    text_format(text, sizeof text, "\033[49m%s\033[%sm", unit, restore);
    vterm_input_write(emulator->vterm, text, strlen(text));
}

/* A unit at a time, as libvterm garbles a character that is split between writes. */
void emulator_feed(Emulator *emulator, const char *bytes, size_t size)
{
    char *unit = emulator->unit;
    for (size_t i = 0; i < size; i++) {
        /* libvterm takes the empty colour space of 38:2::R:G:B for the red. */
        if (bytes[i] == ':' && emulator->unit_size > 2 && unit[emulator->unit_size - 1] == ':')
            continue;
        unit[emulator->unit_size++] = bytes[i];
        unit[emulator->unit_size] = '\0';
        if (!is_whole(unit, emulator->unit_size) && emulator->unit_size + 1 < sizeof emulator->unit)
            continue;
        if (makes_default_blanks(emulator->filling, unit, bytes[i]))
            write_on_default(emulator, unit);
        else
            vterm_input_write(emulator->vterm, unit, emulator->unit_size);
        obey(emulator, unit, bytes[i]);
        emulator->unit_size = 0;
    }
}

static int colour_of(const VTermColor *colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour))
        return PTY_DEFAULT;
    if (VTERM_COLOR_IS_INDEXED(colour))
        return colour->indexed.idx;
    return PTY_RGB | colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue;
}

PtyCell emulator_cell(const Emulator *emulator, int col, int row)
{
    VTermScreenCell cell;
    if (!vterm_screen_get_cell(emulator->screen, (VTermPos){row, col}, &cell))
        return (PtyCell){' ', PTY_DEFAULT, PTY_DEFAULT};
    uint32_t character = cell.chars[0] ? cell.chars[0] : ' ';
    return (PtyCell){character == UINT32_MAX ? 0 : character,
                     colour_of(&cell.fg),
                     colour_of(&cell.bg),
                     cell.attrs.bold,
                     cell.attrs.underline,
                     cell.attrs.reverse,
                     cell.chars[0] && character != UINT32_MAX ? cell.chars[1] : 0};
}

const char *emulator_text(Emulator *emulator)
{
    int rows, cols;
    vterm_get_size(emulator->vterm, &rows, &cols);
    size_t row_size = (size_t)cols * VTERM_MAX_CHARS_PER_CELL * 4;
    char *end = emulator->text = xrealloc(emulator->text, rows, row_size + 2);
    for (int row = 0; row < rows; row++) {
        VTermRect line = {.start_row = row, .end_row = row + 1, .end_col = cols};
        size_t size = vterm_screen_get_text(emulator->screen, end, row_size, line);
        while (size > 0 && end[size - 1] == ' ')
            size--;
        end += size;
        *end++ = '\n';
    }
    *end = '\0';
    return emulator->text;
}

bool emulator_mode(const Emulator *emulator, int private_mode)
{
    return private_mode > 0 && private_mode < MODES && emulator->modes[private_mode];
}

int emulator_key_flags(const Emulator *emulator)
{
    return emulator->key_depth > 0 ? emulator->key_flags[emulator->key_depth - 1] : -1;
}
