/* Aliens that leave the formation to dive, zigzag or flank. */
#include "games/astro/rules.h"

enum {
    FIRST_WAVE = 2,
    DIVE_MAX_VX = 90,
    ZIGZAG_SWING = 54,
    ZIGZAG_RADIANS_PER_SECOND = 5,
    ZIGZAG_MIN_X = 5,
    ZIGZAG_MAX_X = 451,
    FLANK_OUT = 30, /* how far past a side a flanker turns back */
    FLANK_LEFT_X = -28,
    FLANK_RIGHT_X = 484,
    FLANK_Y = 420,
    FIRE_MIN_Y = 260,
    FIRE_MAX_Y = 380,
    FIRE_MAX_X = 456,
    HOME_Y = 638,
    HOME_PAST_SIDE = 60,
};

static const double DIVE_VX_PER_PIXEL = 0.5;
static const double FLANK_CROSSING = 1.5; /* times the flyer's speed */

static void launch(Astro *game)
{
    const Slot slot = fleet_pick_any(&game->fleet, &game->core.rng);
    const Box box = astro_alien_box(game, slot);
    AstroFlyer flyer = {.slot = slot,
                        .flight = game->next_flight,
                        .at = {box.x, box.y},
                        .start_x = box.x,
                        .hang = ASTRO_HANG_TICKS};
    if (flyer.flight == ASTRO_DIVE) {
        const double vx =
            DIVE_VX_PER_PIXEL * (astro_nearest_ship(game, box_centre(box).x)->x - box.x);
        flyer.vx = astro_per_tick(num_clamp(vx, -DIVE_MAX_VX, DIVE_MAX_VX));
    } else if (flyer.flight == ASTRO_FLANK) {
        const double step = astro_per_tick(astro_flyer_speed(game->core.wave));
        flyer.vx = box.x < ASTRO_WIDTH / 2.0 ? -step : step;
        flyer.leaving = true;
    }
    fleet_set(&game->fleet, slot, false);
    game->flyers[game->flyer_count++] = flyer;
    game->next_flight = (game->next_flight + 1) % ASTRO_FLIGHT_KINDS;
}

static bool past_a_side(const AstroFlyer *flyer, double by)
{
    return flyer->at.x < -by || flyer->at.x > ASTRO_WIDTH + by;
}

bool astro_flyer_move(AstroFlyer *flyer, int wave)
{
    if (flyer->hang > 0) {
        flyer->hang--;
        return true;
    }
    flyer->flown++;
    flyer->at.x += flyer->vx;
    if (flyer->flight == ASTRO_ZIGZAG) {
        const double swing = num_sin(astro_per_tick(ZIGZAG_RADIANS_PER_SECOND) * flyer->flown);
        flyer->at.x = num_clamp(flyer->start_x + ZIGZAG_SWING * swing, ZIGZAG_MIN_X, ZIGZAG_MAX_X);
    }
    if (!flyer->leaving) {
        flyer->at.y += astro_per_tick(astro_flyer_speed(wave));
    } else if (past_a_side(flyer, FLANK_OUT)) {
        flyer->at = (Vec){flyer->vx < 0 ? FLANK_LEFT_X : FLANK_RIGHT_X, FLANK_Y};
        flyer->vx *= -FLANK_CROSSING;
        flyer->leaving = false;
    }
    return flyer->at.y <= HOME_Y && !past_a_side(flyer, HOME_PAST_SIDE);
}

static bool may_fire(const Astro *game, const AstroFlyer *flyer)
{
    const bool descending = flyer->flown > 0 && !flyer->leaving;
    return game->core.wave >= game->rule[ASTRO_RULE_DIVER_SHOT_WAVE] && descending &&
           !flyer->has_fired && flyer->at.y > FIRE_MIN_Y && flyer->at.y < FIRE_MAX_Y &&
           flyer->at.x > 0 && flyer->at.x < FIRE_MAX_X && astro_enemy_has_room(game, 1);
}

static void attack(Astro *game, AstroFlyer *flyer, Events *events)
{
    const Box box = astro_flyer_box(game, flyer);
    if (may_fire(game, flyer)) {
        flyer->has_fired = true;
        astro_enemy_shoot_aimed(game, astro_foot(box));
    }
    if (!flyer->leaving)
        astro_ships_sweep(game, box, ASTRO_BY_FLYER, events);
}

static void remove_flyer(Astro *game, int index)
{
    game->flyer_count--;
    for (int i = index; i < game->flyer_count; i++)
        game->flyers[i] = game->flyers[i + 1];
}

void astro_flights_tick(Astro *game, Events *events)
{
    const int wave = game->core.wave;
    if (wave < FIRST_WAVE || astro_is_boss_wave(game, wave) || game->banner > 0)
        return;
    for (int i = 0; i < game->flyer_count;) {
        AstroFlyer *flyer = &game->flyers[i];
        if (!astro_flyer_move(flyer, wave)) {
            fleet_set(&game->fleet, flyer->slot, true);
            remove_flyer(game, i);
            continue;
        }
        attack(game, flyer, events);
        if (game->core.phase != PHASE_PLAY)
            return;
        i++;
    }
    if (num_run_down(&game->flight_timer)) {
        game->flight_timer = astro_ticks(astro_flight_seconds(wave));
        if (game->fleet.count > 0 && game->flyer_count < astro_flyer_cap(wave))
            launch(game);
    }
}

void astro_flyer_kill(Astro *game, AstroShip *by, int index, Events *events)
{
    const AstroFlyer flyer = game->flyers[index];
    remove_flyer(game, index);
    astro_score_alien(game, by, astro_alien_kind(flyer.slot.row),
                      box_centre(astro_flyer_box(game, &flyer)), events);
}
