/* The aliens in formation: their march, their turn at the walls, and the invasion. */
#include "games/astro/rules.h"

enum { START_X = 60, START_Y = 96, START_DROP = 10, MAX_START_DROPS = 5 };

void astro_formation_start(Astro *game)
{
    const int wave = game->core.wave;
    const Vec corner = {START_X, START_Y + START_DROP * imin(wave - 1, MAX_START_DROPS)};
    const Vec origin = vec_add(corner, (Vec){ASTRO_CELL_W / 2.0, ASTRO_ALIEN_H / 2.0});
    const int rows = astro_is_boss_wave(game, wave) ? 0 : ASTRO_ROWS;
    game->fleet = fleet_full(ASTRO_COLUMNS, rows, origin, (Vec){ASTRO_CELL_W, ASTRO_CELL_H}, 1);
    game->frame = 0;
    game->step_timer = astro_ticks(astro_step_seconds(ASTRO_ALIENS));
}

/* No alien is wider than one below it, so a column's lowest is also its outermost. */
static Box column_box(const Astro *game, int column)
{
    return astro_alien_box(game, (Slot){column, fleet_lowest(&game->fleet, column)});
}

/* How far the formation reaches past a wall: negative on the left, and 0 between them. */
static double overshoot(const Astro *game)
{
    const FleetEdges edges = fleet_edges(&game->fleet);
    const Box left = column_box(game, edges.left), right = column_box(game, edges.right);
    return num_min(0, left.x - ASTRO_WALL) +
           num_max(0, right.x + right.w - (ASTRO_WIDTH - ASTRO_WALL));
}

double astro_formation_tick(Astro *game, Events *events)
{
    Fleet *fleet = &game->fleet;
    if (fleet->count == 0)
        return 0;
    fleet->origin.x += fleet->heading * astro_formation_step(game);

    /* A flyer can come home to a slot past the wall behind. That pushes, but does not turn. */
    const double past = overshoot(game);
    fleet->origin.x -= past;
    const bool turns = past * fleet->heading > 0;
    const double drop = turns ? game->rule[ASTRO_RULE_DROP] : 0;
    fleet->origin.y += drop;
    if (turns)
        fleet->heading = -fleet->heading;

    if (num_run_down(&game->step_timer)) {
        game->step_timer = astro_ticks(astro_step_seconds(astro_alive(game)));
        game->frame = !game->frame;
        events_emit(events, (Event){ASTRO_EVENT_STEP, fleet->origin, game->frame});
    }
    return drop;
}

bool astro_formation_touched(const Astro *game, Box box, Slot *slot)
{
    const Fleet *fleet = &game->fleet;
    for (slot->row = fleet->rows - 1; slot->row >= 0; slot->row--) {
        const double top = astro_alien_box(game, (Slot){0, slot->row}).y;
        if (top >= box.y + box.h || top + ASTRO_ALIEN_H <= box.y)
            continue;
        for (slot->column = 0; slot->column < fleet->columns; slot->column++)
            if (fleet_has(fleet, *slot) && box_overlaps(box, astro_alien_box(game, *slot)))
                return true;
    }
    return false;
}

void astro_invasion_tick(Astro *game, Events *events)
{
    if (game->fleet.count == 0)
        return;
    Slot slot = {0, fleet_edges(&game->fleet).bottom};
    game->invaded = astro_foot(astro_alien_box(game, slot)).y >= ASTRO_INVASION_Y;
    for (int player = 0; player < game->core.players; player++) {
        const AstroShip *ship = &game->ships[player];
        game->invaded |= !ship->gone && astro_formation_touched(game, astro_ship_box(ship), &slot);
    }
    if (!game->invaded)
        return;
    astro_emit_at_ship(astro_nearest_ship(game, 0), (Event){ASTRO_EVENT_INVASION}, events);
    astro_end_game(game, events);
}

void astro_formation_kill(Astro *game, AstroShip *by, Slot slot, Events *events)
{
    fleet_set(&game->fleet, slot, false);
    astro_score_alien(game, by, astro_alien_kind(slot.row), fleet_centre(&game->fleet, slot),
                      events);
}
