#include "term/output/curses_writer.h"

#include "base/text.h"
#include "gfx/palette.h"
#include "term/output/spool.h"
#include "term/output/terminfo.h"

#include <curses.h>
#include <stdlib.h>

enum { DIRECT_COLOURS = 1 << 24, BRIGHT_COLOURS = 16 };

/* The most that curses sends for a cell, and the most cells that it rewrites rather than jump. */
enum { CELL_BYTES = 64, LONGEST_GAP = 12 };

struct CursesWriter {
    SCREEN *screen;
    Spool spool;
    size_t spooled; /* at most so many bytes are in the pipe, or will be after the next refresh */
    int colours;
    int pair_count;
    uint16_t pairs[INDEXED_COLOURS][INDEXED_COLOURS]; /* by paper and ink; 0 until it is used */
};

/* As many as there are pairs for, since a pair that is on the screen cannot be given new colours.
 */
static int start_colours(void)
{
    if (!has_colors() || start_color() != OK || use_default_colors() != OK)
        return 0;
    if (COLORS >= INDEXED_COLOURS && COLOR_PAIRS > INK_COUNT * INK_COUNT)
        return INDEXED_COLOURS;
    for (int colours = BRIGHT_COLOURS; colours >= BASIC_COLOURS; colours /= 2)
        if (COLORS >= colours && COLOR_PAIRS >= colours * colours)
            return colours;
    return 0;
}

CursesWriter *curses_open(const char *terminfo_name)
{
    Spool spool;
    if (!spool_open(&spool))
        return NULL;
    SCREEN *screen = newterm(terminfo_name, spool.inlet, stdin);
    if (!screen) {
        spool_close(&spool);
        return NULL;
    }
    CursesWriter *writer = xcalloc(1, sizeof *writer);
    writer->screen = screen;
    writer->spool = spool;
    writer->colours = start_colours();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    /* Some terminals open cells in the default background, whatever their description says. */
    idcok(stdscr, FALSE);
    curs_set(0);
    /* Until it has once come back from endwin(), ncurses makes a write of every cursor move. */
    endwin();
    doupdate();
    /* Its start-up is not sent: the tty sets the modes, as it must also restore them. */
    spool_empty(&spool);
    return writer;
}

void curses_close(CursesWriter *writer)
{
    endwin();
    delscreen(writer->screen);
    spool_close(&writer->spool);
    free(writer);
}

int curses_colours(const CursesWriter *writer)
{
    return writer->colours;
}

static int number_of(const CursesWriter *writer, int colour)
{
    if (writer->colours < INDEXED_COLOURS)
        return colour;
    const int index = colour ? colour : INDEXED_BLACK;
    /* With direct colour too, the first eight numbers are the theme's own colours. */
    return COLORS >= DIRECT_COLOURS ? imax(palette_rgb(index), BASIC_COLOURS) : index;
}

static cchar_t character_of(CursesWriter *writer, Tile tile)
{
    attr_t attributes = !writer->colours && tile.paper ? A_REVERSE : A_NORMAL;
    if (writer->colours == BASIC_COLOURS && tile.ink >= BASIC_COLOURS) {
        attributes = A_BOLD;
        tile.ink -= BASIC_COLOURS;
    }
    /* Eight colours come with 63 pairs to set, so black on black has none of its own. */
    if (writer->colours < INDEXED_COLOURS && !tile.ink && !tile.paper)
        tile.ink = COLOR_WHITE;
    uint16_t *pair = &writer->pairs[tile.paper][tile.ink];
    if (writer->colours && !*pair) {
        *pair = (uint16_t)++writer->pair_count;
        init_extended_pair(*pair, number_of(writer, tile.ink), number_of(writer, tile.paper));
    }
    const Spelling spelling = text_spell(tile.character);
    cchar_t character;
    setcchar(&character, spelling.at, attributes, (short)*pair, NULL);
    return character;
}

static void collect(CursesWriter *writer, Bytes *out)
{
    spool_take(&writer->spool, out);
    writer->spooled = 0;
}

Tile curses_start(CursesWriter *writer, const Canvas *canvas, Bytes *out)
{
    /* curses believes that it left the colours at their defaults. */
    terminfo_add(out, "sgr0");
    resize_term(canvas->rows, canvas->columns);
    const bool clears = !writer->colours || tigetflag("bce") > 0;
    const cchar_t blank = character_of(writer, TILE_BLANK);
    if (clears)
        bkgrndset(&blank);
    clear();
    refresh();
    collect(writer, out);
    return clears ? TILE_BLANK : TILE_UNKNOWN;
}

/* Only half of the pipe is counted on: writes of odd sizes leave room unused. */
static void write_row(CursesWriter *writer, const DiffRow *line, int row, Bytes *out)
{
    for (int column = line->first, done = -LONGEST_GAP; column <= line->last; column++) {
        const Tile tile = line->wanted[column];
        if (tile_equal(tile, line->shown[column]))
            continue;
        line->shown[column] = tile;
        if (tile.character == GLYPH_TAIL)
            continue;
        if (writer->spooled > writer->spool.capacity / 2) {
            refresh();
            collect(writer, out);
        }
        writer->spooled += (size_t)imin(column - done, LONGEST_GAP) * CELL_BYTES;
        done = column;
        const cchar_t character = character_of(writer, tile_filled(tile, writer->colours));
        mvadd_wchnstr(row, column, &character, 1);
    }
}

/*
 * Each row is refreshed alone. Given several, curses scrolls whenever it finds one's characters on
 * another, as it does for a climbing shot. It then repaints whole rows, which flickers, leaves
 * bands on some terminals, and could be more than the pipe holds.
 */
void curses_write(CursesWriter *writer, const Diff *diff, Bytes *out)
{
    for (int row = 0; row < diff->last.rows; row++)
        if (diff->rows[row].count > 0) {
            write_row(writer, &diff->rows[row], row, out);
            refresh();
        }
    if (writer->spooled > 0)
        collect(writer, out);
}
