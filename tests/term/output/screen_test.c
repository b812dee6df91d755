/* Whatever is skipped, trimmed or slid on the way, a terminal must end up showing the canvas. */
#include "games/rulebook.h"
#include "gfx/palette.h"
#include "gfx/props.h"
#include "support/offscreen.h"
#include "support/test.h"
#include "term/output/vterm_screen.h"

#include <stdlib.h>
#include <sys/resource.h>

static size_t show(VtermScreen *shown, const Canvas *canvas)
{
    return vscreen_show(shown, canvas, 0);
}

static void expect_shown(VtermScreen *shown, const Canvas *canvas, int frame)
{
    show(shown, canvas);
    for (int row = 0; row < canvas->rows; row++)
        for (int column = 0; column < canvas->columns; column++) {
            if (vscreen_agrees(shown, canvas, column, row))
                continue;
            const Cell cell = vscreen_wanted(shown, canvas, column, row);
            const PtyCell seen = emulator_cell(shown->emulator, column, row);
            ck_abort_msg("frame %d, column %d, row %d: U+%04X in %d on %d, for U+%04X in %d on %d",
                         frame, column, row, seen.character, seen.fg, seen.bg, cell.character,
                         palette_256(PALETTE_NEON, cell.ink),
                         palette_256(PALETTE_NEON, cell.paper));
        }
}

static const char *const ENTRIES[] = {"xterm-256color", "screen-256color", "xterm",
                                      "linux",          "vt100",           "ansi"};

TEST_EACH(every_frame_of_every_game_arrives_as_drawn, COUNT(ENTRIES))
{
    const int columns = _i % 2 ? 121 : 80, rows = _i % 2 ? 37 : 24;
    VtermScreen shown = vscreen_open(ENTRIES[_i], columns, rows, &SHAPE_HALF);
    for (int game = 0; game < rulebook_count(); game++) {
        Offscreen *offscreen = offscreen_open(game_at(game), 5, 9);
        offscreen->caption.status = "宇宙の守り手";
        offscreen_resize(offscreen, columns, rows, &SHAPE_HALF);
        for (int frame = 0; frame < 600 && offscreen_tick(offscreen); frame++)
            if (frame % 100 < 50 || frame % 7 == 0) {
                offscreen->app.detail = frame < 300 ? DETAIL_FULL : DETAIL_BARE;
                expect_shown(&shown, offscreen_draw(offscreen), frame);
            }
        offscreen_close(offscreen);
    }
    vscreen_close(&shown);
}

static void scribble(Canvas *canvas, Rng *rng, int shift, int fall)
{
    canvas_clear(canvas);
    for (int y = 0; y < canvas->height; y += 3)
        for (int x = 4; x < canvas->width - 12; x += 3)
            canvas_fill(canvas, (Rect){x + shift, y + fall * canvas->cell_h, 2, 2},
                        INK(HUE_CYAN + y % 4, SHADE_BASE));
    for (int i = 0; i < 12; i++) {
        const int column = rng_below(rng, canvas->columns + 4) - 2;
        const int row = rng_below(rng, canvas->rows);
        const Ink ink = INK(1 + rng_below(rng, HUE_COUNT - 1), SHADE_MID);
        if (i % 3 == 0)
            canvas_text(canvas, column, row, ink, "得点a点");
        else if (i % 3 == 1)
            canvas_text_inverse(canvas, column, row, ink, i % 2 ? "x y" : "名");
        else
            prop_threat(&(Scene){canvas},
                        (Rect){column * canvas->cell_w, row * canvas->cell_h, 1, 1}, ink);
    }
}

TEST_EACH(wide_characters_survive_being_covered_cut_and_slid_past, 6)
{
    const CellShape *const shape =
        (const CellShape *[]){&SHAPE_HALF, &SHAPE_SEXTANT, &SHAPE_ASCII}[_i % 3];
    VtermScreen shown = vscreen_open(ENTRIES[_i / 3], 50, 18, shape);
    Canvas canvas = {0};
    Rng rng = {(uint64_t)_i};
    canvas_resize(&canvas, 50, 18, shape->w, shape->h);
    for (int frame = 0; frame < 400; frame++) {
        scribble(&canvas, &rng, rng_below(&rng, 4), frame / 3 % 4);
        if (frame % 20 < 15)
            expect_shown(&shown, &canvas, frame);
        else
            vscreen_show(&shown, &canvas, 100);
    }
    canvas_free(&canvas);
    vscreen_close(&shown);
}

/* Rows that are filled at both ends are not made unique, so curses scrolls these if it can. */
TEST_EACH(a_row_that_scrolls_in_is_black, COUNT(ENTRIES))
{
    VtermScreen shown = vscreen_open(ENTRIES[_i], 50, 18, &SHAPE_HALF);
    Canvas canvas = {0};
    canvas_resize(&canvas, 50, 18, 1, 2);
    for (int frame = 0; frame < 8; frame++) {
        canvas_clear(&canvas);
        for (int row = 0; row < canvas.rows; row++) {
            char text[51] = "";
            memset(text, 'A' + row + frame, row < canvas.rows - 1 ? 50 : 45);
            canvas_text_inverse(&canvas, 0, row, INK(HUE_RED, SHADE_MID), text);
        }
        expect_shown(&shown, &canvas, frame);
    }
    canvas_free(&canvas);
    vscreen_close(&shown);
}

TEST_EACH(a_frame_larger_than_the_spool_arrives_whole_though_no_file_may_grow, COUNT(ENTRIES))
{
    Canvas canvas = {0};
    Rng rng = {4};
    struct rlimit before;
    VtermScreen shown = vscreen_open(ENTRIES[_i], 300, 100, &SHAPE_HALF);
    canvas_resize(&canvas, 300, 100, 1, 2);
    getrlimit(RLIMIT_FSIZE, &before);
    for (int frame = 0; frame < 4; frame++) {
        for (int pixel = 0; pixel < canvas.width * canvas.height; pixel += 1 + 4 * frame)
            canvas.pixels[pixel] = INK(1 + rng_below(&rng, HUE_COUNT - 1), SHADE_MID + frame % 2);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, before.rlim_max});
        show(&shown, &canvas);
        setrlimit(RLIMIT_FSIZE, &before);
        expect_shown(&shown, &canvas, frame);
    }
    canvas_free(&canvas);
    vscreen_close(&shown);
}

TEST(a_still_picture_costs_nothing_and_a_sliding_one_little)
{
    VtermScreen shown = vscreen_open("xterm-256color", 80, 24, &SHAPE_HALF);
    Canvas canvas = {0};
    canvas_resize(&canvas, 80, 24, 1, 2);
    size_t sizes[3];
    for (int frame = 0; frame < COUNT(sizes); frame++) {
        canvas_clear(&canvas);
        for (int alien = 0; alien < 10; alien++)
            canvas_fill(&canvas, (Rect){10 + 4 * alien + frame / 2, 4, 2, 2},
                        INK(HUE_PINK, SHADE_BASE));
        canvas_text(&canvas, 70, 2, INK_TEXT, "SCORE");
        sizes[frame] = show(&shown, &canvas);
    }
    ck_assert_uint_eq(sizes[1], 0);
    ck_assert_uint_le(sizes[2], 50);
    canvas_free(&canvas);
    vscreen_close(&shown);
}

TEST_EACH(a_fleet_drops_and_turns_for_few_bytes_beside_a_panel_that_stays, 2)
{
    VtermScreen shown = vscreen_open(ENTRIES[_i], 80, 24, &SHAPE_HALF);
    Canvas canvas = {0};
    canvas_resize(&canvas, 80, 24, 1, 2);
    size_t sizes[2];
    for (int frame = 0; frame < COUNT(sizes); frame++) {
        canvas_clear(&canvas);
        for (int alien = 0; alien < 75; alien++)
            canvas_fill(&canvas,
                        (Rect){4 + alien % 15 * 4 - frame, 4 + alien / 15 * 4 + 2 * frame, 3, 3},
                        INK(HUE_CYAN + alien / 15, SHADE_BASE));
        canvas_text(&canvas, 70, 6, INK_TEXT, "SCORE");
        expect_shown(&shown, &canvas, frame);
        sizes[frame] = shown.out.size;
    }
    ck_assert_uint_le(sizes[1], sizes[0] / 6);
    canvas_free(&canvas);
    vscreen_close(&shown);
}

TEST(the_cursor_that_was_saved_for_the_shell_is_left_alone)
{
    VtermScreen shown = vscreen_open("xterm-256color", 80, 24, &SHAPE_HALF);
    Offscreen *offscreen = offscreen_open(game_at(0), 1, 9);
    offscreen_resize(offscreen, 80, 24, &SHAPE_HALF);
    emulator_feed(shown.emulator, "$ \033[?1049h", 10);
    for (int frame = 0; frame < 60 && offscreen_tick(offscreen); frame++)
        show(&shown, offscreen_draw(offscreen));
    emulator_feed(shown.emulator, "\033[?1049lls", 10);
    ck_assert_mem_eq(emulator_text(shown.emulator), "$ ls\n", 5);
    offscreen_close(offscreen);
    vscreen_close(&shown);
}

TEST(without_utf8_only_ascii_is_sent)
{
    VtermScreen shown = vscreen_open("xterm-256color", 80, 24, &SHAPE_ASCII);
    shown.style.utf8 = false;
    Offscreen *offscreen = offscreen_open(game_at(0), 1, 5);
    offscreen->caption.status = "名前";
    offscreen_resize(offscreen, 80, 24, &SHAPE_ASCII);
    for (int frame = 0; frame < 400 && offscreen_tick(offscreen); frame++)
        for (size_t i = show(&shown, offscreen_draw(offscreen)); i-- > 0;)
            if (shown.out.data[i] & 0x80)
                ck_abort_msg("frame %d has a byte above 127", frame);
    ck_assert(strstr(emulator_text(shown.emulator), "????"));
    offscreen_close(offscreen);
    vscreen_close(&shown);
}
