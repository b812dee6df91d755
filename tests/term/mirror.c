#include "term/mirror.h"

#include "gfx/palette.h"
#include "support/pty.h"

#include <stdlib.h>

static void ignore_reply(const char *bytes, size_t size, void *context)
{
    (void)bytes, (void)size, (void)context;
}

Mirror mirror_open(const char *entry, int columns, int rows, const CellShape *shape)
{
    Error error;
    Screen *screen = screen_open(entry, &error);
    must(screen, entry);
    return (Mirror){screen,
                    emulator_new(columns, rows, false, "ffff/ffff/ffff", ignore_reply, NULL),
                    {shape, PALETTE_NEON, true}};
}

void mirror_close(Mirror *mirror)
{
    screen_close(mirror->screen);
    emulator_free(mirror->emulator);
    free(mirror->out.data);
}

size_t mirror_show(Mirror *mirror, const Canvas *canvas, size_t allowance)
{
    mirror->out.size = 0;
    screen_draw(mirror->screen, canvas, mirror->style, allowance, &mirror->out);
    if (mirror->out.size)
        emulator_feed(mirror->emulator, mirror->out.data, mirror->out.size);
    return mirror->out.size;
}

Cell mirror_wanted(const Mirror *mirror, const Canvas *canvas, int column, int row)
{
    return cell_compose(mirror->style.shape, canvas, column, row,
                        screen_colours(mirror->screen) >= 256 ? SHADE_FAINT : SHADE_DIM);
}

bool mirror_agrees(const Mirror *mirror, const Canvas *canvas, int column, int row)
{
    const Cell cell = mirror_wanted(mirror, canvas, column, row);
    const PtyCell shown = emulator_cell(mirror->emulator, column, row);
    const int colours = screen_colours(mirror->screen), ink = palette_256(PALETTE_NEON, cell.ink),
              paper = palette_256(PALETTE_NEON, cell.paper);
    if (cell.character == GLYPH_TAIL)
        return shown.character == 0;
    if (cell.ink && cell.paper && shown.character == U'█')
        return colours != 256 || (ink == paper && shown.fg == ink);
    if (shown.character != cell.character || shown.underline)
        return false;
    if (colours != 256)
        return colours ? cell.paper || shown.bg == 0 : shown.reverse == (cell.paper != INK_NONE);
    return shown.bg == paper && (cell.character == ' ' || shown.fg == ink) && !shown.reverse &&
           !shown.bold;
}
