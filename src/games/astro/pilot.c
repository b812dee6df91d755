/*
 * The autopilot. It picks a place to be (under a capsule, or where a shot would meet the best
 * target), goes there by a way that stays alive, and bombs when there is no such way. As a wingman
 * it leaves to its partner the targets and capsules that are nearer to them.
 */
#include "games/astro/rules.h"
#include "games/astro/threat.h"

enum {
    CLEARANCE = 2,       /* kept round whatever is deadly */
    PANIC_TICKS = 4,     /* it bombs when it cannot outlive this */
    LOW_FORMATION = 530, /* and when the formation's foot is below this */
    CAPSULE_SLACK = 30,  /* ticks to spare on the way to a capsule */
    FLYER_HORIZON = 50,
    PARTNERS_TARGET = 100, /* added to a target's cost */
};

/* Where the ship wants to be, and whether a shot from where it is now would hit. */
typedef struct {
    const AstroShip *ship;
    double x;
    double cost;
    bool lined_up;
} Aim;

static Box padded(Box box)
{
    return (Box){box.x - CLEARANCE, box.y - CLEARANCE, box.w + 2 * CLEARANCE,
                 box.h + 2 * CLEARANCE};
}

void astro_mark_dangers(const Astro *game, const AstroShip *ship, double step, Dodge *dodge)
{
    const double margin = astro_ship_margin(ship);
    dodge_start(dodge, astro_ship_box(ship), step, margin, ASTRO_WIDTH - margin);

    for (int i = 0; i < game->enemy_shots.count; i++) {
        const Shot *shot = &game->enemy_shots.at[i];
        dodge_mover(dodge, padded(astro_enemy_shot_box(shot)), astro_enemy_shot_step(game, shot));
    }
    for (int i = 0; i < game->flyer_count; i++) {
        AstroFlyer flyer = game->flyers[i];
        for (int tick = 1; tick <= DODGE_TICKS && astro_flyer_move(&flyer, game->core.wave); tick++)
            dodge_box(dodge, padded(astro_flyer_box(game, &flyer)), tick, tick);
    }
    const AstroBoss *boss = &game->boss;
    const bool warning = boss->mode == ASTRO_WARNING;
    for (int lane = 0; lane < boss->lane_count; lane++)
        dodge_box(dodge, padded(astro_lane_box(boss, lane)), warning ? boss->mode_ticks : 1,
                  boss->mode_ticks + (warning ? ASTRO_FIRING_TICKS : 0));

    for (int tick = 0; tick < imin(ship->invulnerable - 1, DODGE_TICKS); tick++)
        dodge->deadly[tick] = 0;
}

static double shot_step(const Astro *game)
{
    return astro_per_tick(game->rule[ASTRO_RULE_SHOT_SPEED]);
}

/* The ticks that a shot takes to reach a box. */
static double climb_ticks(const Astro *game, Box box)
{
    return num_max(0, (ASTRO_SHIP_Y - ASTRO_SHIP_H - astro_foot(box).y) / shot_step(game));
}

/* Weighs a target, given its box at the time when a shot fired now would get there. */
static void consider(const Astro *game, Aim *aim, Box box, double cost)
{
    const double x = box_centre(box).x, distance = fabs(x - aim->ship->x);
    const double margin = astro_ship_margin(aim->ship) - box.w / 2;
    if (x < margin || x > ASTRO_WIDTH - margin)
        return;
    aim->lined_up |= distance < box.w / 2;
    if (astro_nearest_ship(game, x) != aim->ship)
        cost += PARTNERS_TARGET;
    if (cost + distance < aim->cost) {
        aim->x = x;
        aim->cost = cost + distance;
    }
}

/* How far the formation will have moved after some ticks, with its turn at the wall. */
static double formation_shift(const Astro *game, FleetEdges edges, double step, double ticks)
{
    const Fleet *fleet = &game->fleet;
    const Slot front = {fleet->heading > 0 ? edges.right : edges.left, edges.bottom};
    const Box box = astro_alien_box(game, front);
    const double room =
        fleet->heading > 0 ? ASTRO_WIDTH - ASTRO_WALL - box.x - box.w : box.x - ASTRO_WALL;
    return fleet->heading * (room - fabs(room - step * ticks));
}

/* True if a shot already on its way will meet an alien that moves by `vx` a tick. */
static bool doomed(const Astro *game, Box box, double vx)
{
    for (int player = 0; player < game->core.players; player++) {
        const Shots *shots = &game->ships[player].shots;
        for (const Shot *shot = shots->at; shot < shots->at + shots->count; shot++) {
            const double ticks = (astro_shot_box(shot).y - astro_foot(box).y) / shot_step(game);
            const double miss = shot->at.x - box_centre(box).x + (shot->velocity.x - vx) * ticks;
            if (ticks >= 0 && fabs(miss) < box.w / 2)
                return true;
        }
    }
    return false;
}

/* Low aliens and outer columns come first: a narrow formation drops less often. */
static void aim_at_formation(const Astro *game, Aim *aim)
{
    const Fleet *fleet = &game->fleet;
    const FleetEdges edges = fleet_edges(fleet);
    const double step = astro_formation_step(game);
    for (int column = edges.left; column <= edges.right; column++) {
        Slot slot = {column, fleet_lowest(fleet, column)};
        if (slot.row < 0)
            continue;
        Box box = astro_alien_box(game, slot);
        const bool last = fleet->present[column] == 1U << slot.row;
        if (last && fleet->count > 1 && doomed(game, box, fleet->heading * step))
            continue;
        box.x +=
            formation_shift(game, edges, step, aim->ship->laser.ticks ? 0 : climb_ticks(game, box));
        const int depth = imin(column - edges.left, edges.right - column);
        consider(game, aim, box, 30 * depth + 10 * (edges.bottom - slot.row));
    }
}

static void aim_at_flyers(const Astro *game, Aim *aim)
{
    for (int i = 0; i < game->flyer_count; i++) {
        AstroFlyer flyer = game->flyers[i];
        for (int tick = 1; tick <= FLYER_HORIZON && astro_flyer_move(&flyer, game->core.wave);
             tick++) {
            if (flyer.at.y < ASTRO_BARRIER_Y &&
                climb_ticks(game, astro_flyer_box(game, &flyer)) <= tick) {
                consider(game, aim, astro_flyer_box(game, &flyer), 60);
                break;
            }
        }
    }
}

static void aim_at_boss(const Astro *game, Aim *aim)
{
    const AstroBoss *boss = &game->boss;
    const int standing = boss->mode_ticks + (boss->mode == ASTRO_WARNING ? ASTRO_FIRING_TICKS : 0);
    const int climb =
        aim->ship->laser.ticks ? 0 : (int)climb_ticks(game, astro_part_box(boss, ASTRO_CORE));
    const int cruising = iclamp(climb - standing - game->banner, 0, boss->attack_timer);
    AstroBoss later = *boss;
    later.x = astro_boss_x(game, boss->cruised + cruising);
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++)
        if (boss->parts[part].health > 0 && (part != ASTRO_CORE || astro_core_open(boss)))
            consider(game, aim, astro_part_box(&later, part), 0);
}

static Aim take_aim(const Astro *game, const AstroShip *ship)
{
    Aim aim = {ship, .x = astro_crew(game)->start_x[ship->player], .cost = DBL_MAX};
    if (game->fleet.count > 0)
        aim_at_formation(game, &aim);
    if (game->boss.present)
        aim_at_boss(game, &aim);
    aim_at_flyers(game, &aim);
    if (game->saucer.present) {
        Box box = astro_saucer_box(game);
        box.x += astro_saucer_step(game) * climb_ticks(game, box);
        consider(game, &aim, box, 20);
    }
    return aim;
}

/* The capsule that it is time to go for, or NULL. */
static const AstroCapsule *due_capsule(const Astro *game, const AstroShip *ship)
{
    const Box catcher = astro_catch_box(ship);
    for (int i = 0; i < game->capsule_count; i++) {
        const AstroCapsule *capsule = &game->capsules[i];
        const double step = astro_per_tick(ASTRO_CAPSULE_SPEED);
        const double travel =
            fabs(capsule->at.x - ship->x) / astro_per_tick(game->rule[ASTRO_RULE_SHIP_SPEED]);
        if (astro_nearest_ship(game, capsule->at.x) == ship &&
            travel + CAPSULE_SLACK > (catcher.y - capsule->at.y) / step &&
            travel < (ASTRO_GROUND - capsule->at.y) / step)
            return capsule;
    }
    return NULL;
}

/* The laser slows the ship, so it waits for a target overhead and a way out at that speed. */
static bool wants_laser(const Astro *game, const Aim *aim)
{
    if (aim->ship->laser.gauge < ASTRO_FULL_GAUGE || !aim->lined_up)
        return false;
    if (game->boss.mode == ASTRO_WARNING)
        return false;
    Dodge dodge;
    astro_mark_dangers(game, aim->ship, astro_per_tick(game->rule[ASTRO_RULE_LASER_SHIP_SPEED]),
                       &dodge);
    return dodge_can_survive(&dodge, ASTRO_LASER_TICKS);
}

static bool wants_bomb(const Astro *game, const AstroShip *ship, const Dodge *dodge)
{
    if (!ship->shield && !dodge_can_survive(dodge, PANIC_TICKS))
        return true;
    /* A full stock would waste the bomb that the boss leaves. */
    if (game->boss.present)
        return game->bombs == astro_crew(game)->max_bombs && game->boss.mode == ASTRO_FIRING;
    if (game->fleet.count == 0)
        return false;
    const Slot lowest = {0, fleet_edges(&game->fleet).bottom};
    return astro_foot(astro_alien_box(game, lowest)).y > LOW_FORMATION;
}

Input astro_wingman(const void *state, int player)
{
    const Astro *game = state;
    const AstroShip *ship = &game->ships[player];
    if (game->core.phase != PHASE_PLAY || ship->gone)
        return (Input){0};
    Dodge dodge;
    astro_mark_dangers(game, ship, astro_ship_step(game, ship), &dodge);
    const Aim aim = take_aim(game, ship);
    const AstroCapsule *capsule = due_capsule(game, ship);

    unsigned buttons = dodge_toward(&dodge, capsule ? capsule->at.x : aim.x);
    if (aim.lined_up || ship->wide || ship->rapid)
        buttons |= BUTTON_FIRE;
    if (wants_laser(game, &aim))
        buttons |= BUTTON_LASER & ~ship->held;
    if (wants_bomb(game, ship, &dodge))
        buttons |= BUTTON_BOMB & ~ship->held;
    return (Input){.buttons = (uint8_t)buttons};
}

Input astro_pilot(const void *state)
{
    return astro_wingman(state, 0);
}
