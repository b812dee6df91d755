#include "sim/polygon.h"
#include "sim/rng.h"
#include "support/test.h"

/* An arch, open at the bottom between x = 2 and x = 4, with a pointed roof. */
static const Polygon ARCH = {
    9, {{0, 2}, {3, 0}, {6, 2}, {6, 8}, {4, 8}, {4, 4}, {2, 4}, {2, 8}, {0, 8}}};

TEST(a_polygons_bounds_touch_its_outermost_vertices)
{
    const Box box = polygon_bounds(&(Polygon){3, {{1, 5}, {-2, 7}, {4, -1}}});
    ck_assert(box.x == -2 && box.y == -1 && box.w == 6 && box.h == 8);
}

TEST(a_concave_polygon_does_not_hold_its_hollow)
{
    ck_assert(polygon_holds(&ARCH, (Vec){1, 6}) && polygon_holds(&ARCH, (Vec){5, 6}));
    ck_assert(!polygon_holds(&ARCH, (Vec){3, 6}) && !polygon_holds(&ARCH, (Vec){0.5, 0.5}));
    ck_assert(!polygon_holds(&ARCH, (Vec){-1, 6}) && !polygon_holds(&ARCH, (Vec){1, 9}));
}

TEST(a_ray_through_a_vertex_counts_it_once)
{
    ck_assert(!polygon_holds(&ARCH, (Vec){3, -1}) && polygon_holds(&ARCH, (Vec){3, 1}));
    ck_assert(polygon_holds(&ARCH, (Vec){2, 3}) && polygon_holds(&ARCH, (Vec){4, 3}));
}

TEST(the_underside_is_the_lowest_edge_over_a_place)
{
    ck_assert_double_eq(polygon_underside(&ARCH, 1), 8);
    ck_assert_double_eq(polygon_underside(&ARCH, 3), 4);
    ck_assert_double_eq(polygon_underside(&ARCH, 7), -DBL_MAX);
}

TEST(a_path_crosses_only_the_edges_within_its_length)
{
    ck_assert(polygon_crosses(&ARCH, (Vec){3, 20}, (Vec){3, -20}));
    ck_assert(polygon_crosses(&ARCH, (Vec){0, 20}, (Vec){0, 5}));
    ck_assert(!polygon_crosses(&ARCH, (Vec){3, 20}, (Vec){3, 4.1}));
    ck_assert(!polygon_crosses(&ARCH, (Vec){3, 4.1}, (Vec){3, 20}));
    ck_assert(!polygon_crosses(&ARCH, (Vec){7, 20}, (Vec){7, -20}));
    ck_assert(!polygon_crosses(&ARCH, (Vec){1, 3}, (Vec){1, 3}));
}

static Vec somewhere(Rng *rng)
{
    const double x = rng_range(rng, -2, 8);
    return (Vec){x, rng_range(rng, -2, 10)};
}

TEST(every_path_from_inside_to_outside_crosses_an_edge)
{
    Rng rng = {1};
    int leaving = 0, missed = 0;
    for (int i = 0; i < 20000; i++) {
        const Vec from = somewhere(&rng);
        const Vec to = somewhere(&rng);
        if (polygon_holds(&ARCH, from) != polygon_holds(&ARCH, to)) {
            leaving++;
            missed += !polygon_crosses(&ARCH, from, to);
        }
    }
    ck_assert(leaving > 5000 && missed == 0);
}
