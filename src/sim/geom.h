/* Points and boxes, in logical pixels; y grows downward. */
#ifndef SIM_GEOM_H
#define SIM_GEOM_H

#include "sim/num.h"

typedef struct {
    double x, y;
} Vec;

/* By its top left corner. */
typedef struct {
    double x, y, w, h;
} Box;

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, double factor)
{
    return (Vec){v.x * factor, v.y * factor};
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_length(Vec v)
{
    return sqrt(vec_dot(v, v));
}

static inline Box box_around(Vec centre, double w, double h)
{
    return (Box){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Vec box_centre(Box box)
{
    return (Vec){box.x + box.w / 2, box.y + box.h / 2};
}

/* True if they share area: touching edges do not count. */
static inline bool box_overlaps(Box a, Box b)
{
    return a.y < b.y + b.h && b.y < a.y + a.h && a.x < b.x + b.w && b.x < a.x + a.w;
}

/* Edges included. */
static inline bool box_holds(Box box, Vec point)
{
    return point.y >= box.y && point.y <= box.y + box.h && point.x >= box.x &&
           point.x <= box.x + box.w;
}

#endif
