#include "ui/widgets/logo.h"

#include "base/text.h"
#include "gfx/font.h"
#include "ui/widgets/widgets.h"

enum { TWO_LINES = 6, LARGE_LINE = 4 };

/* Streaks on both sides glow and fade: the light of a pulsing logo. */
static void draw_streaks(Canvas *canvas, Rect word, Hue hue, int beat)
{
    static const Shade PULSE[] = {SHADE_DIM, SHADE_MID, SHADE_LIGHT, SHADE_MID};
    const Glyph streak = glyph_make(U'━', INK(hue, PULSE[beat % COUNT(PULSE)]));
    const int longest = imin(word.w / 7 + 1, word.x - 4);
    for (int row = 0; row < word.h; row += 1 + word.h / 6) {
        const int length = longest - (longest - 1) * row / word.h;
        canvas_cover(canvas, (Rect){word.x - 2 - length, word.y + row, length, 1}, streak);
        canvas_cover(canvas, (Rect){word.x + word.w + 2, word.y + row, length, 1}, streak);
    }
}

void logo_draw(App *app, Rect area, const Game *game, int beat)
{
    Canvas *canvas = &app->canvas;
    const char *space = area.h >= TWO_LINES ? strchr(game->title, ' ') : NULL;
    const int lower_rows = !space                    ? 0
                           : area.h < 2 * LARGE_LINE ? TWO_LINES / 2
                                                     : imax(LARGE_LINE, area.h * 2 / 5);
    char first[64];
    text_format(first, sizeof first, "%.*s", space ? (int)(space - game->title) : INT_MAX,
                game->title);
    Rect upper = take_top(&area, area.h - lower_rows);
    /* Zoomed lettering can fill its rows to the last pixel, and the two words would touch. */
    upper.h -= space && upper.h > LARGE_LINE + 2;
    const Rect word = font_headline(canvas, upper, INK(game->hue, SHADE_BASE), first);
    if (space)
        font_headline(canvas, rect_around(rect_centre(area), imin(area.w, word.w * 5 / 4), area.h),
                      INK(HUE_PINK, SHADE_BASE), space + 1);
    if (app_decor(app).glow)
        draw_streaks(canvas, word, game->hue, beat);
}
