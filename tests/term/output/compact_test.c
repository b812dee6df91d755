/* What the compact writer saves, and what it may leave for later. Every clock here is simulated. */
#include "games/rulebook.h"
#include "gfx/props.h"
#include "support/offscreen.h"
#include "support/test.h"
#include "term/output/vterm_screen.h"

enum { COLUMNS = 80, ROWS = 24, CELLS = COLUMNS * ROWS, TINY_ALLOWANCE = 60 };

static int wrong_cells(const VtermScreen *shown, const Canvas *canvas, const bool *among)
{
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        count += (!among || among[cell]) &&
                 !vscreen_agrees(shown, canvas, cell % COLUMNS, cell / COLUMNS);
    return count;
}

TEST(a_fleet_slides_for_few_bytes)
{
    VtermScreen shown = vscreen_open("xterm-256color", COLUMNS, ROWS, &SHAPE_HALF);
    Canvas canvas = {0};
    canvas_resize(&canvas, COLUMNS, ROWS, 1, 2);
    for (int frame = 0; frame < 2; frame++) {
        canvas_clear(&canvas);
        for (int alien = 0; alien < 10; alien++)
            canvas_fill(&canvas, (Rect){10 + 4 * alien + frame, 4, 2, 2},
                        INK(HUE_PINK, SHADE_BASE));
        canvas_text(&canvas, 70, 2, INK_TEXT, "SCORE");
        vscreen_show(&shown, &canvas, 0);
    }
    ck_assert_int_eq(wrong_cells(&shown, &canvas, NULL), 0);
    ck_assert_uint_le(shown.out.size, 50);
    canvas_free(&canvas);
    vscreen_close(&shown);
}

TEST_EACH(a_fleet_drops_and_turns_for_few_bytes_beside_a_panel_that_stays, 2)
{
    VtermScreen shown =
        vscreen_open(_i ? "screen-256color" : "xterm-256color", COLUMNS, ROWS, &SHAPE_HALF);
    Canvas canvas = {0};
    canvas_resize(&canvas, COLUMNS, ROWS, 1, 2);
    size_t sizes[2];
    shown.delivery.crowded = true;
    for (int frame = 0; frame < COUNT(sizes); frame++) {
        canvas_clear(&canvas);
        for (int alien = 0; alien < 75; alien++)
            canvas_fill(&canvas,
                        (Rect){4 + alien % 15 * 4 - frame, 4 + alien / 15 * 4 + 2 * frame, 3, 3},
                        INK(HUE_CYAN + alien / 15, SHADE_BASE));
        canvas_text(&canvas, 70, 6, INK_TEXT, "SCORE");
        sizes[frame] = vscreen_show(&shown, &canvas, 0);
        ck_assert_int_eq(wrong_cells(&shown, &canvas, NULL), 0);
    }
    ck_assert_uint_le(sizes[1], sizes[0] / 6);
    canvas_free(&canvas);
    vscreen_close(&shown);
}

TEST(the_blanks_beside_a_block_that_goes_are_wiped_of_its_spill)
{
    VtermScreen shown = vscreen_open("xterm-256color", COLUMNS, ROWS, &SHAPE_HALF);
    Canvas canvas = {0};
    canvas_resize(&canvas, COLUMNS, ROWS, 1, 2);
    canvas_pixel(&canvas, 10, 4, INK(HUE_PINK, SHADE_BASE));
    vscreen_show(&shown, &canvas, 0);
    static const char SPILL[] = "\0337\033[3;10H|\033[3;12H|\0338";
    emulator_feed(shown.emulator, SPILL, strlen(SPILL));
    canvas_clear(&canvas);
    vscreen_show(&shown, &canvas, 0);
    ck_assert_int_eq(wrong_cells(&shown, &canvas, NULL), 0);
    canvas_free(&canvas);
    vscreen_close(&shown);
}

TEST_EACH(what_is_urgent_goes_at_once_and_no_row_is_a_tenth_of_a_second_behind, rulebook_count())
{
    VtermScreen shown = vscreen_open("xterm-256color", COLUMNS, ROWS, &SHAPE_HALF);
    Offscreen *offscreen = offscreen_open_busy(game_at(_i), 8, 14);
    offscreen_resize(offscreen, COLUMNS, ROWS, &SHAPE_HALF);
    const Canvas *canvas = &offscreen->app.canvas;
    bool was_urgent[CELLS] = {0};
    double right_at[ROWS] = {0};
    int parted = 0, with_urgent = 0;
    for (int tick = 0; tick < 600 && offscreen_tick(offscreen); tick++) {
        if (tick % 2)
            continue;
        const double now = shown.delivery.now = (double)tick / game_at(_i)->rules->hz;
        vscreen_show(&shown, offscreen_draw(offscreen), TINY_ALLOWANCE);
        ck_assert_int_eq(wrong_cells(&shown, canvas, canvas->urgent), 0);
        ck_assert_int_eq(wrong_cells(&shown, canvas, was_urgent), 0);
        memcpy(was_urgent, canvas->urgent, sizeof was_urgent);
        with_urgent += memchr(was_urgent, true, CELLS) != NULL;
        for (int row = 0; row < ROWS; row++) {
            int column = 0;
            while (column < COLUMNS && vscreen_agrees(&shown, canvas, column, row))
                column++;
            parted += column < COLUMNS;
            right_at[row] = column < COLUMNS ? right_at[row] : now;
            if (now - right_at[row] > 0.1)
                ck_abort_msg("at tick %d, row %d is %.3f s behind", tick, row, now - right_at[row]);
        }
    }
    ck_assert_int_gt(parted, 0);
    ck_assert_int_gt(with_urgent, 150);
    vscreen_show(&shown, canvas, 0);
    ck_assert_int_eq(wrong_cells(&shown, canvas, NULL), 0);
    offscreen_close(offscreen);
    vscreen_close(&shown);
}

TEST(dear_rows_take_turns_from_the_bottom_even_if_all_keep_changing)
{
    VtermScreen shown = vscreen_open("xterm-256color", COLUMNS, ROWS, &SHAPE_HALF);
    Canvas canvas = {0};
    canvas_resize(&canvas, COLUMNS, ROWS, 1, 2);
    vscreen_show(&shown, &canvas, 0);
    for (int frame = 0; frame < 10; frame++) {
        for (int row = 4; row < 14; row++)
            canvas_fill(&canvas, (Rect){5, 2 * row, 60, 1}, INK(HUE_CYAN + frame % 8, SHADE_BASE));
        shown.delivery.now += 1.0 / 60;
        ck_assert_uint_le(vscreen_show(&shown, &canvas, 350), 450);
        for (int row = 4; row < 14; row++)
            ck_assert(vscreen_agrees(&shown, &canvas, 30, row) == ((13 - row) / 2 == frame % 5));
    }
    canvas_free(&canvas);
    vscreen_close(&shown);
}
