#include "gfx/stencil.h"

#include <string.h>

void stencil_start(Stencil *stencil, int w, int h)
{
    stencil->w = iclamp(w, 1, STENCIL_MAX);
    stencil->h = iclamp(h, 1, STENCIL_MAX);
    for (int y = 0; y < stencil->h; y++)
        memset(stencil->lit[y], 0, (size_t)stencil->w * sizeof(bool));
}

void stencil_fill(Stencil *stencil, const Polygon *polygon, Box frame)
{
    const Vec centre = box_centre(frame), pixel = {frame.w / stencil->w, frame.h / stencil->h};
    /* Measured from the middle, so that a symmetric polygon fills symmetrically. */
    for (int x = 0; x < stencil->w; x++) {
        double edges[POLYGON_MAX];
        const int count =
            polygon_section(polygon, centre.x + (x - (stencil->w - 1) / 2.0) * pixel.x, edges);
        for (int y = 0; count > 0 && y < stencil->h; y++) {
            int below = 0;
            for (int i = 0; i < count; i++)
                below += edges[i] > centre.y + (y - (stencil->h - 1) / 2.0) * pixel.y;
            stencil->lit[y][x] |= below % 2;
        }
    }
}

Rect stencil_draw(Canvas *canvas, const Stencil *stencil, Vec centre, Paint paint)
{
    const Rect area = rect_around(centre, stencil->w, stencil->h);
    for (int y = 0; y < area.h; y++) {
        const Ink ink = paint_body(canvas, paint, area, area.y + y);
        for (int x = 0; x < area.w; x++)
            if (stencil->lit[y][x])
                canvas_pixel(canvas, area.x + x, area.y + y, ink);
    }
    return area;
}
