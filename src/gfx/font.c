#include "gfx/font.h"

#include "base/i18n.h"
#include "base/text.h"
#include "gfx/sprite.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!+ ";
enum { LETTERS_PER_STRIP = 13 };

static const Sprite LARGE[] = {
    {{
        ".#### ####. .#### ####. .#### .#### .#### #...# ##### ..### #...# #.... ##.##",
        "##..# #...# ##... #..## ##... ##... ##... #...# ..#.. ....# #..## #.... #####",
        "#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #.##. #.... #.#.#",
        "##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ####. #.... #.#.#",
        "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..## #.... #...#",
        "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #..## #...# ##... #...#",
        "#...# ##### ##### ##### ##### #.... ##### #...# ##### ####. #...# .#### #...#",
    }},
    {{
        "##..# .#### ##### .#### ##### .#### ##### #...# #...# #...# #...# #...# #####",
        "###.# ##..# #...# ##..# #...# ##... ..#.. #...# #...# #...# ##.## #...# ...##",
        "#.### #...# #..## #...# #..## #.... ..#.. #...# #...# #...# .###. ##.## ..##.",
        "#..## #...# ####. #...# ####. ##### ..#.. #...# #...# #.#.# ..#.. .###. .##..",
        "#...# #...# #.... #.#.# #..## ....# ..#.. #...# ##.## #.#.# .###. ..#.. ##...",
        "#...# #..## #.... #..#. #...# ...## ..#.. #..## .###. ##### ##.## ..#.. #....",
        "#...# ####. #.... ###.# #...# ####. ..#.. ####. ..#.. ##.## #...# ..#.. #####",
    }},
    {{
        ".#### ..#.. ####. ####. #...# ##### .###. ##### .#### .#### ..#.. ..... ..",
        "##..# .##.. ...## ...## #...# #.... ##... ....# ##..# ##..# ..#.. ..#.. ..",
        "#...# ..#.. ....# ....# ##..# #.... #.... ...## #...# #...# ..#.. ..#.. ..",
        "#.#.# ..#.. .#### .#### .#### ##### ##### ..##. ##### ##### ..#.. ##### ..",
        "#...# ..#.. ##... ....# ....# ....# #...# ..#.. #...# ....# ..#.. ..#.. ..",
        "#..## ..#.. #.... ...## ....# ...## #..## ..#.. #..## ...## ..... ..#.. ..",
        "####. .###. ##### ####. ....# ####. ####. ..#.. ####. .###. ..#.. ..... ..",
    }},
};

static const Sprite SMALL[] = {
    {{
        ".## ##. .## ##. .## .## .## #.# ### ..# #.# #.. #...#",
        "#.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ##.##",
        "### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. #.#.#",
        "#.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #...#",
        "#.# ### ### ##. ### #.. ### #.# ### ##. #.# ### #...#",
    }},
    {{
        "#..# .## ### .## ### .## ### #.# #.# #...# #.# #.# ###",
        "##.# #.# #.# #.# #.# #.. .#. #.# #.# #...# #.# #.# ..#",
        "#.## #.# ##. #.# ##. ### .#. #.# #.# #.#.# .#. ### .#.",
        "#..# #.# #.. ##. #.# ..# .#. #.# #.# ##.## #.# .#. #..",
        "#..# ##. #.. .## #.# ##. .#. ### .#. #...# #.# .#. ###",
    }},
    {{
        "### .#. ##. ##. #.# ### .## ### ### ### .#. ... .",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. .#. .",
        "#.# .#. ### .## ### ### ### .#. ### ### .#. ### .",
        "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ... .#. .",
        "### ### ### ### ..# ##. ### .#. ### ##. .#. ... .",
    }},
};

typedef struct {
    const Sprite *strips;
    int h;
    int zoom_x, zoom_y;
} Face;

static const char *find_letter(char character)
{
    return strchr(LETTERS, toupper((unsigned char)character));
}

bool font_can_spell(const char *text)
{
    while (*text && find_letter(*text))
        text++;
    return *text == '\0';
}

/* One row of a letter. It ends at a space or with the strip, for letters differ in width. */
static const char *marks_of(Face face, char character, int row)
{
    const int letter = (int)(find_letter(character) - LETTERS);
    const char *marks = face.strips[letter / LETTERS_PER_STRIP].rows[row];
    for (int i = 0; i < letter % LETTERS_PER_STRIP; i++)
        marks += strcspn(marks, " ") + 1;
    return marks;
}

static int unzoomed_width(Face face, const char *text)
{
    int width = -1;
    for (; *text; text++)
        width += (int)strcspn(marks_of(face, *text, 0), " ") + 1;
    return width;
}

/* Letters may be drawn wider than tall, up to twice. A zoom of 0 means that they do not fit. */
static Face fit(Face face, const char *text, Rect room)
{
    face.zoom_x = room.w / unzoomed_width(face, text);
    face.zoom_y = imin(room.h / face.h, face.zoom_x);
    face.zoom_x = imin(face.zoom_x, face.zoom_y + 1);
    return face;
}

static void draw_row(Canvas *canvas, Face face, const char *text, int x, int y, int row, Ink ink)
{
    for (; *text; text++, x += face.zoom_x)
        for (const char *mark = marks_of(face, *text, row); *mark && *mark != ' ';
             mark++, x += face.zoom_x)
            if (*mark == '#')
                canvas_fill(canvas, (Rect){x, y, face.zoom_x, 1}, ink);
}

static Rect write_plainly(Canvas *canvas, Rect cells, Ink ink, const char *text)
{
    const Rect taken =
        rect_around(rect_centre(cells), imin(text_width(text) + 8, cells.w), cells.h < 3 ? 1 : 3);
    const Rect line = {taken.x, taken.y + taken.h / 2, taken.w, 1};
    canvas_cover(canvas, taken, glyph_make(U'━', ink_shift(ink, -1)));
    canvas_cover(canvas, line, 0);
    canvas_text_centred(canvas, line, ink_shift(ink, 1), text);
    return taken;
}

/* The largest face that spells a text within some cells; its zoom is 0 if none does. */
static Face choose_face(const Canvas *canvas, Rect cells, const char *text)
{
    if (!font_can_spell(text))
        return (Face){0};
    const Rect room = canvas_pixels_of(canvas, cells);
    const Face large = fit((Face){LARGE, 7}, text, room);
    return large.zoom_y > 0 ? large : fit((Face){SMALL, 5}, text, room);
}

bool font_can_letter(const Canvas *canvas, Rect cells, const char *text)
{
    return choose_face(canvas, cells, text).zoom_y > 0;
}

Rect font_headline(Canvas *canvas, Rect cells, Ink ink, const char *text)
{
    const Face face = choose_face(canvas, cells, text);
    if (face.zoom_y <= 0)
        return write_plainly(canvas, cells, ink, text);

    const Rect room = canvas_pixels_of(canvas, cells);
    const int width = unzoomed_width(face, text) * face.zoom_x;
    Rect area = rect_around(rect_centre(room), width, face.h * face.zoom_y);
    area.y -= iwrap(area.y, canvas->cell_h);
    const Rect taken = canvas_cells_of(canvas, area);
    canvas_cover(canvas, taken, 0);
    for (int y = 0; y < area.h; y++) {
        const int lift = 2 - y / canvas->cell_h * 4 / taken.h;
        draw_row(canvas, face, text, area.x, area.y + y, y / face.zoom_y, ink_shift(ink, lift));
    }
    return taken;
}

Heading heading_make(const char *format, ...)
{
    Heading heading;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(heading.original, sizeof heading.original, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(heading.translated, sizeof heading.translated, _(format), arguments);
    va_end(arguments);
    return heading;
}

const char *heading_letters(const Heading *heading)
{
    return font_can_spell(heading->translated) ? heading->translated : heading->original;
}

Rect font_heading(Canvas *canvas, Rect cells, Ink ink, const Heading *heading)
{
    const Rect upper = {cells.x, cells.y, cells.w, cells.h - 1};
    if (font_can_spell(heading->translated) ||
        choose_face(canvas, upper, heading->original).zoom_y <= 0)
        return font_headline(canvas, cells, ink, heading->translated);

    const Rect letters = font_headline(canvas, upper, ink, heading->original);
    const int width = imin(imax(letters.w, text_width(heading->translated)), cells.w);
    const Rect line = {rect_around(rect_centre(letters), width, 1).x, letters.y + letters.h, width,
                       1};
    canvas_cover(canvas, line, 0);
    canvas_text_centred(canvas, line, ink_shift(ink, 1), heading->translated);
    return (Rect){line.x, letters.y, width, letters.h + 1};
}
