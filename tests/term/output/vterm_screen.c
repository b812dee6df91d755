#include "term/output/vterm_screen.h"

#include "base/text.h"
#include "gfx/palette.h"
#include "support/pty.h"

#include <stdlib.h>

static void ignore_reply(const char *bytes, size_t size, void *context)
{
    (void)bytes, (void)size, (void)context;
}

VtermScreen vscreen_open(const char *entry, int columns, int rows, const CellShape *shape)
{
    Error error;
    Screen *screen = screen_open(entry, &error);
    must(screen, entry);
    return (VtermScreen){screen,
                         emulator_new(columns, rows, false, "ffff/ffff/ffff", ignore_reply, NULL),
                         {shape, PALETTE_NEON, true},
                         {WRITER_COMPACT}};
}

void vscreen_close(VtermScreen *shown)
{
    screen_close(shown->screen);
    emulator_free(shown->emulator);
    free(shown->out.data);
}

size_t vscreen_show(VtermScreen *shown, const Canvas *canvas, size_t allowance)
{
    shown->out.size = 0;
    shown->delivery.allowance = allowance;
    screen_write(shown->screen, canvas, shown->style, shown->delivery, &shown->out);
    if (shown->out.size)
        emulator_feed(shown->emulator, shown->out.data, shown->out.size);
    return shown->out.size;
}

/* A terminal without colours has these two. */
enum { UNLIT = PTY_DEFAULT, LIT = -2 };

static int as_rgb(int colour)
{
    if (colour == (PTY_RGB | 8)) /* the nearest to black that direct colour has */
        return PTY_RGB;
    return colour >= 16 && colour < 256 ? PTY_RGB | palette_rgb(colour) : colour;
}

static PtyCell look_of(uint32_t character, uint32_t mark, int front, int back)
{
    if (character == 0)
        return (PtyCell){0};
    if (character == U'█' || character == ' ' || front == back)
        return (PtyCell){' ', 0, as_rgb(character == U'█' ? front : back)};
    return (PtyCell){character, as_rgb(front), as_rgb(back), .mark = mark};
}

PtyCell vscreen_seen(const VtermScreen *shown, int column, int row)
{
    const PtyCell cell = emulator_cell(shown->emulator, column, row);
    const int front = cell.fg == PTY_DEFAULT ? LIT : cell.fg + (cell.bold ? 8 : 0);
    PtyCell look = look_of(cell.character, cell.mark, cell.reverse ? cell.bg : front,
                           cell.reverse ? front : cell.bg);
    look.underline = cell.underline;
    return look;
}

PtyCell vscreen_wanted(const VtermScreen *shown, const Canvas *canvas, int column, int row)
{
    const int colours = screen_colours(shown->screen);
    const Palette palette = shown->style.palette;
    const Cell cell = cell_compose(shown->style.shape, canvas, column, row,
                                   colours == 256 ? SHADE_FAINT : SHADE_DIM);
    const Spelling text = text_spell(cell.character == GLYPH_TAIL ? 0 : cell.character);
    const uint32_t character = (uint32_t)text.at[0], mark = (uint32_t)text.at[1];
    if (!colours)
        return look_of(character, mark, cell.ink ? LIT : UNLIT, cell.paper ? LIT : UNLIT);
    if (colours == 256)
        return look_of(character, mark, palette_256(palette, cell.ink),
                       palette_256(palette, cell.paper));
    const int front = palette_16(palette, cell.ink),
              back = palette_16(palette, cell.paper) % colours;
    return look_of(character, mark, front, front % colours == back ? front : back);
}

bool vscreen_agrees(const VtermScreen *shown, const Canvas *canvas, int column, int row)
{
    return looks_equal(vscreen_seen(shown, column, row),
                       vscreen_wanted(shown, canvas, column, row));
}

bool looks_equal(PtyCell a, PtyCell b)
{
    return a.character == b.character && a.mark == b.mark && a.fg == b.fg && a.bg == b.bg &&
           a.underline == b.underline;
}
