/* The main gun, the cannons, and what their shots hit. */
#include "games/astro/rules.h"

enum {
    COOLDOWN_TICKS = ASTRO_MS(270),
    RAPID_COOLDOWN_TICKS = ASTRO_MS(120),
    SHOT_CAP = 3,
    BOSS_SHOT_CAP = 5,
    POWERED_SHOT_CAP = 12,
    WIDE_VX = 70,
    BEAM_FOOT_Y = 576,
};

static const double GAUGE_PER_HIT_POINT = 1.5;

static int shot_cap(const Astro *game)
{
    if (game->ship.wide || game->ship.rapid)
        return POWERED_SHOT_CAP;
    return game->boss.present ? BOSS_SHOT_CAP : SHOT_CAP;
}

static void launch(Astro *game, Vec foot, double vx, int kind)
{
    Shot shot = {foot, {astro_per_tick(vx), astro_per_tick(-ASTRO_SHOT_SPEED)}, kind};
    shot.at.y -= astro_shot_box(&shot).h / 2;
    shots_add(&game->shots, shot);
}

void astro_gun_tick(Astro *game, Input input, Events *events)
{
    AstroShip *ship = &game->ship;
    if (!num_run_down(&ship->cooldown) || !input_held(input, BUTTON_FIRE) ||
        shots_of_kind(&game->shots, ASTRO_SHOT_NORMAL) >= shot_cap(game))
        return;
    ship->cooldown = ship->rapid ? RAPID_COOLDOWN_TICKS : COOLDOWN_TICKS;
    ship->since_shot = 0;

    const Vec muzzle = {ship->x, ASTRO_SHIP_Y};
    launch(game, muzzle, 0, ASTRO_SHOT_NORMAL);
    if (ship->wide) {
        launch(game, muzzle, -WIDE_VX, ASTRO_SHOT_NORMAL);
        launch(game, muzzle, WIDE_VX, ASTRO_SHOT_NORMAL);
    }
    for (int cannon = 0; cannon < ship->cannons; cannon++)
        if (shots_of_kind(&game->shots, ASTRO_SHOT_BEAM + cannon) == 0)
            launch(game, (Vec){ship->x + astro_cannon_offset(cannon), BEAM_FOOT_Y}, 0,
                   ASTRO_SHOT_BEAM + cannon);

    events_emit(events, (Event){ASTRO_EVENT_SHOT, muzzle});
    if (ship->cannons)
        events_emit(events, (Event){ASTRO_EVENT_CANNONS, muzzle});
}

static bool strike_enemy_shot(Astro *game, Box box, Events *events)
{
    for (int i = 0; i < game->enemy_shots.count; i++) {
        const Shot *shot = &game->enemy_shots.at[i];
        if (box_overlaps(box, astro_enemy_shot_box(shot))) {
            events_emit(events, (Event){ASTRO_EVENT_SHOTS_CANCEL, shot->at});
            shots_remove(&game->enemy_shots, i);
            return true;
        }
    }
    return false;
}

static bool strike_boss(Astro *game, Box box, Events *events)
{
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++) {
        if (!astro_part_touched(&game->boss, part, box))
            continue;
        const int dealt = astro_boss_damage(game, part, ASTRO_HIT_POINT, events);
        astro_gauge_add(game, GAUGE_PER_HIT_POINT * dealt / ASTRO_HIT_POINT, events);
        events_emit(events, (Event){dealt ? ASTRO_EVENT_BOSS_HIT : ASTRO_EVENT_BOSS_DEFLECTS,
                                    {box_centre(box).x, box.y},
                                    .kind = (int)part});
        return true;
    }
    return false;
}

static bool strike_alien(Astro *game, Box box, Events *events)
{
    for (int i = 0; i < game->flyer_count; i++) {
        if (box_overlaps(box, astro_flyer_box(&game->flyers[i]))) {
            astro_flyer_kill(game, i, events);
            return true;
        }
    }
    Slot slot;
    if (!astro_formation_touched(game, box, &slot))
        return false;
    astro_formation_kill(game, slot, events);
    return true;
}

void astro_shots_tick(Astro *game, Events *events)
{
    for (int i = 0; i < game->shots.count;) {
        shot_move(&game->shots.at[i]);
        const Box box = astro_shot_box(&game->shots.at[i]);
        const bool spent = astro_foot(box).y < 0 || astro_past_a_side(box) ||
                           strike_enemy_shot(game, box, events) ||
                           astro_saucer_strike(game, box, events) ||
                           strike_boss(game, box, events) || strike_alien(game, box, events);
        if (spent)
            shots_remove(&game->shots, i);
        else
            i++;
    }
}
