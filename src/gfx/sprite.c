#include "gfx/sprite.h"

#include <string.h>

static Figure measure(const Sprite *sprite)
{
    Figure figure = {sprite, 1, (int)strcspn(sprite->rows[0], " ")};
    figure.frames = ((int)strlen(sprite->rows[0]) + 1) / (figure.w + 1);
    while (figure.h < SPRITE_MAX_ROWS && sprite->rows[figure.h])
        figure.h++;
    return figure;
}

Figure art_fit(const Art *art, double w, double h)
{
    Figure best = measure(&art->sizes[0]);
    for (int size = 1; size < art->count; size++) {
        Figure figure = measure(&art->sizes[size]);
        if (figure.w > w && figure.h > h)
            break;
        if (figure.w > w || figure.h > h)
            continue;
        if (size == art->count - 1) {
            figure.zoom = num_floor(num_min(w / figure.w, h / figure.h));
            figure.w *= figure.zoom;
            figure.h *= figure.zoom;
        }
        best = figure;
    }
    return best;
}

static Ink ink_of(char mark, Ink body, Ink accent)
{
    switch (mark) {
    case '*':
        return ink_shift(body, 2);
    case '+':
        return ink_shift(body, 1);
    case '-':
        return ink_shift(body, -1);
    case '=':
        return ink_shift(body, -2);
    case 'o':
        return accent;
    case 'O':
        return ink_shift(accent, 2);
    default:
        return body;
    }
}

static int band(const Canvas *canvas, Rect area, int y)
{
    if (area.h <= canvas->cell_h)
        return 0;
    const double middle_of_cell = y - iwrap(y, canvas->cell_h) + canvas->cell_h / 2.0;
    const double depth = (middle_of_cell - area.y) / area.h;
    return depth < 0.4 ? 1 : -(depth > 0.72 && area.h > 2 * canvas->cell_h);
}

Ink paint_body(const Canvas *canvas, Paint paint, Rect area, int y)
{
    return ink_shift(paint.body, paint.banded && !paint.flat ? band(canvas, area, y) : 0);
}

Rect figure_draw(Canvas *canvas, Figure figure, int frame, Vec centre, Paint paint)
{
    const Rect area = rect_around(centre, figure.w, figure.h),
               shown = rect_meet(area, canvas->pixel_clip);
    const int zoom = figure.zoom;
    const int first = frame ? iwrap(frame, figure.frames) * (figure.w / zoom + 1) : 0;
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        const char *marks =
            figure.sprite->rows[zoom > 1 ? (y - area.y) / zoom : y - area.y] + first;
        const Ink body = paint_body(canvas, paint, area, y);
        Ink *pixels = &canvas->pixels[y * canvas->width];
        for (int x = shown.x; x < shown.x + shown.w; x++) {
            const char mark = marks[zoom > 1 ? (x - area.x) / zoom : x - area.x];
            if (mark != '.')
                pixels[x] = mark == '#' || paint.flat ? body : ink_of(mark, body, paint.accent);
        }
    }
    return area;
}
