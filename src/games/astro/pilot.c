/*
 * The autopilot. It picks a place to be (under a capsule, or where a shot would meet the best
 * target), goes there by a way that stays alive, and bombs when there is no such way.
 */
#include "games/astro/rules.h"
#include "sim/dodge.h"

enum {
    CLEARANCE = 2,       /* kept round whatever is deadly */
    PANIC_TICKS = 4,     /* it bombs when it cannot outlive this */
    LOW_FORMATION = 530, /* and when the formation's foot is below this */
    CAPSULE_SLACK = 30,  /* ticks to spare on the way to a capsule */
    FLYER_HORIZON = 50,
};

static const double SHOT_STEP = (double)ASTRO_SHOT_SPEED / ASTRO_HZ;
static const double SHIP_STEP = (double)ASTRO_SHIP_SPEED / ASTRO_HZ;

/* Where the ship wants to be, and whether a shot from where it is now would hit. */
typedef struct {
    double x;
    double cost;
    bool lined_up;
} Aim;

static Box padded(Box box)
{
    return (Box){box.x - CLEARANCE, box.y - CLEARANCE, box.w + 2 * CLEARANCE,
                 box.h + 2 * CLEARANCE};
}

static void mark_dangers(const Astro *game, Dodge *dodge)
{
    const double margin = astro_ship_margin(game);
    const double step = game->laser.ticks ? astro_per_tick(ASTRO_LASER_SPEED) : SHIP_STEP;
    dodge_start(dodge, astro_ship_box(game), step, margin, ASTRO_WIDTH - margin);

    for (int i = 0; i < game->enemy_shots.count; i++) {
        const Shot *shot = &game->enemy_shots.at[i];
        dodge_mover(dodge, padded(astro_enemy_shot_box(shot)), shot->velocity);
    }
    for (int i = 0; i < game->flyer_count; i++) {
        AstroFlyer flyer = game->flyers[i];
        for (int tick = 1; tick <= DODGE_TICKS && astro_flyer_move(&flyer, game->core.wave); tick++)
            dodge_box(dodge, padded(astro_flyer_box(&flyer)), tick, tick);
    }
    const AstroBoss *boss = &game->boss;
    const bool warning = boss->mode == ASTRO_WARNING;
    for (int lane = 0; lane < boss->lane_count; lane++)
        dodge_box(dodge, padded(astro_lane_box(boss, lane)), warning ? boss->mode_ticks : 1,
                  boss->mode_ticks + (warning ? ASTRO_FIRING_TICKS : 0));

    for (int tick = 0; tick < imin(game->ship.invulnerable - 1, DODGE_TICKS); tick++)
        dodge->deadly[tick] = 0;
}

/* The ticks that a shot takes to reach a box. */
static double climb_ticks(Box box)
{
    return num_max(0, (ASTRO_SHIP_Y - ASTRO_SHIP_H - astro_foot(box).y) / SHOT_STEP);
}

/* Weighs a target, given its box at the time when a shot fired now would get there. */
static void consider(const Astro *game, Aim *aim, Box box, double cost)
{
    const double x = box_centre(box).x, distance = fabs(x - game->ship.x);
    const double margin = astro_ship_margin(game) - box.w / 2;
    if (x < margin || x > ASTRO_WIDTH - margin)
        return;
    aim->lined_up |= distance < box.w / 2;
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
    for (int i = 0; i < game->shots.count; i++) {
        const Shot *shot = &game->shots.at[i];
        const double ticks = (astro_shot_box(shot).y - astro_foot(box).y) / SHOT_STEP;
        const double miss = shot->at.x - box_centre(box).x + (shot->velocity.x - vx) * ticks;
        if (ticks >= 0 && fabs(miss) < box.w / 2)
            return true;
    }
    return false;
}

/* Low aliens and outer columns come first: a narrow formation drops less often. */
static void aim_at_formation(const Astro *game, Aim *aim)
{
    const Fleet *fleet = &game->fleet;
    const FleetEdges edges = fleet_edges(fleet);
    const double step = astro_per_tick(astro_formation_speed(game->core.wave, astro_alive(game)));
    for (int column = edges.left; column <= edges.right; column++) {
        Slot slot = {column, fleet_lowest(fleet, column)};
        if (slot.row < 0)
            continue;
        Box box = astro_alien_box(game, slot);
        const bool last = fleet->present[column] == 1U << slot.row;
        if (last && fleet->count > 1 && doomed(game, box, fleet->heading * step))
            continue;
        box.x += formation_shift(game, edges, step, game->laser.ticks ? 0 : climb_ticks(box));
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
            if (flyer.at.y < ASTRO_BARRIER_Y && climb_ticks(astro_flyer_box(&flyer)) <= tick) {
                consider(game, aim, astro_flyer_box(&flyer), 60);
                break;
            }
        }
    }
}

static void aim_at_boss(const Astro *game, Aim *aim)
{
    const AstroBoss *boss = &game->boss;
    const int standing = boss->mode_ticks + (boss->mode == ASTRO_WARNING ? ASTRO_FIRING_TICKS : 0);
    const int climb = game->laser.ticks ? 0 : (int)climb_ticks(astro_part_box(boss, ASTRO_CORE));
    const int cruising = iclamp(climb - standing - game->banner, 0, boss->attack_timer);
    AstroBoss later = *boss;
    later.x = astro_boss_x(boss->cruised + cruising);
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++)
        if (boss->parts[part].health > 0 && (part != ASTRO_CORE || astro_core_open(boss)))
            consider(game, aim, astro_part_box(&later, part), 0);
}

static Aim take_aim(const Astro *game)
{
    Aim aim = {.x = ASTRO_WIDTH / 2.0, .cost = DBL_MAX};
    if (game->fleet.count > 0)
        aim_at_formation(game, &aim);
    if (game->boss.present)
        aim_at_boss(game, &aim);
    aim_at_flyers(game, &aim);
    if (game->saucer.present) {
        Box box = astro_saucer_box(&game->saucer);
        box.x += game->saucer.heading * astro_per_tick(ASTRO_SAUCER_SPEED) * climb_ticks(box);
        consider(game, &aim, box, 20);
    }
    return aim;
}

/* The capsule that it is time to go for, or NULL. */
static const AstroCapsule *due_capsule(const Astro *game)
{
    const Box catcher = astro_catch_box(game);
    for (int i = 0; i < game->capsule_count; i++) {
        const AstroCapsule *capsule = &game->capsules[i];
        const double step = astro_per_tick(ASTRO_CAPSULE_SPEED);
        const double travel = fabs(capsule->at.x - game->ship.x) / SHIP_STEP;
        if (travel + CAPSULE_SLACK > (catcher.y - capsule->at.y) / step &&
            travel < (ASTRO_GROUND - capsule->at.y) / step)
            return capsule;
    }
    return NULL;
}

/* The laser slows the ship, so it waits for a target overhead and a way out at that speed. */
static bool wants_laser(const Astro *game, const Aim *aim)
{
    if (game->laser.gauge < ASTRO_FULL_GAUGE || !aim->lined_up)
        return false;
    if (game->boss.mode == ASTRO_WARNING)
        return false;
    Astro firing = *game;
    Dodge dodge;
    firing.laser.ticks = ASTRO_LASER_TICKS;
    mark_dangers(&firing, &dodge);
    return dodge_can_survive(&dodge, ASTRO_LASER_TICKS);
}

static bool wants_bomb(const Astro *game, const Dodge *dodge)
{
    if (!game->ship.shield && !dodge_can_survive(dodge, PANIC_TICKS))
        return true;
    /* A full stock would waste the bomb that the boss leaves. */
    if (game->boss.present)
        return game->bombs == ASTRO_MAX_BOMBS && game->boss.mode == ASTRO_FIRING;
    if (game->fleet.count == 0)
        return false;
    const Slot lowest = {0, fleet_edges(&game->fleet).bottom};
    return astro_foot(astro_alien_box(game, lowest)).y > LOW_FORMATION;
}

Input astro_pilot(const void *state)
{
    const Astro *game = state;
    if (game->core.phase != PHASE_PLAY)
        return (Input){0};
    Dodge dodge;
    mark_dangers(game, &dodge);
    const Aim aim = take_aim(game);
    const AstroCapsule *capsule = due_capsule(game);

    unsigned buttons = dodge_toward(&dodge, capsule ? capsule->at.x : aim.x);
    if (aim.lined_up || game->ship.wide || game->ship.rapid)
        buttons |= BUTTON_FIRE;
    if (wants_laser(game, &aim))
        buttons |= BUTTON_LASER & ~game->held;
    if (wants_bomb(game, &dodge))
        buttons |= BUTTON_BOMB & ~game->held;
    return (Input){.buttons = (uint8_t)buttons};
}
