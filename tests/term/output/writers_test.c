/* Through either writer, and on any kind of terminal, the same frames leave the same screens. */
#include "base/text.h"
#include "games/rulebook.h"
#include "gfx/props.h"
#include "support/offscreen.h"
#include "support/test.h"
#include "term/output/terminfo.h"
#include "term/output/vterm_screen.h"

#include <stdlib.h>
#include <sys/resource.h>

typedef struct {
    const char *entry;
    Filling filling;
} Kind;

static const Kind KINDS[] = {
    {"xterm-256color", FILLS_ALL},
    {"xterm-256color", FILLS_ERASED},
    {"screen-256color", FILLS_NONE},
    {"xterm", FILLS_ERASED},
    {"linux", FILLS_ALL},
    {"xterm-16color", FILLS_ERASED},
    {"xterm-direct", FILLS_ERASED},
    {"vt100", FILLS_ALL},
    {"vt220", FILLS_ALL},
    {"ansi", FILLS_NONE},
};

/* Only the commonest descriptions are on every machine. */
static VtermScreen open_kind(Kind kind, int columns, int rows, const CellShape *shape,
                             Writer writer)
{
    unsetenv("TMUX");
    setenv("TERM", kind.entry, 1);
    VtermScreen shown = vscreen_open(terminfo_choose(&(Error){0}), columns, rows, shape);
    emulator_set_filling(shown.emulator, terminfo_erases_to_paper() || kind.filling != FILLS_ERASED
                                             ? kind.filling
                                             : FILLS_NONE);
    shown.delivery.writer = writer;
    return shown;
}

/* Sends a frame, and returns a digest of the screen, which must show the canvas. */
static uint64_t expect_shown(VtermScreen *shown, const Canvas *canvas, int frame)
{
    uint64_t digest = 0;
    vscreen_show(shown, canvas, 0);
    for (int row = 0; row < canvas->rows; row++)
        for (int column = 0; column < canvas->columns; column++) {
            const PtyCell seen = vscreen_seen(shown, column, row),
                          wanted = vscreen_wanted(shown, canvas, column, row);
            if (!looks_equal(seen, wanted))
                ck_abort_msg("writer %d, frame %d, column %d, row %d: U+%04X in %x on %x, "
                             "for U+%04X in %x on %x",
                             shown->delivery.writer, frame, column, row, seen.character, seen.fg,
                             seen.bg, wanted.character, wanted.fg, wanted.bg);
            digest =
                ((digest * 31 + seen.character) * 31 + (uint64_t)seen.fg) * 31 + (uint64_t)seen.bg;
        }
    return digest;
}

enum { TICKS = 360, MOST_GAMES = 16 };
typedef struct {
    uint64_t at[MOST_GAMES][TICKS];
} Digests;

static void play_all_games(Kind kind, int columns, int rows, Writer writer, Digests *digests)
{
    VtermScreen shown = open_kind(kind, columns, rows, &SHAPE_HALF, writer);
    for (int game = 0; game < imin(rulebook_count(), MOST_GAMES); game++) {
        Offscreen *offscreen = offscreen_open(game_at(game), 5, 9);
        offscreen->caption.status = "宇宙の守り手";
        offscreen_resize(offscreen, columns, rows, &SHAPE_HALF);
        for (int tick = 0; tick < TICKS && offscreen_tick(offscreen); tick++) {
            shown.delivery.crowded = tick / 120 == 1;
            offscreen->app.detail = shown.delivery.crowded ? DETAIL_BARE : DETAIL_FULL;
            if (tick % 11 == 0)
                digests->at[game][tick] = expect_shown(&shown, offscreen_draw(offscreen), tick);
            else if (tick % 60 < 40)
                vscreen_show(&shown, offscreen_draw(offscreen), 0);
        }
        offscreen_close(offscreen);
    }
    vscreen_close(&shown);
}

TEST_EACH(every_game_looks_the_same_through_both_writers, COUNT(KINDS))
{
    static Digests by_curses, by_compact;
    const int columns = _i % 4 == 1 ? 121 : 80, rows = _i % 4 == 1 ? 37 : 23;
    play_all_games(KINDS[_i], columns, rows, WRITER_CURSES, &by_curses);
    play_all_games(KINDS[_i], columns, rows, WRITER_COMPACT, &by_compact);
    ck_assert_uint_ne(by_curses.at[0][0], by_curses.at[0][110]);
    ck_assert_mem_eq(&by_curses, &by_compact, sizeof by_curses);
}

/* A fleet that slides and drops, under scraps of all that is hard to draw. */
static void scribble(Canvas *canvas, Rng *rng, int shift, int fall)
{
    static const char *const TEXTS[] = {"得点a点", "名", "x y", "Zoe\u0308 ─", "か\u3099e\u0301"};
    canvas_clear(canvas);
    for (int y = 0; y < canvas->height; y += 3)
        for (int x = 4; x < canvas->width - 12; x += 3)
            canvas_fill(canvas, (Rect){x + shift, y + fall * canvas->cell_h, 2, 2},
                        INK(HUE_CYAN + y % 4, SHADE_BASE));
    for (int i = rng_below(rng, 16); i > 0; i--) {
        const int column = rng_below(rng, canvas->columns + 4) - 2;
        const int row = rng_below(rng, canvas->rows);
        const Ink ink = INK(1 + rng_below(rng, HUE_COUNT - 1), SHADE_MID);
        canvas_mark_urgent(canvas, (Rect){column * canvas->cell_w, row * canvas->cell_h, i, 1});
        const char *text = TEXTS[rng_below(rng, COUNT(TEXTS))];
        /* libvterm puts a mark in the wrong cell when its letter is in the last column. */
        const bool marked = strstr(text, "e\u0301") || strstr(text, "e\u0308");
        if (i % 3 == 2 || (marked && column + text_width(text) >= canvas->columns))
            canvas_fill(canvas,
                        (Rect){column * canvas->cell_w, row * canvas->cell_h, 1 + i, 1 + i % 4},
                        ink);
        else
            (i % 3 ? canvas_text : canvas_text_inverse)(canvas, column, row, ink, text);
    }
}

/* Not for the last kind, which wraps in the last column as the emulator cannot. */
TEST_EACH(hard_pictures_survive_any_change_of_writer_and_of_room, 2 * (COUNT(KINDS) - 1))
{
    static const CellShape *const SHAPES[] = {&SHAPE_SEXTANT, &SHAPE_ASCII, &SHAPE_CONSOLE};
    const CellShape *shape = _i % 2 ? SHAPES[_i / 2 % COUNT(SHAPES)] : &SHAPE_HALF;
    VtermScreen shown = open_kind(KINDS[_i / 2], 50, 18, shape, WRITER_COMPACT);
    Canvas canvas = {0};
    Rng rng = {(uint64_t)_i};
    canvas_resize(&canvas, 50, 18, shape->w, shape->h);
    for (int frame = 0; frame < 300; frame++) {
        if (frame % 10 == 0)
            shown.delivery.writer = rng_below(&rng, 3) ? WRITER_COMPACT : WRITER_CURSES;
        shown.delivery.crowded = frame % 14 < 7;
        scribble(&canvas, &rng, rng_below(&rng, 4), frame / 3 % 4);
        if (frame % 13 < 9)
            expect_shown(&shown, &canvas, frame);
        else
            vscreen_show(&shown, &canvas, 100);
    }
    canvas_free(&canvas);
    vscreen_close(&shown);
}

TEST_EACH(a_frame_larger_than_a_pipe_arrives_whole_though_no_file_may_grow, 6)
{
    Canvas canvas = {0};
    Rng rng = {4};
    struct rlimit before;
    VtermScreen shown = open_kind(KINDS[1 + _i / 2], 1000, 20, &SHAPE_HALF, (Writer)(_i % 2));
    canvas_resize(&canvas, 1000, 20, 1, 2);
    getrlimit(RLIMIT_FSIZE, &before);
    for (int frame = 0; frame < 3; frame++) {
        for (int pixel = 0; pixel < canvas.width * canvas.height; pixel += 1 + 4 * frame)
            canvas.pixels[pixel] = INK(1 + rng_below(&rng, HUE_COUNT - 1), SHADE_MID + frame % 2);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, before.rlim_max});
        vscreen_show(&shown, &canvas, 0);
        setrlimit(RLIMIT_FSIZE, &before);
        expect_shown(&shown, &canvas, frame);
    }
    canvas_free(&canvas);
    vscreen_close(&shown);
}

/* Rows that could be had by scrolling, on a terminal that has none of the guess's `bce`. */
TEST_EACH(an_unknown_terminal_is_never_trusted_to_fill_with_black, 2)
{
    VtermScreen shown =
        open_kind((Kind){"xterm-unheard-of", FILLS_NONE}, 50, 18, &SHAPE_HALF, (Writer)_i);
    Canvas canvas = {0};
    canvas_resize(&canvas, 50, 18, 1, 2);
    for (int frame = 0; frame < 8; frame++) {
        canvas_clear(&canvas);
        for (int row = 0; row < canvas.rows - frame; row++) {
            char text[51] = "";
            memset(text, 'A' + row + frame, frame < 6 ? 45 : 5);
            canvas_text(&canvas, 0, row, INK(HUE_RED, SHADE_MID), text);
        }
        expect_shown(&shown, &canvas, frame);
    }
    canvas_free(&canvas);
    vscreen_close(&shown);
}

static bool has_sent(const VtermScreen *shown, const char *text)
{
    return shown->out.size && memmem(shown->out.data, shown->out.size, text, strlen(text));
}

static void draw_dots(Canvas *canvas)
{
    canvas_resize(canvas, 80, 24, 1, 2);
    for (int x = 2; x < 70; x += 4)
        canvas_fill(canvas, (Rect){x, 4, 2, 3}, INK(HUE_PINK, SHADE_BASE));
}

TEST_EACH(solid_cells_are_painted_by_their_background_whenever_the_link_has_room, 2)
{
    VtermScreen shown = open_kind(KINDS[0], 80, 24, &SHAPE_HALF, (Writer)_i);
    Canvas canvas = {0};
    draw_dots(&canvas);
    shown.delivery.crowded = true;
    expect_shown(&shown, &canvas, 0);
    ck_assert(has_sent(&shown, "█") == (_i == WRITER_COMPACT));
    shown.delivery.crowded = false;
    expect_shown(&shown, &canvas, 1);
    ck_assert(!strstr(emulator_text(shown.emulator), "█"));
    canvas_free(&canvas);
    vscreen_close(&shown);
}

TEST_EACH(of_eight_colours_every_pair_can_be_on_the_screen_and_no_seam_is_black, 2)
{
    VtermScreen shown = open_kind((Kind){"linux"}, 80, 24, &SHAPE_HALF, (Writer)_i);
    Canvas canvas = {0};
    canvas_resize(&canvas, 80, 24, 1, 2);
    for (int upper = 0; upper < HUE_COUNT; upper++)
        for (int column = 0; column < HUE_COUNT * 3; column++) {
            const int lower = column / 3;
            canvas_pixel(&canvas, column, 2 * upper,
                         (Ink)(upper ? INK(upper, SHADE_MID + column % 3) : 0));
            canvas_pixel(&canvas, column, 2 * upper + 1, (Ink)(lower ? INK(lower, SHADE_MID) : 0));
        }
    expect_shown(&shown, &canvas, 0);
    const PtyCell bright_red = emulator_cell(shown.emulator, 3 * HUE_RED + 1, HUE_RED);
    ck_assert(bright_red.character == U'█' && bright_red.bold && bright_red.bg == bright_red.fg);
    canvas_free(&canvas);
    vscreen_close(&shown);
}

TEST_EACH(a_large_frame_is_shown_at_once_and_a_still_picture_costs_nothing, 2)
{
    VtermScreen shown = open_kind(KINDS[0], 80, 24, &SHAPE_HALF, (Writer)_i);
    Canvas canvas = {0};
    Rng rng = {1};
    canvas_resize(&canvas, 80, 24, 1, 2);
    scribble(&canvas, &rng, 0, 0);
    const size_t size = vscreen_show(&shown, &canvas, 0);
    ck_assert_mem_eq(shown.out.data, "\033[?2026h", 8);
    ck_assert_mem_eq(shown.out.data + size - 8, "\033[?2026l", 8);
    ck_assert_uint_eq(vscreen_show(&shown, &canvas, 0), 0);
    canvas_free(&canvas);
    vscreen_close(&shown);
}

TEST_EACH(a_name_is_drawn_with_its_marks, 2)
{
    VtermScreen shown = open_kind(KINDS[0], 80, 24, &SHAPE_HALF, (Writer)_i);
    Canvas canvas = {0};
    canvas_resize(&canvas, 80, 24, 1, 2);
    ck_assert_int_eq(canvas_text(&canvas, 0, 0, INK_TEXT, "Vie\u0323\u0302t น้ำ か\u3099!"), 11);
    vscreen_show(&shown, &canvas, 0);
    ck_assert(strstr(emulator_text(shown.emulator), "Vie\u0323\u0302t น้ำ か\u3099!"));
    canvas_free(&canvas);
    vscreen_close(&shown);
}

TEST_EACH(the_cursor_that_was_saved_for_the_shell_is_left_alone, 2)
{
    VtermScreen shown = open_kind(KINDS[0], 80, 24, &SHAPE_HALF, (Writer)_i);
    Offscreen *offscreen = offscreen_open(game_at(0), 1, 9);
    offscreen_resize(offscreen, 80, 24, &SHAPE_HALF);
    emulator_feed(shown.emulator, "$ \033[?1049h", 10);
    for (int frame = 0; frame < 60 && offscreen_tick(offscreen); frame++)
        vscreen_show(&shown, offscreen_draw(offscreen), 0);
    emulator_feed(shown.emulator, "\033[?1049lls", 10);
    ck_assert_mem_eq(emulator_text(shown.emulator), "$ ls\n", 5);
    offscreen_close(offscreen);
    vscreen_close(&shown);
}

TEST_EACH(without_utf8_only_ascii_is_sent, 2)
{
    VtermScreen shown = open_kind(KINDS[0], 80, 24, &SHAPE_ASCII, (Writer)_i);
    shown.style.utf8 = false;
    Offscreen *offscreen = offscreen_open(game_at(0), 1, 5);
    offscreen->caption.status = "名前e\u0301";
    offscreen_resize(offscreen, 80, 24, &SHAPE_ASCII);
    for (int frame = 0; frame < 400 && offscreen_tick(offscreen); frame++)
        for (size_t i = vscreen_show(&shown, offscreen_draw(offscreen), 0); i-- > 0;)
            if (shown.out.data[i] & 0x80)
                ck_abort_msg("frame %d has a byte above 127", frame);
    ck_assert(strstr(emulator_text(shown.emulator), "????e"));
    offscreen_close(offscreen);
    vscreen_close(&shown);
}
