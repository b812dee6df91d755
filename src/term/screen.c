#include "term/screen.h"

#include "term/pens.h"
#include "term/slide.h"
#include "term/spool.h"
#include "term/terminfo.h"
#include "term/trim.h"

#include <stdlib.h>

enum { CHUNK = 4, WORTH_SLIDING = 4 };

/* The most that curses sends for a cell, and the most cells that it rewrites rather than jump. */
enum { CELL_BYTES = 64, LONGEST_GAP = 12 };

/* No canvas has this character, so a cell that curses believes to hold it is always redrawn. */
enum { UNKNOWN = 0xFFFD0 };

typedef struct {
    int column, row;
} Place;

struct Screen {
    SCREEN *curses;
    Spool spool;
    size_t pending;            /* at most so many bytes will come of what curses has been given */
    Place cursor, next_cursor; /* it rests after the last cell written, which takes no move */
    Trim trim;
    bool can_slide, fills_with_paper;
    bool fresh, sliding, opens_blank; /* of the frame in hand */

    Style style;
    Pens pens;
    Canvas last;
    Cell *shown;  /* what curses holds, for every row */
    Cell *wanted; /* for the row in hand */
};

/* The columns of a row in which something changed, and how many did. */
typedef struct {
    int first, last, count;
} Damage;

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
    screen->can_slide =
        terminfo_is_ansi() && terminfo_has("dch") && terminfo_has("ich") && terminfo_has("hpa");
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
    canvas_free(&screen->last);
    free(screen->shown);
    free(screen->wanted);
    free(screen);
}

int screen_colours(const Screen *screen)
{
    return screen->pens.colours;
}

void screen_forget(Screen *screen)
{
    screen->fresh = true;
}

static Cell compose(const Screen *screen, const Canvas *canvas, int column, int row)
{
    const Pens *pens = &screen->pens;
    Cell cell = pens_simplify(
        pens, cell_compose(screen->style.shape, canvas, column, row, pens_faintest(pens)));
    if (!screen->style.utf8 && (cell.character > '~' || cell.character == GLYPH_TAIL))
        cell.character = '?';
    /*
     * curses scrolls when it finds a row's characters on another row, as it does for any climbing
     * shot, and then has to repaint whole rows. A hidden character makes each row unique.
     */
    const bool at_edge = column == 0 || (column == canvas->columns - 1 && row < canvas->rows - 1);
    if (at_edge && cell.character == ' ')
        cell.character = TRIM_HIDDEN + (uint32_t)row;
    return cell;
}

static inline bool span_differs(const Canvas *a, const Canvas *b, int row, int column, int count,
                                int cell_w)
{
    const int cell = row * a->columns + column;
    if (memcmp(&a->glyphs[cell], &b->glyphs[cell], (size_t)count * sizeof(Glyph)) != 0)
        return true;
    for (int y = row * a->cell_h; y < (row + 1) * a->cell_h; y++) {
        const int pixel = y * a->width + column * cell_w;
        if (memcmp(&a->pixels[pixel], &b->pixels[pixel], (size_t)count * (size_t)cell_w) != 0)
            return true;
    }
    return false;
}

/* With sizes that it knows, the compiler compares words in place of calling memcmp. */
static bool chunk_differs(const Canvas *a, const Canvas *b, int row, int column)
{
    if (column + CHUNK > a->columns)
        return span_differs(a, b, row, column, a->columns - column, a->cell_w);
    return a->cell_w == 1 ? span_differs(a, b, row, column, CHUNK, 1)
                          : span_differs(a, b, row, column, CHUNK, 2);
}

/* Fills `wanted`, composing only round the places where the canvas differs from the last. */
static Damage find_damage(Screen *screen, const Canvas *canvas, int row)
{
    const int columns = canvas->columns;
    const Cell *shown = &screen->shown[row * columns];
    Damage damage = {columns, -1, 0};
    memcpy(screen->wanted, shown, (size_t)columns * sizeof(Cell));
    for (int start = 0, column = 0; start < columns; start += CHUNK) {
        if (!screen->fresh && !chunk_differs(canvas, &screen->last, row, start))
            continue;
        /* One more on each side, for the other half of a wide character. */
        for (column = imax(column, start - 1); column <= imin(start + CHUNK, columns - 1);
             column++) {
            screen->wanted[column] = compose(screen, canvas, column, row);
            if (!cell_equal(screen->wanted[column], shown[column]))
                damage = (Damage){imin(damage.first, column), column, damage.count + 1};
        }
    }
    return damage;
}

/* Slides the terminal's row, and tells curses, both as what it shows and as what it should. */
static void slide_row(Screen *screen, Slide slide, int row, Bytes *out)
{
    if (!screen->sliding) {
        /* The cells that open up take the current background, on the terminals that do that. */
        screen->opens_blank =
            screen->pens.colours &&
            trim_force_paper(&screen->trim, out, pens_colour(&screen->pens, INK_NONE)) &&
            screen->fills_with_paper;
        screen->sliding = true;
    }
    const Cell gap = {screen->opens_blank ? ' ' : UNKNOWN};
    const cchar_t character = pens_character(&screen->pens, gap);
    slide_write(slide, row, out);
    slide_apply(slide, &screen->shown[row * screen->last.columns], gap);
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

/* Makes curses send a cell again. */
static void distrust(Screen *screen, int column, int row)
{
    const cchar_t unknown = pens_character(&screen->pens, (Cell){UNKNOWN});
    mvwadd_wchnstr(curscr, row, column, &unknown, 1);
}

/* In some fonts a block spills into the next cell, where xterm leaves it when the block goes. */
static void wipe_spill(Screen *screen, int column, int row, const Cell *shown)
{
    const Cell gone = shown[column], next = shown[column + 1];
    const bool was_block =
        gone.character == U'█' || gone.character == U'▀' || gone.character == U'▄';
    if (was_block && screen->wanted[column].character != U'█' &&
        (next.character == ' ' || next.character == U'░'))
        distrust(screen, column + 1, row);
}

/*
 * Adds curses' output for all that it has been given. After slides the cursor first goes back to
 * where curses left it; saving it instead would, in some terminals, lose the shell's.
 */
static void flush(Screen *screen, Bytes *out)
{
    if (screen->sliding)
        terminfo_add_with(out, "cup", screen->cursor.row, screen->cursor.column);
    screen->sliding = false;
    screen->pending = 0;
    screen->cursor = screen->next_cursor;
    move(screen->cursor.row, screen->cursor.column);
    refresh();
    const Bytes *text = spool_take(&screen->spool);
    trim_copy(&screen->trim, out, text->data, text->size);
}

/* True if anything changed. */
static bool draw_row(Screen *screen, const Canvas *canvas, int row, Bytes *out)
{
    Cell *shown = &screen->shown[row * canvas->columns];
    Damage damage = find_damage(screen, canvas, row);
    /* One more column, so that a slide takes a block's spill along. */
    damage.last = imin(damage.last + 1, canvas->columns - 1);
    if (screen->can_slide && !screen->fresh && damage.count >= WORTH_SLIDING) {
        const Slide slide = slide_find(shown, screen->wanted, imax(damage.first, 1),
                                       imin(damage.last, canvas->columns - 2));
        if (slide.by)
            slide_row(screen, slide, row, out);
    }
    for (int column = damage.first, done = column - 2; column <= damage.last; column++) {
        if (cell_equal(screen->wanted[column], shown[column]))
            continue;
        /* Only half of the pipe is counted on: writes of odd sizes leave room unused. */
        if (screen->pending > screen->spool.capacity / 2)
            flush(screen, out);
        screen->pending += (size_t)imin(column - done, LONGEST_GAP) * CELL_BYTES;
        done = column;
        screen->next_cursor = (Place){imin(column + 1, canvas->columns - 1), row};
        if (column + 1 < canvas->columns)
            wipe_spill(screen, column, row, shown);
        shown[column] = screen->wanted[column];
        const cchar_t character = pens_character(&screen->pens, shown[column]);
        if (shown[column].character != GLYPH_TAIL)
            mvadd_wchnstr(row, column, &character, 1);
    }
    return damage.count > 0;
}

static void start_afresh(Screen *screen, const Canvas *canvas, Style style)
{
    const size_t columns = (size_t)canvas->columns, cells = columns * (size_t)canvas->rows;
    screen->fresh = true;
    screen->style = style;
    screen->next_cursor = (Place){0};
    pens_use(&screen->pens, style.palette);
    screen->trim =
        trim_start(screen->pens.black_by_default ? pens_colour(&screen->pens, INK_NONE) : -1);
    canvas_resize(&screen->last, canvas->columns, canvas->rows, canvas->cell_w, canvas->cell_h);
    screen->wanted = xrealloc(screen->wanted, columns, sizeof(Cell));
    screen->shown = xrealloc(screen->shown, cells, sizeof(Cell));
    /* Unless clearing leaves black, every cell has to be painted. */
    const bool clears = screen->pens.black_by_default || !screen->pens.colours;
    for (size_t i = 0; i < cells; i++)
        screen->shown[i] = (Cell){clears ? ' ' : UNKNOWN};

    resize_term(canvas->rows, canvas->columns);
    erase();
    clearok(curscr, TRUE);
}

void screen_draw(Screen *screen, const Canvas *canvas, Style style, Bytes *out)
{
    Canvas *last = &screen->last;
    if (screen->fresh || canvas->columns != last->columns || canvas->rows != last->rows ||
        style.shape != screen->style.shape || style.palette != screen->style.palette ||
        style.utf8 != screen->style.utf8) {
        start_afresh(screen, canvas, style);
        /* curses believes that it left the colours at their defaults. */
        trim_copy(&screen->trim, out, "\033[m", terminfo_is_ansi() ? 3 : 0);
    }

    bool changed = false;
    for (int row = 0; row < canvas->rows; row++)
        if (screen->fresh || span_differs(canvas, last, row, 0, canvas->columns, canvas->cell_w))
            changed |= draw_row(screen, canvas, row, out);
    memcpy(last->pixels, canvas->pixels, (size_t)last->width * (size_t)last->height);
    memcpy(last->glyphs, canvas->glyphs, (size_t)(last->columns * last->rows) * sizeof(Glyph));
    if (changed || screen->fresh)
        flush(screen, out);
    screen->fresh = false;
}
