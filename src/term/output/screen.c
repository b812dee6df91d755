#include "term/output/screen.h"

#include "term/output/compact_writer.h"
#include "term/output/curses_writer.h"
#include "term/output/terminfo.h"

/* Synchronised output: the terminal shows nothing of a frame until it has all of it. */
#define HOLD "\033[?2026h"
#define SHOW "\033[?2026l"

/* A frame of up to so many bytes travels in one packet, and is read in one piece. */
enum { ONE_PIECE = 1000 };

struct Screen {
    CursesWriter *curses;
    CompactWriter compact;
    bool ansi, steerable, forgotten;
    Writer last_writer;
    Diff diff;
};

Screen *screen_open(const char *terminfo_name, Error *error)
{
    CursesWriter *curses = curses_open(terminfo_name);
    if (!curses) {
        error_errno(error, "curses");
        return NULL;
    }
    Screen *screen = xcalloc(1, sizeof *screen);
    screen->curses = curses;
    screen->ansi = terminfo_is_ansi();
    screen->steerable = terminfo_is_steerable();
    compact_open(&screen->compact, screen_colours(screen));
    return screen;
}

void screen_close(Screen *screen)
{
    curses_close(screen->curses);
    compact_close(&screen->compact);
    diff_free(&screen->diff);
    free(screen);
}

int screen_colours(const Screen *screen)
{
    return curses_colours(screen->curses);
}

Writer screen_writer(const Screen *screen, Writer wanted)
{
    return screen->steerable ? wanted : WRITER_CURSES;
}

void screen_forget(Screen *screen)
{
    screen->forgotten = true;
}

/* The compact writer can go on from what curses drew, but curses knows only of its own work. */
static void prepare(Screen *screen, const Canvas *canvas, Style style, Writer writer, Bytes *out)
{
    const bool switched = writer != screen->last_writer;
    const bool afresh = screen->forgotten || !diff_fits(&screen->diff, canvas, style) ||
                        (switched && writer == WRITER_CURSES);
    screen->forgotten = false;
    screen->last_writer = writer;
    if (writer == WRITER_COMPACT && (afresh || switched))
        compact_start(&screen->compact, canvas, out);
    if (!afresh)
        return;
    const Tiler tiler = tiler_make(style, screen_colours(screen));
    diff_start(&screen->diff, canvas, &tiler,
               writer == WRITER_COMPACT ? compact_clear(&screen->compact)
                                        : curses_start(screen->curses, canvas, out));
}

static void synchronise(Bytes *out, size_t start)
{
    const size_t size = out->size - start;
    bytes_add_text(out, HOLD);
    memmove(out->data + start + strlen(HOLD), out->data + start, size);
    memcpy(out->data + start, HOLD, sizeof HOLD - 1);
    bytes_add_text(out, SHOW);
}

void screen_write(Screen *screen, const Canvas *canvas, Style style, Delivery delivery, Bytes *out)
{
    const size_t start = out->size;
    const Writer writer = screen_writer(screen, delivery.writer);
    prepare(screen, canvas, style, writer, out);
    diff_find(&screen->diff, canvas);
    if (writer == WRITER_COMPACT)
        compact_write(&screen->compact, &screen->diff, canvas, delivery, out);
    else
        curses_write(screen->curses, &screen->diff, out);
    diff_finish(&screen->diff, canvas);
    if (screen->ansi && out->size - start > (writer == WRITER_COMPACT ? ONE_PIECE : 0))
        synchronise(out, start);
}
