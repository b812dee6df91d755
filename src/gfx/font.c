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
        ".#### ..#.. ####. ####. #...# ##### .###. ##### .#### .#### ..#.. ..... .....",
        "##..# .##.. ...## ...## #...# #.... ##... ....# ##..# ##..# ..#.. ..#.. .....",
        "#...# ..#.. ....# ....# ##..# #.... #.... ...## #...# #...# ..#.. ..#.. .....",
        "#.#.# ..#.. .#### .#### .#### ##### ##### ..##. ##### ##### ..#.. ##### .....",
        "#...# ..#.. ##... ....# ....# ....# #...# ..#.. #...# ....# ..#.. ..#.. .....",
        "#..## ..#.. #.... ...## ....# ...## #..## ..#.. #..## ...## ..... ..#.. .....",
        "####. .###. ##### ####. ....# ####. ####. ..#.. ####. .###. ..#.. ..... .....",
    }},
};

static const Sprite SMALL[] = {
    {{
        ".## ##. .## ##. .## .## .## #.# ### ..# #.# #.. #.#",
        "#.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ###",
        "### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. ###",
        "#.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #.#",
        "#.# ### ### ##. ### #.. ### #.# ### ##. #.# ### #.#",
    }},
    {{
        "##. .## ### .## ### .## ### #.# #.# #.# #.# #.# ###",
        "#.# #.# #.# #.# #.# #.. .#. #.# #.# #.# #.# #.# ..#",
        "#.# #.# ##. #.# ##. ### .#. #.# #.# ### .#. ### .#.",
        "#.# #.# #.. ##. #.# ..# .#. #.# #.# ### #.# .#. #..",
        "#.# ##. #.. .## #.# ##. .#. ### .#. #.# #.# .#. ###",
    }},
    {{
        "### .#. ##. ##. #.# ### .## ### ### ### .#. ... ...",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. .#. ...",
        "#.# .#. ### .## ### ### ### .#. ### ### .#. ### ...",
        "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ... .#. ...",
        "### ### ### ### ..# ##. ### .#. ### ##. .#. ... ...",
    }},
};

typedef struct {
    const Sprite *strips;
    int w, h;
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

/* Letters may be drawn wider than tall, up to twice. A zoom of 0 means that they do not fit. */
static Face fit(Face face, const char *text, Rect room)
{
    face.zoom_x = room.w / ((int)strlen(text) * (face.w + 1) - 1);
    face.zoom_y = imin(room.h / face.h, face.zoom_x);
    face.zoom_x = imin(face.zoom_x, face.zoom_y + 1);
    return face;
}

static void draw_row(Canvas *canvas, Face face, const char *text, int x, int y, int row, Ink ink)
{
    for (; *text; text++, x += (face.w + 1) * face.zoom_x) {
        const int letter = (int)(find_letter(*text) - LETTERS);
        const char *marks = face.strips[letter / LETTERS_PER_STRIP].rows[row] +
                            letter % LETTERS_PER_STRIP * (face.w + 1);
        for (int i = 0; i < face.w; i++)
            if (marks[i] == '#')
                canvas_fill(canvas, (Rect){x + i * face.zoom_x, y, face.zoom_x, 1}, ink);
    }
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
    const Rect room = canvas_pixels_of(canvas, cells);
    Face face = fit((Face){LARGE, 5, 7}, text, room);
    if (face.zoom_y <= 0)
        face = fit((Face){SMALL, 3, 5}, text, room);
    if (face.zoom_y <= 0 || !font_can_spell(text))
        return write_plainly(canvas, cells, ink, text);

    const int width = ((int)strlen(text) * (face.w + 1) - 1) * face.zoom_x;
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
