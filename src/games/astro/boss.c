/* The boss: it cruises, warns and fires, and loses its turrets and then its core. */
#include "games/astro/rules.h"

enum {
    TURRET_HIT_POINTS = 7,
    TURRET_HIT_POINTS_PER_LEVEL = 2,
    CORE_HIT_POINTS = 20,
    CORE_HIT_POINTS_PER_LEVEL = 8,
    TOUGHEST_LEVEL = 4,
    TURRET_POINTS = 200,
    CORE_POINTS = 1000,
    CORE_POINTS_PER_WAVE = 100,

    FIRST_ATTACK_TICKS = ASTRO_MS(2000),
    STUN_TICKS = ASTRO_MS(2500),
    REST_TICKS = ASTRO_MS(2200),
    OPEN_REST_TICKS = ASTRO_MS(1500),
    HASTE_TICKS = ASTRO_MS(150), /* off the rest, for each level from ASTRO_HASTE_LEVEL on */
    MAX_HASTE = 3,

    LANE_MARGIN = 22,
    TURRET_VX = 75,
    HULL_MUZZLE_Y = 156,
};

static const double CRUISE_RADIANS_PER_SECOND = 0.45;
static const double HULL_FAN_RADIANS[] = {-0.36, -0.18, 0, 0.18, 0.36};

static AstroPart new_part(const Astro *game, int hit_points)
{
    const double factor = game->rule[ASTRO_RULE_BOSS_HEALTH] * astro_crew(game)->boss_health;
    const int health = imax(1, num_round(hit_points * factor)) * ASTRO_HIT_POINT;
    return (AstroPart){.health = health, .max_health = health};
}

double astro_boss_x(const Astro *game, int cruised)
{
    const double radians = astro_per_tick(CRUISE_RADIANS_PER_SECOND) * cruised;
    return ASTRO_WIDTH / 2.0 + game->rule[ASTRO_RULE_BOSS_SWAY] * num_sin(radians);
}

void astro_boss_start(Astro *game)
{
    game->boss = (AstroBoss){0};
    if (!astro_is_boss_wave(game, game->core.wave))
        return;
    const int level = game->core.wave / (int)game->rule[ASTRO_RULE_BOSS_EVERY];
    const int toughness = imin(level, TOUGHEST_LEVEL);
    const AstroPart turret =
        new_part(game, TURRET_HIT_POINTS + TURRET_HIT_POINTS_PER_LEVEL * toughness);
    const AstroPart core = new_part(game, CORE_HIT_POINTS + CORE_HIT_POINTS_PER_LEVEL * toughness);
    game->boss = (AstroBoss){.present = true,
                             .level = level,
                             .x = astro_boss_x(game, 0),
                             .attack_timer = FIRST_ATTACK_TICKS,
                             .parts = {turret, turret, core}};
}

static void cruise(AstroBoss *boss)
{
    boss->mode = ASTRO_CRUISING;
    boss->mode_ticks = 0;
    boss->lane_count = 0;
}

static void mark_lanes(Astro *game, const AstroShip *ship)
{
    AstroBoss *boss = &game->boss;
    const bool twin = boss->level >= ASTRO_TWIN_LANE_LEVEL && boss->attacks % 2 == 0;
    const double offset = twin ? game->rule[ASTRO_RULE_BOSS_TWIN_GAP] : 0;
    const double margin = LANE_MARGIN + offset;
    const double middle = num_clamp(ship->x, margin, ASTRO_WIDTH - margin);
    boss->lanes[boss->lane_count++] = middle - offset;
    if (twin)
        boss->lanes[boss->lane_count++] = middle + offset;
}

static void warn(Astro *game, Events *events)
{
    AstroBoss *boss = &game->boss;
    boss->mode = ASTRO_WARNING;
    boss->mode_ticks = ASTRO_WARNING_TICKS;
    boss->attacks++;
    for (int player = 0; player < game->core.players; player++)
        if (!game->ships[player].gone)
            mark_lanes(game, &game->ships[player]);

    const int haste = iclamp(boss->level - ASTRO_HASTE_LEVEL + 1, 0, MAX_HASTE);
    const int rest = (astro_core_open(boss) ? OPEN_REST_TICKS : REST_TICKS) - HASTE_TICKS * haste;
    boss->attack_timer = astro_enemy_wait(game, (double)rest / ASTRO_HZ);
    events_emit(events, (Event){ASTRO_EVENT_BOSS_WARNS, {boss->x, ASTRO_BOSS_Y}});
}

static void fire_hull(Astro *game, double speed)
{
    const Vec muzzle = {game->boss.x, HULL_MUZZLE_Y};
    const Vec line = vec_sub((Vec){astro_nearest_ship(game, muzzle.x)->x, ASTRO_SHIP_Y}, muzzle);
    const Vec aim = vec_scale(line, speed / vec_length(line));
    for (int i = 0; i < COUNT(HULL_FAN_RADIANS); i++) {
        const double sine = num_sin(HULL_FAN_RADIANS[i]), cosine = num_cos(HULL_FAN_RADIANS[i]);
        const Vec velocity = {aim.x * cosine + aim.y * sine, aim.y * cosine - aim.x * sine};
        astro_enemy_shoot(game, muzzle, velocity, ASTRO_SHOT_AIMED);
    }
}

static void fire(Astro *game, Events *events)
{
    AstroBoss *boss = &game->boss;
    const double speed = astro_boss_shot_speed(game->core.wave);
    boss->mode = ASTRO_FIRING;
    boss->mode_ticks = ASTRO_FIRING_TICKS;
    for (AstroPartId turret = 0; turret < ASTRO_CORE; turret++) {
        const Vec muzzle = {box_centre(astro_part_box(boss, turret)).x, ASTRO_LANE_Y};
        for (int side = -1; side <= 1 && boss->parts[turret].health > 0; side++)
            astro_enemy_shoot(game, muzzle, (Vec){side * TURRET_VX, speed}, ASTRO_SHOT_PLAIN);
    }
    if (boss->level >= ASTRO_HULL_FIRE_LEVEL)
        fire_hull(game, speed);
    events_emit(events, (Event){ASTRO_EVENT_BOSS_FIRES, {boss->x, ASTRO_BOSS_Y}});
}

void astro_boss_tick(Astro *game, Events *events)
{
    AstroBoss *boss = &game->boss;
    for (int part = 0; part < ASTRO_PARTS; part++)
        num_run_down(&boss->parts[part].flash);
    if (!boss->present || game->banner > 0)
        return;

    if (boss->mode == ASTRO_CRUISING) {
        boss->x = astro_boss_x(game, ++boss->cruised);
        if (num_run_down(&boss->attack_timer))
            warn(game, events);
    } else if (num_run_down(&boss->mode_ticks)) {
        if (boss->mode == ASTRO_WARNING)
            fire(game, events);
        else
            cruise(boss);
    }

    for (int lane = 0; boss->mode == ASTRO_FIRING && lane < boss->lane_count; lane++)
        astro_ships_sweep(game, astro_lane_box(boss, lane), ASTRO_BY_BEAM, events);
}

void astro_boss_stun(AstroBoss *boss)
{
    cruise(boss);
    boss->attack_timer = STUN_TICKS;
}

bool astro_part_touched(const AstroBoss *boss, AstroPartId part, Box box)
{
    return boss->parts[part].health > 0 && box_overlaps(box, astro_part_box(boss, part));
}

static void destroy(Astro *game, const AstroShip *by, AstroPartId part, Events *events)
{
    AstroBoss *boss = &game->boss;
    const Vec core = box_centre(astro_part_box(boss, ASTRO_CORE));
    const int points =
        part == ASTRO_CORE ? CORE_POINTS + CORE_POINTS_PER_WAVE * game->core.wave : TURRET_POINTS;
    events_emit(events, (Event){ASTRO_EVENT_PART_DESTROYED, box_centre(astro_part_box(boss, part)),
                                points, (int)part, by->player});
    astro_score_add(game, points, events);

    if (part == ASTRO_CORE) {
        const int gained = game->bombs < astro_crew(game)->max_bombs;
        boss->present = false;
        cruise(boss);
        game->enemy_shots.count = 0;
        game->bombs += gained;
        events_emit(events, (Event){ASTRO_EVENT_BOSS_DOWN, core, gained, .player = by->player});
    } else if (astro_core_open(boss)) {
        events_emit(events, (Event){ASTRO_EVENT_CORE_OPEN, core});
    }
}

int astro_boss_damage(Astro *game, const AstroShip *by, AstroPartId part, int damage,
                      Events *events)
{
    AstroPart *target = &game->boss.parts[part];
    if (target->health == 0 || (part == ASTRO_CORE && !astro_core_open(&game->boss)))
        return 0;
    const int dealt = imin(damage, target->health);
    target->health -= dealt;
    target->flash = ASTRO_FLASH_TICKS;
    if (target->health == 0)
        destroy(game, by, part, events);
    return dealt;
}
