/* The numbers of Classic that a player may change, and some sets of them to try. */
#include "games/classic/state.h"

#include "base/i18n.h"

/* The fastest rocket climbs less than an invader's height in a tick, so it cannot skip one. */
const Tunable classic_tunables[CLASSIC_SETTING_COUNT] = {
    [CLASSIC_BOMB_RATE] = {"bomb_rate", 0.05, 0, 1,
                           .about = N_("Bombs a second from each file, before difficulty")},
    [CLASSIC_BOMB_MIN_VELOCITY] = {"bomb_min_velocity", 50, 10, 500,
                                   .about = N_("One end of the range of bomb speeds")},
    [CLASSIC_BOMB_MAX_VELOCITY] = {"bomb_max_velocity", 50, 10, 500,
                                   .about = N_("The other end of the range of bomb speeds")},
    [CLASSIC_INVADER_INITIAL_VELOCITY] = {"invader_initial_velocity", 25, 1, 200,
                                          .about = N_("The fleet's speed at the start of a level")},
    [CLASSIC_INVADER_ACCELERATION] = {"invader_acceleration", 0, 0, 50,
                                      .about = N_("Added to the fleet's speed at each turn")},
    [CLASSIC_INVADER_DROP_DISTANCE] = {"invader_drop_distance", 20, 1, 100,
                                       .about = N_("How far the fleet sinks at each turn")},
    [CLASSIC_LEVEL_DIFFICULTY_MULTIPLIER] =
        {"level_difficulty_multiplier", 0.2, 0, 2,
         .about = N_("What each level adds to speeds and to the bomb rate")},
    [CLASSIC_ROCKET_VELOCITY] = {"rocket_velocity", 120, 30, 600,
                                 .about = N_("The speed of your rockets")},
    [CLASSIC_ROCKET_MAX_FIRE_RATE] = {"rocket_max_fire_rate", 2, 0.2, 10,
                                      .about = N_("Rockets a second")},
    [CLASSIC_SHIP_SPEED] = {"ship_speed", 120, 20, 600, .about = N_("The speed of your ship")},
    [CLASSIC_INVADER_RANKS] = {"invader_ranks", 5, 1, FLEET_MAX_ROWS, .whole = true,
                               .about = N_("Rows of invaders")},
    [CLASSIC_INVADER_FILES] = {"invader_files", 10, 1, FLEET_MAX_COLUMNS, .whole = true,
                               .about = N_("Columns of invaders")},
    [CLASSIC_POINTS_PER_INVADER] = {"points_per_invader", 5, 0, 1000, .whole = true,
                                    .about = N_("What a kill pays")},
};

static const PresetValue EASY[] = {
    {CLASSIC_BOMB_RATE, 0.02},
    {CLASSIC_LEVEL_DIFFICULTY_MULTIPLIER, 0.1},
    {CLASSIC_ROCKET_VELOCITY, 240},
    {CLASSIC_ROCKET_MAX_FIRE_RATE, 3},
};

static const PresetValue BULLET_HELL[] = {
    {CLASSIC_BOMB_RATE, 0.4},        {CLASSIC_BOMB_MIN_VELOCITY, 30},
    {CLASSIC_BOMB_MAX_VELOCITY, 80}, {CLASSIC_ROCKET_MAX_FIRE_RATE, 4},
    {CLASSIC_SHIP_SPEED, 160},
};

static const PresetValue BLITZ[] = {
    {CLASSIC_INVADER_INITIAL_VELOCITY, 60},
    {CLASSIC_INVADER_ACCELERATION, 5},
    {CLASSIC_ROCKET_VELOCITY, 400},
    {CLASSIC_ROCKET_MAX_FIRE_RATE, 8},
    {CLASSIC_SHIP_SPEED, 240},
};

const Preset classic_presets[CLASSIC_PRESETS] = {
    {N_("First evening"), N_("Fewer bombs, quicker rockets and gentler levels"), EASY, COUNT(EASY)},
    {N_("Bullet hell"), N_("A rain of bombs at many speeds"), BULLET_HELL, COUNT(BULLET_HELL)},
    {N_("Blitz"), N_("A racing fleet against a rapid gun"), BLITZ, COUNT(BLITZ)},
};
