#include "gfx/font.h"

#include "base/text.h"
#include "gfx/sprite.h"

#include <ctype.h>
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

Rect font_headline(Canvas *canvas, Rect cells, Ink ink, const char *text)
{
    if (!font_can_spell(text))
        return write_plainly(canvas, cells, ink, text);
    const Rect room = canvas_pixels_of(canvas, cells);
    Face face = fit((Face){LARGE, 7}, text, room);
    if (face.zoom_y <= 0)
        face = fit((Face){SMALL, 5}, text, room);
    if (face.zoom_y <= 0)
        return write_plainly(canvas, cells, ink, text);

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
