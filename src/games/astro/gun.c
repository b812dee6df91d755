/* The main gun, the cannons, and what their shots hit. */
#include "games/astro/rules.h"

enum {
    MORE_SHOTS_AT_A_BOSS = 2,
    POWERED_CAP_FACTOR = 4,
    WIDE_VX = 70,
    BEAM_FOOT_Y = 576,
};

static const double RAPID_SHARE = 0.12 / 0.27; /* of the time to reload */
static const double GAUGE_PER_HIT_POINT = 1.5;

static int shot_cap(const Astro *game, const AstroShip *ship)
{
    const int cap = (int)game->rule[ASTRO_RULE_MAX_SHOTS];
    if (ship->wide || ship->rapid)
        return POWERED_CAP_FACTOR * cap;
    return game->boss.present ? cap + MORE_SHOTS_AT_A_BOSS : cap;
}

static void launch(const Astro *game, AstroShip *ship, Vec foot, double vx, int kind)
{
    const double vy = -game->rule[ASTRO_RULE_SHOT_SPEED];
    Shot shot = {foot, {astro_per_tick(vx), astro_per_tick(vy)}, kind};
    shot.at.y -= astro_shot_box(&shot).h / 2;
    shots_add(&ship->shots, shot);
}

void astro_gun_tick(Astro *game, AstroShip *ship, Input input, Events *events)
{
    if (!num_run_down(&ship->cooldown) || !input_held(input, BUTTON_FIRE) ||
        shots_of_kind(&ship->shots, ASTRO_SHOT_NORMAL) >= shot_cap(game, ship))
        return;
    ship->cooldown = astro_ticks(game->rule[ASTRO_RULE_RELOAD] * (ship->rapid ? RAPID_SHARE : 1));
    ship->since_shot = 0;

    const int before = ship->shots.count;
    const Vec muzzle = {ship->x, ASTRO_SHIP_Y};
    launch(game, ship, muzzle, 0, ASTRO_SHOT_NORMAL);
    if (ship->wide) {
        launch(game, ship, muzzle, -WIDE_VX, ASTRO_SHOT_NORMAL);
        launch(game, ship, muzzle, WIDE_VX, ASTRO_SHOT_NORMAL);
    }
    for (int cannon = 0; cannon < ship->cannons; cannon++)
        if (shots_of_kind(&ship->shots, ASTRO_SHOT_BEAM + cannon) == 0)
            launch(game, ship, (Vec){ship->x + astro_cannon_offset(cannon), BEAM_FOOT_Y}, 0,
                   ASTRO_SHOT_BEAM + cannon);

    events_emit(events, (Event){ASTRO_EVENT_SHOT, muzzle, ship->shots.count - before,
                                .player = ship->player});
    if (ship->cannons)
        events_emit(events, (Event){ASTRO_EVENT_CANNONS, muzzle, .player = ship->player});
}

static bool strike_enemy_shot(Astro *game, const AstroShip *by, Box box, Events *events)
{
    for (int i = 0; i < game->enemy_shots.count; i++) {
        const Shot *shot = &game->enemy_shots.at[i];
        if (box_overlaps(box, astro_enemy_shot_box(shot))) {
            events_emit(events, (Event){ASTRO_EVENT_SHOTS_CANCEL, shot->at, .player = by->player});
            shots_remove(&game->enemy_shots, i);
            return true;
        }
    }
    return false;
}

static bool strike_boss(Astro *game, AstroShip *by, Box box, Events *events)
{
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++) {
        if (!astro_part_touched(&game->boss, part, box))
            continue;
        const int dealt = astro_boss_damage(game, by, part, ASTRO_HIT_POINT, events);
        if (dealt == 0)
            return false;
        astro_gauge_add(by, GAUGE_PER_HIT_POINT * dealt / ASTRO_HIT_POINT, events);
        events_emit(events, (Event){ASTRO_EVENT_BOSS_HIT,
                                    {box_centre(box).x, box.y},
                                    .kind = (int)part,
                                    .player = by->player});
        return true;
    }
    return false;
}

/* The boss's armour is its closed core, and after revision 1 its whole hull. */
static bool strike_armour(const Astro *game, const AstroShip *by, Box box, Events *events)
{
    const AstroBoss *boss = &game->boss;
    const Box armour =
        game->revision == 1 ? astro_part_box(boss, ASTRO_CORE) : astro_hull_box(boss);
    if (!boss->present || !box_overlaps(box, armour))
        return false;
    events_emit(events, (Event){ASTRO_EVENT_BOSS_DEFLECTS,
                                {box_centre(box).x, astro_foot(armour).y},
                                .player = by->player});
    return true;
}

static bool strike_alien(Astro *game, AstroShip *by, Box box, double dropped, Events *events)
{
    for (int i = 0; i < game->flyer_count; i++) {
        if (box_overlaps(box, astro_flyer_box(game, &game->flyers[i]))) {
            astro_flyer_kill(game, by, i, events);
            return true;
        }
    }
    Slot slot;
    box.h += num_max(0, dropped - astro_tunables[ASTRO_RULE_DROP].standard);
    if (!astro_formation_touched(game, box, &slot))
        return false;
    astro_formation_kill(game, by, slot, events);
    return true;
}

/*
 * Under the standard rules a shot is long enough to meet all that is in its way. A faster one, or
 * one that the formation drops farther toward, reaches back by the excess, and so skips nothing.
 */
static Box swept_box(const Shot *shot)
{
    const double standard = astro_per_tick(astro_tunables[ASTRO_RULE_SHOT_SPEED].standard);
    Box box = astro_shot_box(shot);
    box.h += num_max(0, -shot->velocity.y - standard);
    return box;
}

static bool is_spent(Astro *game, AstroShip *by, const Shot *shot, double dropped, Events *events)
{
    const Box box = swept_box(shot);
    if (astro_foot(box).y < 0 || astro_past_a_side(box))
        return true;
    if (strike_enemy_shot(game, by, box, events) || astro_saucer_strike(game, by, box, events) ||
        strike_boss(game, by, box, events) || strike_alien(game, by, box, dropped, events)) {
        events_emit(events, (Event){ASTRO_EVENT_SHOT_LANDS, shot->at, .player = by->player});
        return true;
    }
    return strike_armour(game, by, box, events);
}

void astro_shots_tick(Astro *game, AstroShip *ship, double dropped, Events *events)
{
    Shots *shots = &ship->shots;
    for (int i = 0; i < shots->count;) {
        shot_move(&shots->at[i]);
        if (is_spent(game, ship, &shots->at[i], dropped, events))
            shots_remove(shots, i);
        else
            i++;
    }
}
