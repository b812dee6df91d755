/* A text that rises over the field is read whole, or not seen. */
#include "gfx/fx.h"
#include "support/test.h"

enum { COLUMNS = 24, ROWS = 3 };

static Canvas canvas;
static Fx fx;

static void begin(void)
{
    fx = (Fx){0};
    canvas_resize(&canvas, COLUMNS, ROWS, 1, 2);
}

/* The rows as lines of text, with '#' for pixels. */
static const char *draw(void)
{
    static char text[ROWS * (COLUMNS + 1) + 1];
    fx_draw_popups(&fx, &(Scene){&canvas, canvas_area(&canvas), {1, 1}, .decor.popups = true});
    char *next = text;
    for (int row = 0; row < ROWS; row++, *next++ = '\n')
        for (int column = 0; column < COLUMNS; column++) {
            const Ink *pixel = &canvas.pixels[2 * row * COLUMNS + column];
            const Glyph mark = canvas.glyphs[row * COLUMNS + column] & GLYPH_CHARACTER;
            *next++ = (char)(pixel[0] || pixel[COLUMNS] ? '#' : mark ? mark : ' ');
        }
    return text;
}

static int count(const char *text, const char *characters)
{
    int found = 0;
    for (; *text; text++)
        found += strchr(characters, *text) != NULL;
    return found;
}

TEST(shots_never_cut_a_number_and_it_covers_none_of_them)
{
    Rng rng = {1};
    int shown = 0;
    for (int round = 0; round < 500; round++) {
        begin();
        for (int shots = round % 30; shots > 0; shots--) {
            const int x = rng_below(&rng, COLUMNS);
            canvas_pixel(&canvas, x, rng_below(&rng, 2 * ROWS), INK(HUE_CYAN, SHADE_LIGHT));
        }
        const int lit = count(draw(), "#");
        fx_popup(&fx, (Vec){rng_below(&rng, COLUMNS), 2}, HUE_GREEN, "+405");
        const char *text = draw();
        ck_assert_msg(count(text, "+405") == (strstr(text, "+405") ? 4 : 0), "%s", text);
        ck_assert_int_eq(count(text, "#"), lit);
        shown += strstr(text, "+405") != NULL;
    }
    ck_assert(shown > 250 && shown < 500);
}

TEST(no_spark_stands_in_a_number_or_against_it)
{
    begin();
    canvas_cover(&canvas, canvas_area(&canvas), glyph_make('+', INK(HUE_CYAN, SHADE_BASE)));
    fx_popup(&fx, (Vec){8, 2}, HUE_GREEN, "+60");
    ck_assert_ptr_nonnull(strstr(draw(), "+ +60 +"));
}

TEST(a_new_number_keeps_clear_of_a_fading_one)
{
    begin();
    fx_popup(&fx, (Vec){8, 2}, HUE_GREEN, "+80");
    fx_advance(&fx, 0.9);
    fx_popup(&fx, (Vec){10, 2}, HUE_GREEN, "+20");
    const char *text = draw();
    ck_assert_msg(strstr(text, " +80 ") && strstr(text, " +20 "), "%s", text);
}
