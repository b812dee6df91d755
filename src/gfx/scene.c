#include "gfx/scene.h"

/* Stretch is granted in full up to the first height, in pixels, and tapers until the second. */
#define SCARCE_HEIGHT 60.0
#define AMPLE_HEIGHT 100.0
#define AMPLE_SHARE 0.45
/* A field that may stretch may also be drawn this much narrower than true. */
#define SQUEEZE 0.7

Scene scene_fit(Canvas *canvas, const FieldShape *shape, Rect room)
{
    const Box field = shape->field;
    const Rect pixels = canvas_pixels_of(canvas, room);
    /* A cell is about twice as tall as it is wide. */
    const double tallness = 2.0 * canvas->cell_w / canvas->cell_h;
    const double ample =
        num_clamp((pixels.h - SCARCE_HEIGHT) / (AMPLE_HEIGHT - SCARCE_HEIGHT), 0, 1);
    const double stretch = 1 + (shape->stretch - 1) * (1 - ample * (1 - AMPLE_SHARE));

    Vec scale = {0, pixels.h / field.h};
    scale.x = num_min(scale.y * tallness * stretch, pixels.w / field.w);
    if (shape->pitch > 0 && scale.x * shape->pitch >= 1)
        scale.x =
            num_min(scale.x, floor(scale.x * shape->pitch + shape->slack + 1e-9) / shape->pitch);
    scale.y = num_min(scale.y, scale.x / tallness / (shape->stretch > 1 ? SQUEEZE : 1));

    const Rect cells =
        rect_around(rect_centre(room), (int)ceil(field.w * scale.x / canvas->cell_w - 1e-9),
                    (int)ceil(field.h * scale.y / canvas->cell_h - 1e-9));
    const Vec middle = rect_centre(canvas_pixels_of(canvas, cells)), centre = box_centre(field);
    return (Scene){
        canvas, cells, scale, {middle.x - centre.x * scale.x, middle.y - centre.y * scale.y}};
}

Vec scene_place(const Scene *scene, int column, int row)
{
    const Vec pixel = rect_centre(canvas_pixels_of(scene->canvas, (Rect){column, row, 1, 1}));
    return (Vec){(pixel.x - scene->offset.x) / scene->scale.x,
                 (pixel.y - scene->offset.y) / scene->scale.y};
}

Rect scene_cell(const Scene *scene, Vec at)
{
    const Vec point = scene_point(scene, at);
    return (Rect){num_floor(point.x / scene->canvas->cell_w),
                  num_floor(point.y / scene->canvas->cell_h), 1, 1};
}

Rect scene_box(const Scene *scene, Box box)
{
    return rect_around(scene_point(scene, box_centre(box)),
                       imax(1, num_round(box.w * scene->scale.x)),
                       imax(1, num_round(box.h * scene->scale.y)));
}

Grid scene_grid(const Scene *scene, const Fleet *fleet)
{
    /* Rows round up, to give the sprites their height. Any excess spreads from the middle. */
    Grid grid = {.pitch_x = imax(1, num_round(fleet->pitch.x * scene->scale.x)),
                 .pitch_y = imax(2, num_floor(fleet->pitch.y * scene->scale.y + 0.88))};
    const Vec half = {(fleet->columns - 1) / 2.0, (fleet->rows - 1) / 2.0};
    const Vec middle = scene_point(
        scene, vec_add(fleet->origin, (Vec){half.x * fleet->pitch.x, half.y * fleet->pitch.y}));
    grid.origin = (Vec){floor(middle.x - half.x * grid.pitch_x) + 0.5,
                        floor(middle.y - half.y * grid.pitch_y) + 0.49};
    return grid;
}
