/* The barriers, which crumble cell by cell. */
#include "games/astro/rules.h"

enum { SHOULDER_ROWS = 4, ARCH_ROWS = 3, ARCH_LEFT = 4, ARCH_RIGHT = 9 };

static const double DIAGONAL_CHANCE = 0.55;

static unsigned columns_between(int first, int last)
{
    return (2U << last) - (1U << first);
}

void astro_barriers_start(Astro *game)
{
    for (int row = 0; row < ASTRO_BARRIER_ROWS; row++) {
        const int inset = imax(0, SHOULDER_ROWS - row);
        unsigned solid = columns_between(inset, ASTRO_BARRIER_COLUMNS - 1 - inset);
        if (row >= ASTRO_BARRIER_ROWS - ARCH_ROWS)
            solid &= ~columns_between(ARCH_LEFT, ARCH_RIGHT);
        for (int i = 0; i < ASTRO_BARRIERS; i++)
            game->barriers[i].rows[row] = (uint16_t)solid;
    }
}

typedef struct {
    int first, last;
} Span;

/* Which of `count` cells in a line share some length with from .. to. */
static Span cells_under(double from, double to, int count)
{
    return (Span){imax(0, num_floor(from / ASTRO_BARRIER_CELL)),
                  imin(count - 1, -num_floor(-to / ASTRO_BARRIER_CELL) - 1)};
}

bool astro_barrier_touched(const Astro *game, Box box, AstroCell *cell)
{
    for (int i = 0; i < ASTRO_BARRIERS; i++) {
        const Box bounds = astro_barrier_box(i);
        if (!box_overlaps(box, bounds))
            continue;
        const double x = box.x - bounds.x, y = box.y - bounds.y;
        const Span rows = cells_under(y, y + box.h, ASTRO_BARRIER_ROWS);
        const Span columns = cells_under(x, x + box.w, ASTRO_BARRIER_COLUMNS);
        for (int row = rows.first; row <= rows.last; row++) {
            for (int column = columns.first; column <= columns.last; column++) {
                if (astro_barrier_solid(&game->barriers[i], column, row)) {
                    *cell = (AstroCell){i, column, row};
                    return true;
                }
            }
        }
    }
    return false;
}

static void erase(Astro *game, AstroCell cell)
{
    if (cell.row >= 0 && cell.row < ASTRO_BARRIER_ROWS && cell.column >= 0)
        game->barriers[cell.barrier].rows[cell.row] &= (uint16_t) ~(1U << cell.column);
}

void astro_barrier_blast(Astro *game, AstroCell cell)
{
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++)
            if (!down || !across || rng_chance(&game->core.rng, DIAGONAL_CHANCE))
                erase(game, (AstroCell){cell.barrier, cell.column + across, cell.row + down});
}

static void erase_under(Astro *game, Box box)
{
    for (AstroCell cell; astro_barrier_touched(game, box, &cell);)
        erase(game, cell);
}

void astro_erosion_tick(Astro *game)
{
    for (int i = 0; game->revision > 1 && i < game->flyer_count; i++)
        erase_under(game, astro_flyer_box(game, &game->flyers[i]));
    if (astro_foot(astro_alien_box(game, (Slot){0, ASTRO_ROWS - 1})).y <= ASTRO_BARRIER_Y)
        return;
    for (Slot slot = FLEET_START; fleet_next(&game->fleet, &slot);)
        erase_under(game, astro_alien_box(game, slot));
}
