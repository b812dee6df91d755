#include "games/astro/tunables.h"

/*
 * No range lets one thing skip past another. At its fastest the ship moves less than its own width
 * in a tick, and the formation less than an alien's; gun.c deals with fast shots and long drops.
 * The largest caps, with Duo's on top, fit in the pools of shots.
 */
const Tunable astro_tunables[ASTRO_RULE_COUNT] = {
    [ASTRO_RULE_SHIP_SPEED] = {"ship_speed", 340, 60, 680,
                               .about =
                                   N_("How fast the keys move the ship; the mouse doubles it")},
    [ASTRO_RULE_SHOT_SPEED] = {"shot_speed", 600, 150, 1500,
                               .about = N_("How fast your shots climb")},
    [ASTRO_RULE_RELOAD] = {"reload", 0.27, 0.05, 2, .about = N_("Seconds between your shots")},
    [ASTRO_RULE_MAX_SHOTS] = {"max_shots", 3, 1, 20, .whole = true,
                              .about = N_(
                                  "Your shots in the air at once; W and R allow four times that")},
    [ASTRO_RULE_MAX_ENEMY_SHOTS] =
        {"max_enemy_shots", 12, 1, 80, .whole = true,
         .about = N_("Enemy shots at once in late waves; early ones have fewer")},
    [ASTRO_RULE_ENEMY_FIRE_RATE] = {"enemy_fire_rate", 1, 0.1, 10,
                                    .about = N_("How often enemies fire, as a factor")},
    [ASTRO_RULE_AIMED_WAVE] = {"aimed_wave", 6, 1, 999, .whole = true,
                               .about = N_("The first wave with aimed shots")},
    [ASTRO_RULE_DIVER_SHOT_WAVE] = {"diver_shot_wave", 11, 1, 999, .whole = true,
                                    .about = N_("The first wave in which divers shoot")},
    [ASTRO_RULE_VOLLEY_WAVE] = {"volley_wave", 16, 1, 999, .whole = true,
                                .about = N_("The first wave with volleys of three")},
    [ASTRO_RULE_FORMATION_SPEED] = {"formation_speed", 1, 0.1, 3,
                                    .about = N_("How fast the formation marches, as a factor")},
    [ASTRO_RULE_DROP] = {"drop", 14, 0, 40, .about = N_("How far the formation drops at a wall")},
    [ASTRO_RULE_LIVES] = {"lives", 3, 1, 9, .whole = true, .about = N_("Lives at the start")},
    [ASTRO_RULE_FIRST_LIFE] = {"first_life", 10000, 1000, 1000000, .whole = true,
                               .about = N_("The score that earns the first extra life")},
    [ASTRO_RULE_LIFE_STEP] = {"life_step", 20000, 1000, 1000000, .whole = true,
                              .about = N_("Points from one extra life to the next")},
    [ASTRO_RULE_COMBO_WINDOW] = {"combo_window", 2.2, 0.2, 10,
                                 .about = N_("Seconds that a combo waits for the next kill")},
    [ASTRO_RULE_CAPSULE_CHANCE] = {"capsule_chance", 0.08, 0, 1,
                                   .about = N_("The chance that a kill drops a capsule")},
    [ASTRO_RULE_SLOW_CAPSULE] = {"slow_capsule", 0, 0, 1, .whole = true,
                                 .about = N_(
                                     "Adds the T capsule, which slows enemy shots for 5 seconds")},
    [ASTRO_RULE_BOMB_RADIUS] = {"bomb_radius", 240, 0, 800,
                                .about = N_("How far a bomb kills; the field is 480 wide")},
    [ASTRO_RULE_CANNONS_LOST] = {"cannons_lost", 2, 0, 4, .whole = true,
                                 .about = N_("Cannons that go with each life")},
    [ASTRO_RULE_LASER_SHIP_SPEED] = {"laser_ship_speed", 70, 10, 680,
                                     .about = N_("How fast the ship moves while its laser fires")},
    [ASTRO_RULE_SPARE_BONUS] = {"spare_bonus", 500, 0, 10000, .whole = true,
                                .about =
                                    N_("Points for a shield or cannon that you have no room for")},
    [ASTRO_RULE_BOSS_HEALTH] = {"boss_health", 1, 0.1, 10,
                                .about = N_("The boss's health, as a factor")},
    [ASTRO_RULE_BOSS_TWIN_GAP] = {"boss_twin_gap", 50, 20, 200,
                                  .about =
                                      N_("How far to each side of you the boss's twin beams fall")},
    [ASTRO_RULE_BOSS_SWAY] = {"boss_sway", 130, 0, 160,
                              .about = N_("How far the boss cruises from the middle")},
    [ASTRO_RULE_BOSS_BOMB_DAMAGE] = {"boss_bomb_damage", 5, 0, 100, .whole = true,
                                     .about = N_("What a bomb deals to each part of the boss")},
    [ASTRO_RULE_BOSS_EVERY] = {"boss_every", 5, 1, 999, .whole = true,
                               .about = N_("Waves from one boss to the next")},
};

static const PresetValue FIRST_EVENING[] = {
    {ASTRO_RULE_LIVES, 5},
    {ASTRO_RULE_ENEMY_FIRE_RATE, 0.6},
    {ASTRO_RULE_MAX_ENEMY_SHOTS, 8},
    {ASTRO_RULE_FORMATION_SPEED, 0.7},
    {ASTRO_RULE_DROP, 10},
    {ASTRO_RULE_AIMED_WAVE, 11},
    {ASTRO_RULE_DIVER_SHOT_WAVE, 16},
    {ASTRO_RULE_VOLLEY_WAVE, 21},
    {ASTRO_RULE_CAPSULE_CHANCE, 0.15},
    {ASTRO_RULE_SLOW_CAPSULE, 1},
    {ASTRO_RULE_CANNONS_LOST, 1},
    {ASTRO_RULE_BOSS_HEALTH, 0.7},
    {ASTRO_RULE_FIRST_LIFE, 5000},
    {ASTRO_RULE_LIFE_STEP, 10000},
};

static const PresetValue BULLET_HELL[] = {
    {ASTRO_RULE_MAX_ENEMY_SHOTS, 80},
    {ASTRO_RULE_ENEMY_FIRE_RATE, 6},
    {ASTRO_RULE_AIMED_WAVE, 1},
    {ASTRO_RULE_DIVER_SHOT_WAVE, 1},
    {ASTRO_RULE_VOLLEY_WAVE, 1},
    {ASTRO_RULE_FORMATION_SPEED, 0.6},
    {ASTRO_RULE_RELOAD, 0.16},
    {ASTRO_RULE_MAX_SHOTS, 6},
    {ASTRO_RULE_LIVES, 5},
    {ASTRO_RULE_CAPSULE_CHANCE, 0.15},
    {ASTRO_RULE_SLOW_CAPSULE, 1},
};

static const PresetValue BOSS_RUSH[] = {
    {ASTRO_RULE_BOSS_EVERY, 1},
    {ASTRO_RULE_FIRST_LIFE, 5000},
    {ASTRO_RULE_LIFE_STEP, 10000},
};

static const PresetValue ARSENAL[] = {
    {ASTRO_RULE_CAPSULE_CHANCE, 1},   {ASTRO_RULE_CANNONS_LOST, 0},
    {ASTRO_RULE_SPARE_BONUS, 100},    {ASTRO_RULE_RELOAD, 0.18},
    {ASTRO_RULE_MAX_SHOTS, 6},        {ASTRO_RULE_ENEMY_FIRE_RATE, 2},
    {ASTRO_RULE_MAX_ENEMY_SHOTS, 24}, {ASTRO_RULE_FORMATION_SPEED, 1.4},
    {ASTRO_RULE_BOSS_HEALTH, 3},
};

static const PresetValue MARKSMAN[] = {
    {ASTRO_RULE_MAX_SHOTS, 1},      {ASTRO_RULE_SHOT_SPEED, 1200}, {ASTRO_RULE_RELOAD, 0.2},
    {ASTRO_RULE_CAPSULE_CHANCE, 0}, {ASTRO_RULE_COMBO_WINDOW, 3},
};

static const PresetValue ONE_LIFE[] = {
    {ASTRO_RULE_LIVES, 1},      {ASTRO_RULE_FIRST_LIFE, 1000000}, {ASTRO_RULE_LIFE_STEP, 1000000},
    {ASTRO_RULE_AIMED_WAVE, 1}, {ASTRO_RULE_DIVER_SHOT_WAVE, 1},  {ASTRO_RULE_VOLLEY_WAVE, 1},
};

const Preset astro_presets[ASTRO_PRESETS] = {
    {N_("First evening"), N_("Five lives, slow enemies and plenty of capsules"), FIRST_EVENING,
     COUNT(FIRST_EVENING)},
    {N_("Bullet hell"), N_("A sky full of shots, and a quick gun to cut through it"), BULLET_HELL,
     COUNT(BULLET_HELL)},
    {N_("Boss rush"), N_("Nothing but bosses, one after another"), BOSS_RUSH, COUNT(BOSS_RUSH)},
    {N_("Arsenal"), N_("Capsules rain on you, and the enemy is tougher to match"), ARSENAL,
     COUNT(ARSENAL)},
    {N_("Marksman"), N_("One fast shot at a time, and no capsules"), MARKSMAN, COUNT(MARKSMAN)},
    {N_("One life"), N_("Every attack from the start, and no second chance"), ONE_LIFE,
     COUNT(ONE_LIFE)},
};
