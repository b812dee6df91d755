#include "term/output/screen.h"

#include "term/output/drop.h"
#include "term/output/lean.h"
#include "term/output/ration.h"
#include "term/output/shift.h"
#include "term/output/spool.h"
#include "term/output/terminfo.h"

#include <stdlib.h>

/* The most that curses sends for a cell, and the most cells that it rewrites rather than jump. */
enum { CELL_BYTES = 64, LONGEST_GAP = 12 };

struct Screen {
    SCREEN *curses;
    Spool spool;
    size_t pending; /* at most so many bytes will come of what curses has been given */
    bool *due;      /* for each cell, whether it has been given */
    Trim trim;
    bool lean, can_drop, fills_with_paper, forgotten;
    Pens pens;
    Diff diff; /* what it calls shown is what curses holds */
};

Screen *screen_open(const char *terminfo_name, Error *error)
{
    Screen *screen = xcalloc(1, sizeof *screen);
    const bool spooling = spool_open(&screen->spool);
    if (spooling && terminfo_open(terminfo_name))
        screen->curses = lean_newterm(terminfo_name, screen->spool.inlet, &screen->lean);
    if (!screen->curses) {
        error_errno(error, "curses");
        terminfo_close();
        if (spooling)
            spool_close(&screen->spool);
        free(screen);
        return NULL;
    }
    screen->diff.pens = &screen->pens;
    screen->diff.can_slide = screen->lean && terminfo_has("dch") && terminfo_has("ich");
    screen->diff.marks_rows = !screen->lean;
    screen->can_drop = screen->diff.can_slide && terminfo_has("dl") && terminfo_has("il");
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
    terminfo_close();
    spool_close(&screen->spool);
    free(screen->due);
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

/* Straight onto one of curses' screens: a window of our own would be one more copy. */
static void put(Screen *screen, WINDOW *window, int column, int row, Cell cell)
{
    screen->due[row * screen->diff.last.columns + column] = true;
    pens_put(&screen->pens, window, column, row, cell);
}

static bool is_block(Cell cell)
{
    return cell.character == U'█' || cell.character == U'▀' || cell.character == U'▄';
}

/* A half block that becomes another is a shot on its way, and is wiped when it leaves the cell. */
static bool leaves_spill(Cell before, Cell after)
{
    return before.character == U'█' ? after.character != U'█'
                                    : is_block(before) && !is_block(after);
}

/*
 * In some fonts a block spills into the blanks beside it, where xterm leaves it when the block
 * goes. This makes curses send such a cell again.
 */
static void wipe_spill(Screen *screen, int column, int row)
{
    const Diff *diff = &screen->diff;
    const uint32_t character =
        column >= 0 && column < diff->last.columns ? diff->rows[row].shown[column].character : 0;
    if (character != ' ')
        return;
    put(screen, curscr, column, row, (Cell){CHARACTER_UNKNOWN});
}

/* Adds curses' output for all that it has been given. */
static void flush(Screen *screen, Bytes *out)
{
    screen->pending = 0;
    doupdate();
    const Bytes *text = spool_take(&screen->spool);
    trim_copy(&screen->trim, out, text->data, text->size, screen->due);
    memset(screen->due, 0, (size_t)screen->diff.last.columns * (size_t)screen->diff.last.rows);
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
        if (leaves_spill(line->shown[column], cell)) {
            if (done < column - 1)
                wipe_spill(screen, column - 1, row);
            wipe_spill(screen, column + 1, row);
        }
        done = column;
        line->shown[column] = cell;
        put(screen, newscr, column, row, cell);
    }
}

static void start_afresh(Screen *screen, const Canvas *canvas, Style style, Bytes *out)
{
    screen->forgotten = false;
    pens_use(&screen->pens, style.palette);
    screen->trim =
        trim_start(screen->pens.black_by_default ? pens_colour(&screen->pens, INK_NONE) : -1,
                   (Cursor){screen->lean ? canvas->columns : 0, terminfo_feeds_down()});
    /* Unless clearing leaves black, every cell has to be painted. */
    const bool clears = screen->pens.black_by_default || !screen->pens.colours;
    diff_start(&screen->diff, canvas, style, (Cell){clears ? ' ' : CHARACTER_UNKNOWN});
    free(screen->due);
    screen->due = xcalloc((size_t)canvas->columns * (size_t)canvas->rows, sizeof(bool));

    resize_term(canvas->rows, canvas->columns);
    werase(newscr);
    leaveok(newscr, TRUE);
    clearok(curscr, TRUE);
    /* curses believes that it left the colours at their defaults. */
    trim_copy(&screen->trim, out, "\033[m", terminfo_is_ansi() ? 3 : 0, NULL);
}

void screen_draw(Screen *screen, const Canvas *canvas, Style style, size_t allowance, Bytes *out)
{
    Diff *diff = &screen->diff;
    if (screen->forgotten || !diff_fits(diff, canvas, style))
        start_afresh(screen, canvas, style, out);
    diff_find(diff, canvas);
    const Shifter shifter = {diff, &screen->pens, &screen->trim, screen->fills_with_paper, out};
    const Drop drop = screen->can_drop && !diff->fresh ? drop_find(diff) : (Drop){0};
    if (drop.by)
        shift_down(&shifter, canvas, drop);
    if (allowance > 0 && !diff->fresh)
        ration_rows(diff, canvas, allowance);
    shift_sideways(&shifter);
    for (int row = 0; row < canvas->rows; row++)
        draw_row(screen, canvas, row, out);
    if (screen->pending > 0 || diff->fresh)
        flush(screen, out);
    diff_finish(diff, canvas);
}

Writer screen_writer(const Screen *screen, Writer wanted)
{
    return screen->lean ? wanted : WRITER_CURSES;
}

void screen_write(Screen *screen, const Canvas *canvas, Style style, Delivery delivery, Bytes *out)
{
    screen_draw(screen, canvas, style, delivery.allowance, out);
}
