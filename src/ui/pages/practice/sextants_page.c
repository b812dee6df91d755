#include "ui/pages/practice/sextants_page.h"

#include "gfx/cells.h"
#include "ui/pages/list_page.h"

enum { WIDTH = 46, SAMPLE_W = 6, SAMPLE_H = 2, SAMPLE_ROWS = 2, MOST_SAMPLES = 3 };

/* Pixels of either shape become characters, which the screen's own canvas can hold. */
static void draw_sample(Canvas *canvas, Rect cells, const CellShape *shape, const Legend *legend)
{
    Canvas sample = {0};
    canvas_resize(&sample, cells.w, cells.h, shape->w, shape->h);
    figure_draw(&sample, art_fit(legend->art, sample.width - shape->w, sample.height), 0,
                (Vec){sample.width / 2.0, sample.height / 2.0},
                (Paint){INK(legend->hue, SHADE_BASE), .flat = true});
    for (int row = 0; row < cells.h; row++)
        for (int column = 0; column < cells.w; column++) {
            const Cell cell = cell_compose(shape, &sample, column, row, SHADE_FAINT);
            canvas_glyph(canvas, cells.x + column, cells.y + row,
                         glyph_make(cell.character, cell.ink));
        }
    canvas_free(&sample);
}

static void draw_preview(Canvas *canvas, Rect area, const CellShape *shape, const char *title)
{
    canvas_text_centred(canvas, take_top(&area, 1), INK_LABEL, title);
    area = rect_around(rect_centre(area), MOST_SAMPLES * SAMPLE_W, area.h);
    for (int row = 0; row < SAMPLE_ROWS; row++) {
        const Game *game = game_at(row);
        const Rect line = take_top(&area, SAMPLE_H + 1);
        for (int i = 0; i < imin(game->legend_count, MOST_SAMPLES) && game->legend[i].art; i++)
            draw_sample(canvas, (Rect){line.x + i * SAMPLE_W, line.y + 1, SAMPLE_W, SAMPLE_H},
                        shape, &game->legend[i]);
    }
}

static void draw(App *app, Page *page)
{
    enum { PREVIEW_ROWS = 1 + SAMPLE_ROWS * (SAMPLE_H + 1), TEXT_ROWS = 3 };
    (void)page;
    Canvas *canvas = &app->canvas;
    Rect area =
        list_page_draw(app, N_("Finer pixels"), HUE_CYAN, WIDTH, PREVIEW_ROWS + 1 + TEXT_ROWS,
                       (Hint[]){hint_button('y', _("use sextants")), {""}});
    draw_paragraph(canvas, rect_grow(take_bottom(&area, TEXT_ROWS), -1, 0), INK_TEXT, true,
                   _("This terminal can draw finer pixels. You can change this later, under Cell "
                     "shape in Settings."));
    const Rect left = {area.x, area.y, area.w / 2, PREVIEW_ROWS};
    draw_preview(canvas, left, &SHAPE_HALF, _("Now"));
    draw_preview(canvas, (Rect){left.x + left.w, left.y, left.w, left.h}, &SHAPE_SEXTANT,
                 _("With sextants"));
}

static void input(App *app, Page *page, const TermEvent *event)
{
    const Key key = event->stroke == STROKE_PRESS ? typed_key(event) : K_NONE;
    const bool accepts = key == 'y' || (key > '~' && event->layout_key == 'y');
    if (accepts) {
        app->settings->cells = CELLS_SEXTANT;
        app_keep_settings(app);
    }
    if (accepts || key == 'n' || key == K_ENTER || key == K_ESCAPE)
        page_close(page);
}

void sextants_offer(App *app)
{
    static const PageKind KIND = {.input = input, .draw = draw};
    Settings *settings = app->settings;
    if (!app->caps->draws_sextants || !app->caps->blocks || settings->cells != CELLS_AUTO ||
        settings->sextants_offered)
        return;
    settings->sextants_offered = true;
    app_keep_settings(app);
    app_push(app, &KIND, sizeof(Page));
}
