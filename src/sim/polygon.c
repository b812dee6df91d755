#include "sim/polygon.h"

/* The far end of the edge that starts at vertex i. */
static Vec after(const Polygon *polygon, int i)
{
    return polygon->at[i + 1 < polygon->count ? i + 1 : 0];
}

Box polygon_bounds(const Polygon *polygon)
{
    Vec low = polygon->at[0], high = low;
    for (int i = 1; i < polygon->count; i++) {
        const Vec at = polygon->at[i];
        low = (Vec){num_min(low.x, at.x), num_min(low.y, at.y)};
        high = (Vec){num_max(high.x, at.x), num_max(high.y, at.y)};
    }
    return (Box){low.x, low.y, high.x - low.x, high.y - low.y};
}

/* The y of an edge at x. An edge owns only its left end, so a vertex is never counted twice. */
static bool edge_at(const Polygon *polygon, int i, double x, double *y)
{
    const Vec a = polygon->at[i], b = after(polygon, i);
    if ((a.x > x) == (b.x > x))
        return false;
    const Vec left = a.x < b.x ? a : b, right = a.x < b.x ? b : a;
    *y = left.y + (x - left.x) * (right.y - left.y) / (right.x - left.x);
    return true;
}

bool polygon_holds(const Polygon *polygon, Vec point)
{
    bool inside = false;
    double y = 0;
    for (int i = 0; i < polygon->count; i++)
        if (edge_at(polygon, i, point.x, &y) && y > point.y)
            inside = !inside;
    return inside;
}

int polygon_section(const Polygon *polygon, double x, double ys[POLYGON_MAX])
{
    int count = 0;
    for (int i = 0; i < polygon->count; i++)
        count += edge_at(polygon, i, x, &ys[count]);
    return count;
}

double polygon_underside(const Polygon *polygon, double x)
{
    double lowest = -DBL_MAX, y = 0;
    for (int i = 0; i < polygon->count; i++)
        if (edge_at(polygon, i, x, &y))
            lowest = num_max(lowest, y);
    return lowest;
}

static double cross(Vec a, Vec b)
{
    return a.x * b.y - a.y * b.x;
}

static bool is_fraction(double value)
{
    return value >= 0 && value <= 1;
}

bool polygon_crosses(const Polygon *polygon, Vec from, Vec to)
{
    const Vec path = vec_sub(to, from);
    for (int i = 0; i < polygon->count; i++) {
        const Vec edge = vec_sub(after(polygon, i), polygon->at[i]);
        const Vec gap = vec_sub(polygon->at[i], from);
        const double slant = cross(path, edge);
        /* A path along an edge is found at that edge's neighbours. */
        if (slant != 0 && is_fraction(cross(gap, edge) / slant) &&
            is_fraction(cross(gap, path) / slant))
            return true;
    }
    return false;
}
