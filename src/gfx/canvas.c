#include "gfx/canvas.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

void canvas_resize(Canvas *canvas, int columns, int rows, int cell_w, int cell_h)
{
    canvas_free(canvas);
    *canvas = (Canvas){columns, rows, cell_w, cell_h, columns * cell_w, rows * cell_h};
    canvas->pixels = xcalloc((size_t)canvas->width * (size_t)canvas->height, sizeof(Ink));
    canvas->glyphs = xcalloc((size_t)columns * (size_t)rows, sizeof(Glyph));
    canvas->urgent = xcalloc((size_t)columns * (size_t)rows, sizeof(bool));
    canvas_clip(canvas, canvas_area(canvas));
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    free(canvas->glyphs);
    free(canvas->urgent);
    *canvas = (Canvas){0};
}

void canvas_clear(Canvas *canvas)
{
    const size_t cells = (size_t)canvas->columns * (size_t)canvas->rows;
    memset(canvas->pixels, 0, (size_t)canvas->width * (size_t)canvas->height * sizeof(Ink));
    memset(canvas->glyphs, 0, cells * sizeof(Glyph));
    memset(canvas->urgent, 0, cells * sizeof(bool));
    canvas_clip(canvas, canvas_area(canvas));
}

void canvas_clip(Canvas *canvas, Rect cells)
{
    canvas->clip = rect_meet(cells, canvas_area(canvas));
    canvas->pixel_clip = canvas_pixels_of(canvas, canvas->clip);
}

Rect canvas_pixels_of(const Canvas *canvas, Rect cells)
{
    return (Rect){cells.x * canvas->cell_w, cells.y * canvas->cell_h, cells.w * canvas->cell_w,
                  cells.h * canvas->cell_h};
}

static int cell_of(int pixel, int cell_size)
{
    return cell_size == 1 ? pixel : (pixel < 0 ? pixel - cell_size + 1 : pixel) / cell_size;
}

Rect canvas_cells_of(const Canvas *canvas, Rect pixels)
{
    const int x = cell_of(pixels.x, canvas->cell_w), y = cell_of(pixels.y, canvas->cell_h);
    return (Rect){x, y, cell_of(pixels.x + pixels.w - 1, canvas->cell_w) - x + 1,
                  cell_of(pixels.y + pixels.h - 1, canvas->cell_h) - y + 1};
}

void canvas_light(Canvas *canvas, int x, int y, Ink ink)
{
    if (!rect_holds(canvas->pixel_clip, x, y))
        return;
    Ink *pixel = &canvas->pixels[y * canvas->width + x];
    *pixel = *pixel ? ink_shift(ink_shade(*pixel) > ink_shade(ink) ? *pixel : ink, 1) : ink;
}

void canvas_fill(Canvas *canvas, Rect pixels, Ink ink)
{
    const Rect area = rect_meet(pixels, canvas->pixel_clip);
    for (int y = area.y; y < area.y + area.h; y++)
        memset(&canvas->pixels[y * canvas->width + area.x], ink, (size_t)area.w);
}

void canvas_line(Canvas *canvas, Vec from, Vec to, Ink ink)
{
    const Vec span = vec_sub(to, from);
    const int steps = num_floor(num_max(fabs(span.x), fabs(span.y))) + 1;
    for (int i = 0; i <= steps; i++) {
        const Vec point = vec_add(from, vec_scale(span, (double)i / steps));
        canvas_pixel(canvas, num_floor(point.x), num_floor(point.y), ink);
    }
}

void canvas_disc(Canvas *canvas, Vec centre, Vec radius, Ink ink)
{
    canvas_pixel(canvas, num_floor(centre.x), num_floor(centre.y), ink);
    for (int y = num_round(centre.y - radius.y); y < num_round(centre.y + radius.y); y++) {
        const double rise = (y + 0.5 - centre.y) / radius.y;
        const double half = radius.x * sqrt(num_max(0, 1 - rise * rise));
        const int left = num_round(centre.x - half);
        canvas_fill(canvas, (Rect){left, y, num_round(centre.x + half) - left, 1}, ink);
    }
}

void canvas_mark_urgent(Canvas *canvas, Rect pixels)
{
    const Rect area = rect_meet(canvas_cells_of(canvas, pixels), canvas->clip);
    for (int row = area.y; row < area.y + area.h; row++)
        for (int column = area.x; column < area.x + area.w; column++)
            canvas->urgent[row * canvas->columns + column] = true;
}

void canvas_glyph(Canvas *canvas, int column, int row, Glyph glyph)
{
    if (!rect_holds(canvas->clip, column, row))
        return;
    canvas->glyphs[row * canvas->columns + column] = glyph;
    Ink *pixel = &canvas->pixels[row * canvas->cell_h * canvas->width + column * canvas->cell_w];
    for (int y = 0; y < canvas->cell_h; y++, pixel += canvas->width)
        pixel[0] = pixel[canvas->cell_w - 1] = INK_NONE;
}

void canvas_cover(Canvas *canvas, Rect cells, Glyph glyph)
{
    const Rect area = rect_meet(cells, canvas->clip);
    canvas_fill(canvas, canvas_pixels_of(canvas, area), INK_NONE);
    for (int row = area.y; row < area.y + area.h; row++)
        for (int column = area.x; column < area.x + area.w; column++)
            canvas->glyphs[row * canvas->columns + column] = glyph;
}

static int write_text(Canvas *canvas, int column, int row, Glyph style, const char *text)
{
    for (uint32_t character; (character = text_next_cluster(&text));) {
        const int width = text_char_width(character);
        if (width > 0)
            canvas_glyph(canvas, column, row, style | character);
        if (width > 1)
            canvas_glyph(canvas, column + 1, row, style | GLYPH_TAIL);
        column += width;
    }
    return column;
}

int canvas_text(Canvas *canvas, int column, int row, Ink ink, const char *text)
{
    return write_text(canvas, column, row, glyph_make(0, ink), text);
}

int canvas_text_inverse(Canvas *canvas, int column, int row, Ink ink, const char *text)
{
    return write_text(canvas, column, row, glyph_make(0, ink) | GLYPH_INVERSE, text);
}

void canvas_text_centred(Canvas *canvas, Rect cells, Ink ink, const char *text)
{
    canvas_text(canvas, cells.x + (cells.w - text_width(text)) / 2, cells.y, ink, text);
}

void canvas_highlight(Canvas *canvas, Rect cells, Ink ink)
{
    const Rect area = rect_meet(cells, canvas->clip);
    for (int row = area.y; row < area.y + area.h; row++)
        for (int column = area.x; column < area.x + area.w; column++) {
            const Glyph character =
                canvas->glyphs[row * canvas->columns + column] & GLYPH_CHARACTER;
            canvas_glyph(canvas, column, row,
                         glyph_make(character ? character : ' ', ink) | GLYPH_INVERSE);
        }
}

static Ink dimmed(Ink ink, Shade brightest)
{
    return ink_shade(ink) > brightest ? INK(ink_hue(ink), brightest) : ink;
}

void canvas_dim(Canvas *canvas, Rect cells, Shade brightest)
{
    const Rect area = rect_meet(cells, canvas->clip), pixels = canvas_pixels_of(canvas, area);
    for (int y = pixels.y; y < pixels.y + pixels.h; y++)
        for (int x = pixels.x; x < pixels.x + pixels.w; x++)
            canvas_pixel(canvas, x, y, dimmed(canvas->pixels[y * canvas->width + x], brightest));
    for (int row = area.y; row < area.y + area.h; row++)
        for (int column = area.x; column < area.x + area.w; column++) {
            Glyph *glyph = &canvas->glyphs[row * canvas->columns + column];
            const Ink ink = glyph_ink(*glyph);
            *glyph ^= glyph_make(0, ink ^ dimmed(ink, brightest));
        }
}
