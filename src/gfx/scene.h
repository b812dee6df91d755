/* A game's field as it lies on the canvas: the projection from logical pixels to real ones. */
#ifndef GFX_SCENE_H
#define GFX_SCENE_H

#include "gfx/canvas.h"
#include "gfx/theme.h"
#include "sim/fleet.h"

typedef struct {
    Box field;    /* the part of the game's coordinates that is shown */
    double pitch; /* a width that must be a whole number of pixels, or 0 */
    /* How much wider than true it may be drawn on a small screen, where detail is scarce. At 1
     * the pixels stay square. */
    double stretch;
    /* In pixels: how far short of a whole number `pitch` may fall, for its Grid to make up. */
    double slack;
} FieldShape;

/* The kinds of decoration that are wanted, and that the link has room for. */
typedef struct {
    bool stars, glow, particles, popups, shake, flashes;
    bool trimmings; /* walking frames, flicker, a beam's core: whatever tells the player nothing */
} Decor;

typedef struct {
    Canvas *canvas;
    Rect cells;
    Vec scale, offset; /* pixel = logical * scale + offset */
    const Theme *theme;
    Decor decor;
    Input input; /* of the last tick */
    int player;  /* whose screen this is: 0, or 1 for the second of two */
} Scene;

/* The field as large as it goes, in the middle of some cells. The rest is for the caller to set. */
Scene scene_fit(Canvas *canvas, const FieldShape *shape, Rect room);

static inline Vec scene_point(const Scene *scene, Vec at)
{
    return (Vec){at.x * scene->scale.x + scene->offset.x, at.y * scene->scale.y + scene->offset.y};
}

/* The logical place of the middle of a cell. */
Vec scene_place(const Scene *scene, int column, int row);

/* The cell that holds a logical place, as a 1 by 1 Rect. */
Rect scene_cell(const Scene *scene, Vec at);

/* A box's pixels: at least one, and as many wherever the box is. */
Rect scene_box(const Scene *scene, Box box);

static inline Ink scene_ink(const Scene *scene, Role role, Hue own, Shade shade)
{
    return INK(theme_hue(scene->theme, role, own), shade);
}

/* A fleet snapped to whole pixels, so that it moves as one rigid picture. */
typedef struct {
    Vec origin;
    int pitch_x, pitch_y; /* a sprite one pixel less each way has a gap all round */
} Grid;

Grid scene_grid(const Scene *scene, const Fleet *fleet);

static inline Vec grid_point(Grid grid, Slot slot)
{
    return (Vec){grid.origin.x + slot.column * grid.pitch_x,
                 grid.origin.y + slot.row * grid.pitch_y};
}

#endif
