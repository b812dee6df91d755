#include "term/screen.h"

#include "term/ration.h"
#include "term/spool.h"
#include "term/terminfo.h"
#include "term/trim.h"

#include <stdlib.h>

/* The most that curses sends for a cell, and the most cells that it rewrites rather than jump. */
enum { CELL_BYTES = 64, LONGEST_GAP = 12 };

struct Screen {
    SCREEN *curses;
    Spool spool;
    size_t pending; /* at most so many bytes will come of what curses has been given */
    Place cursor;   /* where curses leaves it: after the last cell written, which takes no move */
    Trim trim;
    bool fills_with_paper, forgotten;
    Pens pens;
    Diff diff; /* what it calls shown is what curses holds */
};

Screen *screen_open(const char *terminfo_name, Error *error)
{
    Screen *screen = xcalloc(1, sizeof *screen);
    const bool spooling = spool_open(&screen->spool);
    if (!spooling || !(screen->curses = newterm(terminfo_name, screen->spool.inlet, stdin))) {
        error_errno(error, "curses");
        if (spooling)
            spool_close(&screen->spool);
        free(screen);
        return NULL;
    }
    screen->diff.pens = &screen->pens;
    screen->diff.can_slide = terminfo_feeds_down() && terminfo_has("dch") && terminfo_has("ich");
    /*
     * Whether erased cells take the current background. tmux's do, though its terminfo entries do
     * not say so. GNU screen's do not, and it keeps the TMUX of a tmux that it runs in.
     */
    screen->fills_with_paper = tigetflag("bce") > 0 || (getenv("TMUX") && !getenv("STY"));
    pens_start(&screen->pens, screen->fills_with_paper && terminfo_is_ansi());
    typeahead(-1);
    idcok(stdscr, FALSE);
    /* Flush and drop curses' own start-up: the tty sets the modes, as it must also restore them. */
    curs_set(0);
    /* Until it has once come back from endwin(), ncurses makes a write of every cursor move. */
    endwin();
    doupdate();
    spool_take(&screen->spool);
    screen_forget(screen);
    return screen;
}

void screen_close(Screen *screen)
{
    endwin();
    delscreen(screen->curses);
    spool_close(&screen->spool);
    diff_free(&screen->diff);
    free(screen);
}

int screen_colours(const Screen *screen)
{
    return screen->pens.colours;
}

void screen_forget(Screen *screen)
{
    screen->forgotten = true;
}

/* Tells curses of a slide, both as what the terminal shows and as what it should. */
static void note_slide(Screen *screen, int row, Cell gap)
{
    const DiffRow *line = &screen->diff.rows[row];
    const Slide slide = line->slide;
    const cchar_t character = pens_character(&screen->pens, gap);
    slide_apply(slide, line->shown, gap);
    WINDOW *const windows[] = {curscr, stdscr};
    for (int w = 0; w < COUNT(windows); w++) {
        for (int i = 0; i < slide.by; i++)
            mvwdelch(windows[w], row, slide.delete_at);
        for (int i = 0; i < slide.by; i++)
            mvwinsch(windows[w], row, slide.insert_at, ' ');
        for (int i = 0; i < slide.by; i++)
            mvwadd_wchnstr(windows[w], row, slide.insert_at + i, &character, 1);
    }
}

static bool slides(const Screen *screen, int row)
{
    const Diff *diff = &screen->diff;
    return row < diff->last.rows && diff->rows[row].slide.by && !diff->rows[row].waits;
}

/* Slides rows first .. last: down one column with the deletes, and down another with the inserts.
 */
static void slide_rows(Screen *screen, int first, int last, Bytes *out)
{
    /* The cells that open up take the current background, on the terminals that do that. */
    const bool opens_blank =
        screen->pens.colours &&
        trim_force_paper(&screen->trim, out, pens_colour(&screen->pens, INK_NONE)) &&
        screen->fills_with_paper;
    for (int inserts = 0; inserts <= 1; inserts++)
        for (int row = first; row <= last; row++) {
            const Slide slide = screen->diff.rows[row].slide;
            if (!slides(screen, row))
                continue;
            trim_command(&screen->trim, out,
                         (Place){inserts ? slide.insert_at : slide.delete_at, row, true}, slide.by,
                         inserts ? '@' : 'P');
            if (inserts)
                note_slide(screen, row, (Cell){opens_blank ? ' ' : CHARACTER_UNKNOWN});
        }
    /* Saving and restoring the cursor instead would, in some terminals, lose the shell's. */
    screen->trim.cursor.wanted = screen->cursor;
}

static void make_slides(Screen *screen, Bytes *out)
{
    for (int row = 0; row < screen->diff.last.rows; row++) {
        const int first = row;
        if (!slides(screen, row))
            continue;
        while (slides(screen, row + 1) || slides(screen, row + 2))
            row++;
        slide_rows(screen, first, row, out);
    }
}

/* Makes curses send a cell again. */
static void distrust(Screen *screen, int column, int row)
{
    const cchar_t unknown = pens_character(&screen->pens, (Cell){CHARACTER_UNKNOWN});
    mvwadd_wchnstr(curscr, row, column, &unknown, 1);
}

/* In some fonts a block spills into the next cell, where xterm leaves it when the block goes. */
static void wipe_spill(Screen *screen, int column, int row)
{
    const DiffRow *line = &screen->diff.rows[row];
    const Cell gone = line->shown[column], next = line->shown[column + 1];
    const bool was_block =
        gone.character == U'█' || gone.character == U'▀' || gone.character == U'▄';
    if (was_block && line->wanted[column].character != U'█' &&
        (next.character == ' ' || next.character == U'░'))
        distrust(screen, column + 1, row);
}

/* Adds curses' output for all that it has been given. */
static void flush(Screen *screen, Bytes *out)
{
    screen->pending = 0;
    move(screen->cursor.row, screen->cursor.column);
    refresh();
    const Bytes *text = spool_take(&screen->spool);
    trim_copy(&screen->trim, out, text->data, text->size);
}

static void draw_row(Screen *screen, const Canvas *canvas, int row, Bytes *out)
{
    const DiffRow *line = &screen->diff.rows[row];
    for (int column = line->first, done = column - 2; column <= line->last; column++) {
        const Cell cell = line->wanted[column];
        if (cell_equal(cell, line->shown[column]) ||
            (line->waits && !diff_is_urgent(&screen->diff, canvas, column, row)))
            continue;
        /* Only half of the pipe is counted on: writes of odd sizes leave room unused. */
        if (screen->pending > screen->spool.capacity / 2)
            flush(screen, out);
        screen->pending += (size_t)imin(column - done, LONGEST_GAP) * CELL_BYTES;
        done = column;
        screen->cursor = (Place){imin(column + 1, canvas->columns - 1), row, true};
        if (column + 1 < canvas->columns)
            wipe_spill(screen, column, row);
        line->shown[column] = cell;
        const cchar_t character = pens_character(&screen->pens, cell);
        if (cell.character != GLYPH_TAIL)
            mvadd_wchnstr(row, column, &character, 1);
    }
}

static void start_afresh(Screen *screen, const Canvas *canvas, Style style, Bytes *out)
{
    screen->forgotten = false;
    screen->cursor = (Place){0, 0, true};
    pens_use(&screen->pens, style.palette);
    screen->trim =
        trim_start(screen->pens.black_by_default ? pens_colour(&screen->pens, INK_NONE) : -1,
                   terminfo_feeds_down() ? canvas->columns : 0);
    /* Unless clearing leaves black, every cell has to be painted. */
    const bool clears = screen->pens.black_by_default || !screen->pens.colours;
    diff_start(&screen->diff, canvas, style, (Cell){clears ? ' ' : CHARACTER_UNKNOWN});

    resize_term(canvas->rows, canvas->columns);
    erase();
    clearok(curscr, TRUE);
    /* curses believes that it left the colours at their defaults. */
    trim_copy(&screen->trim, out, "\033[m", terminfo_is_ansi() ? 3 : 0);
}

void screen_draw(Screen *screen, const Canvas *canvas, Style style, size_t allowance, Bytes *out)
{
    Diff *diff = &screen->diff;
    if (screen->forgotten || !diff_fits(diff, canvas, style))
        start_afresh(screen, canvas, style, out);
    diff_find(diff, canvas);
    if (allowance > 0 && !diff->fresh)
        ration_rows(diff, canvas, allowance);
    make_slides(screen, out);
    for (int row = 0; row < canvas->rows; row++)
        draw_row(screen, canvas, row, out);
    if (screen->pending > 0 || diff->fresh)
        flush(screen, out);
    diff_finish(diff, canvas);
}
