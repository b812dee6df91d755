#include "term/output/vterm_screen.h"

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
                         {shape, PALETTE_NEON, true}};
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
    screen_draw(shown->screen, canvas, shown->style, allowance, &shown->out);
    if (shown->out.size)
        emulator_feed(shown->emulator, shown->out.data, shown->out.size);
    return shown->out.size;
}

Cell vscreen_wanted(const VtermScreen *shown, const Canvas *canvas, int column, int row)
{
    return cell_compose(shown->style.shape, canvas, column, row,
                        screen_colours(shown->screen) >= 256 ? SHADE_FAINT : SHADE_DIM);
}

bool vscreen_agrees(const VtermScreen *shown, const Canvas *canvas, int column, int row)
{
    const Cell cell = vscreen_wanted(shown, canvas, column, row);
    const PtyCell seen = emulator_cell(shown->emulator, column, row);
    const int colours = screen_colours(shown->screen), ink = palette_256(PALETTE_NEON, cell.ink),
              paper = palette_256(PALETTE_NEON, cell.paper);
    if (cell.character == GLYPH_TAIL)
        return seen.character == 0;
    if (cell.ink && cell.paper && seen.character == U'█')
        return colours != 256 || (ink == paper && seen.fg == ink);
    if (seen.character != cell.character || seen.underline)
        return false;
    if (colours != 256)
        return colours ? cell.paper || seen.bg == 0 : seen.reverse == (cell.paper != INK_NONE);
    return seen.bg == paper && (cell.character == ' ' || seen.fg == ink) && !seen.reverse &&
           !seen.bold;
}
