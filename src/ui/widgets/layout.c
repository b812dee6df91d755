#include "ui/widgets/layout.h"

#include "ui/widgets/widgets.h"

enum { PANEL_MIN = 22, PANEL_MAX = 28, WALL = 1, GAP = 1 };

/* A side panel is worth this much of the field that rows of readings would leave. */
#define PANEL_WORTH 0.78
/* The walls give way to the screen's own edges for a field this much wider. */
#define WALLS_WORTH 1.1

static Layout stacked(Canvas *canvas, const FieldShape *shape, Rect area)
{
    Layout layout = {0};
    layout.strip = take_top(&area, 1);
    layout.footer = take_bottom(&area, 1);
    layout.scene = scene_fit(canvas, shape, rect_grow(area, -WALL, 0));
    const Scene bare = scene_fit(canvas, shape, area);
    if (bare.scale.x > WALLS_WORTH * layout.scene.scale.x)
        layout.scene = bare;
    return layout;
}

static Layout side_by_side(Canvas *canvas, const FieldShape *shape, Rect area)
{
    Rect room = {0, area.y, area.w - 2 * WALL - GAP - PANEL_MIN, area.h};
    room.w = scene_fit(canvas, shape, room).cells.w;
    const int spare = area.w - room.w - 2 * WALL;
    const int sides = spare >= 2 * (PANEL_MIN + GAP) ? 2 : 1;
    const int panel = iclamp(spare / sides - 2 * GAP, PANEL_MIN, PANEL_MAX);

    Layout layout = {0};
    const int left = area.x + (spare - sides * (panel + GAP)) / 2;
    room.x = left + (sides - 1) * (panel + GAP) + WALL;
    layout.scene = scene_fit(canvas, shape, room);
    const int height = imin(area.h, imax(layout.scene.cells.h, 24));
    layout.panel =
        (Rect){room.x + room.w + WALL + GAP, area.y + (area.h - height) / 2, panel, height};
    layout.panel.w = imin(panel, area.x + area.w - 1 - layout.panel.x);
    if (sides == 2)
        layout.extra = (Rect){left, layout.panel.y, panel, height};
    return layout;
}

Layout layout_make(Canvas *canvas, const FieldShape *shape, Rect area)
{
    const Layout rows = stacked(canvas, shape, area), beside = side_by_side(canvas, shape, area);
    const Vec a = beside.scene.scale, b = rows.scene.scale;
    return a.x * a.y >= PANEL_WORTH * b.x * b.y ? beside : rows;
}
