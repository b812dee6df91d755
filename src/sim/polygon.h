/* Simple polygons, convex or not, with their vertices in either order. */
#ifndef SIM_POLYGON_H
#define SIM_POLYGON_H

#include "sim/geom.h"

enum { POLYGON_MAX = 64 };

typedef struct {
    int count; /* at least 3 */
    Vec at[POLYGON_MAX];
} Polygon;

Box polygon_bounds(const Polygon *polygon);

/* By ray casting. Of two polygons that share an edge, only one holds the points on it. */
bool polygon_holds(const Polygon *polygon, Vec point);

/*
 * Fills in the y of each edge that the vertical line through x meets, and returns how many do. The
 * polygon holds a point of that line if an odd number of them are greater than its y.
 */
int polygon_section(const Polygon *polygon, double x, double ys[POLYGON_MAX]);

/* True if the straight path between two points meets an edge. */
bool polygon_crosses(const Polygon *polygon, Vec from, Vec to);

/* The greatest y at which the vertical line through x meets the polygon; -DBL_MAX if it misses. */
double polygon_underside(const Polygon *polygon, double x);

#endif
