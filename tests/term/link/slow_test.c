/* What a player gets when the link has no room for whole frames. Every clock here is simulated. */
#include "games/rulebook.h"
#include "support/offscreen.h"
#include "support/test.h"
#include "term/link/remote.h"
#include "term/output/vterm_screen.h"

enum { TINY_ALLOWANCE = 60 };

static int wrong_cells(const VtermScreen *shown, const Canvas *canvas, const bool *among)
{
    int count = 0;
    for (int cell = 0; cell < canvas->columns * canvas->rows; cell++)
        count += (!among || among[cell]) &&
                 !vscreen_agrees(shown, canvas, cell % canvas->columns, cell / canvas->columns);
    return count;
}

static int urgent_cells(const Canvas *canvas)
{
    int count = 0;
    for (int cell = 0; cell < canvas->columns * canvas->rows; cell++)
        count += canvas->urgent[cell];
    return count;
}

TEST_EACH(what_is_urgent_comes_and_goes_at_once_and_the_rest_catches_up, rulebook_count())
{
    VtermScreen shown = vscreen_open("xterm-256color", 80, 24, &SHAPE_HALF);
    Offscreen *offscreen = offscreen_open_busy(game_at(_i), 8, 14);
    offscreen_resize(offscreen, 80, 24, &SHAPE_HALF);
    const Canvas *canvas = &offscreen->app.canvas;
    bool was_urgent[80 * 24] = {0};
    int parted = 0, with_urgent = 0;
    for (int tick = 0; tick < 600 && offscreen_tick(offscreen); tick++) {
        if (tick % 3)
            continue;
        vscreen_show(&shown, offscreen_draw(offscreen), TINY_ALLOWANCE);
        ck_assert_int_eq(wrong_cells(&shown, canvas, canvas->urgent), 0);
        ck_assert_int_eq(wrong_cells(&shown, canvas, was_urgent), 0);
        memcpy(was_urgent, canvas->urgent, sizeof was_urgent);
        parted += wrong_cells(&shown, canvas, NULL) > 0;
        with_urgent += urgent_cells(canvas) > 0;
    }
    ck_assert_int_gt(parted, 0);
    ck_assert_int_gt(with_urgent, 150);
    for (int frame = 0; frame < canvas->rows; frame++)
        vscreen_show(&shown, canvas, TINY_ALLOWANCE);
    ck_assert_int_eq(wrong_cells(&shown, canvas, NULL), 0);
    offscreen_close(offscreen);
    vscreen_close(&shown);
}

static void fill_rows(Canvas *canvas, int first, int count, int frame)
{
    for (int y = 2 * first; y < 2 * (first + count); y++)
        canvas_fill(canvas, (Rect){5, y, 60, 1}, INK(HUE_CYAN + frame % 8, SHADE_BASE));
}

TEST(dear_rows_take_turns_from_the_bottom_even_if_all_keep_changing)
{
    VtermScreen shown = vscreen_open("xterm-256color", 80, 24, &SHAPE_HALF);
    Canvas canvas = {0};
    canvas_resize(&canvas, 80, 24, 1, 2);
    vscreen_show(&shown, &canvas, 0);
    for (int frame = 0; frame < 10; frame++) {
        fill_rows(&canvas, 4, 10, frame);
        ck_assert_uint_le(vscreen_show(&shown, &canvas, 350), 450);
        for (int row = 4; row < 14; row++)
            ck_assert(vscreen_agrees(&shown, &canvas, 30, row) == ((13 - row) / 2 == frame % 5));
    }
    canvas_free(&canvas);
    vscreen_close(&shown);
}

TEST_EACH(a_busy_game_stays_live_on_a_slow_link, 2 * rulebook_count())
{
    const bool large = _i % 2;
    const Remote remote = {game_at(_i / 2),
                           77,
                           18,
                           large ? 200 : 80,
                           large ? 50 : 24,
                           {large ? 32000 : 8000, 0.08, 0.002}};
    Reception got;
    ck_assert(remote_play(remote, &got));
    ck_assert_double_ge(got.frames_per_second, large ? 30 : 20);
    ck_assert_double_le(got.lag, large ? 0.08 : 0.1);
    ck_assert_double_le(got.picture_lag, 0.15);
}
