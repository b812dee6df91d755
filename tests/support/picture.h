/* Draws a game's field alone, with no decoration, for a test to inspect. */
#ifndef SUPPORT_PICTURE_H
#define SUPPORT_PICTURE_H

#include "games/game.h"

/* The cells that a field gets on screens of 50x18, 80x23, 120x30, 160x50 and 240x70. */
static const Rect PICTURE_ROOMS[] = {
    {0, 0, 48, 16}, {0, 0, 78, 21}, {0, 0, 118, 28}, {0, 0, 135, 50}, {0, 0, 215, 70}};

static inline Scene picture_take_with(const Game *shown, const void *state, Rect room, Decor decor)
{
    static Canvas canvas;
    canvas_resize(&canvas, room.w, room.h, 1, 2);
    canvas_clear(&canvas);
    Scene scene = scene_fit(&canvas, &shown->shape, room);
    scene.theme = &THEMES[PALETTE_NEON];
    scene.decor = decor;
    canvas_clip(&canvas, scene.cells);
    shown->draw(&scene, state);
    return scene;
}

static inline Scene picture_take(const Game *shown, const void *state, Rect room)
{
    return picture_take_with(shown, state, room, (Decor){.trimmings = true});
}

static inline Ink picture_ink(const Scene *scene, int x, int y)
{
    const Canvas *canvas = scene->canvas;
    return rect_holds(canvas->pixel_clip, x, y) ? canvas->pixels[y * canvas->width + x] : INK_NONE;
}

static inline int picture_pixels(const Scene *scene, Hue hue)
{
    int count = 0;
    for (int i = 0; i < scene->canvas->width * scene->canvas->height; i++)
        count += ink_hue(scene->canvas->pixels[i]) == hue;
    return count;
}

/* The runs of pixel columns that have any of a hue in them: how many things a player can count. */
static inline int picture_columns(const Scene *scene, Hue hue)
{
    int runs = 0;
    bool before = false;
    for (int x = 0; x < scene->canvas->width; x++) {
        bool lit = false;
        for (int y = 0; y < scene->canvas->height; y++)
            lit |= ink_hue(picture_ink(scene, x, y)) == hue;
        runs += lit && !before;
        before = lit;
    }
    return runs;
}

/* In pixels: how far from a logical place the nearest pixel of a hue is. */
static inline double picture_distance(const Scene *scene, Vec at, Hue hue)
{
    const Vec point = scene_point(scene, at);
    double nearest = DBL_MAX;
    for (int y = 0; y < scene->canvas->height; y++)
        for (int x = 0; x < scene->canvas->width; x++)
            if (ink_hue(picture_ink(scene, x, y)) == hue)
                nearest = num_min(nearest, vec_length(vec_sub((Vec){x + 0.5, y + 0.5}, point)));
    return nearest;
}

#endif
