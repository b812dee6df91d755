/* The golden replays guard the rules only as far as they reach, so this checks their reach. */
#include "games/astro/stage.h"
#include "store/replay/replay.h"

#include <glob.h>

enum { BOSS_LEVELS = 6 };

typedef struct {
    bool events[ASTRO_EVENT_COUNT];
    bool flights[ASTRO_FLIGHT_KINDS], powers[ASTRO_POWER_COUNT];
    bool bosses_fired[BOSS_LEVELS + 1], bosses_beaten[BOSS_LEVELS + 1];
    bool aimed_shot, shooting_diver, volley, twin_lanes, hull_shots, pointer, spare_capsule;
    bool saucer_killed[3]; /* by revision */
    bool stranded_ship, duo_over;
} Reach;

static void note_event(Reach *reach, const Astro *state, const Event *event)
{
    const int level = state->boss.level <= BOSS_LEVELS ? state->boss.level : 0;
    reach->events[event->type] = true;
    reach->bosses_fired[level] |= event->type == ASTRO_EVENT_BOSS_FIRES;
    reach->bosses_beaten[level] |= event->type == ASTRO_EVENT_BOSS_DOWN;
    reach->saucer_killed[state->revision] |= event->type == ASTRO_EVENT_SAUCER_KILL;
    reach->duo_over |= astro_is_duo(state) && event->type == ASTRO_EVENT_GAME_OVER;
    reach->stranded_ship |=
        astro_is_duo(state) && event->type == ASTRO_EVENT_LIFE_LOST && state->core.lives == 0;
    if (event->type == ASTRO_EVENT_CAPSULE) {
        reach->powers[event->kind] = true;
        reach->spare_capsule |= event->value > 0;
    }
}

static void note_attacks(Reach *reach, const Astro *state)
{
    const bool boss = state->boss.present;
    for (int i = 0; i < state->flyer_count; i++) {
        const AstroFlyer *flyer = &state->flyers[i];
        reach->flights[flyer->flight] |= flyer->at.y > ASTRO_SHIP_Y;
        reach->shooting_diver |= flyer->has_fired;
    }
    for (int i = 0; i < state->enemy_shots.count; i++) {
        const Shot *shot = &state->enemy_shots.at[i];
        const bool aimed = shot->kind == ASTRO_SHOT_AIMED;
        reach->aimed_shot |= aimed && !boss && state->core.wave < 11;
        reach->hull_shots |= aimed && boss;
        reach->volley |= !aimed && !boss && shot->velocity.x != 0;
    }
    reach->twin_lanes |= state->boss.mode == ASTRO_FIRING && state->boss.lane_count == 2;
}

static void watch(Reach *reach, const char *path)
{
    Error error;
    Replay replay;
    ck_assert_msg(replay_read(path, &replay, &error), "%s", error.text);
    Match *match = replay_start(&replay);
    while (match_step(match)) {
        for (int i = 0; i < match->events.count; i++)
            note_event(reach, match->state, &match->events.at[i]);
        note_attacks(reach, match->state);
        reach->pointer |= match->input.pointing;
    }
    match_free(match);
}

TEST(the_golden_replays_pass_through_every_attack_boss_level_and_event)
{
    Reach reach = {0};
    glob_t files;
    ck_assert_int_eq(glob(SOURCE_DIR "/tests/golden/astro-*.replay", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        watch(&reach, files.gl_pathv[i]);
    globfree(&files);

    for (int flight = 0; flight < ASTRO_FLIGHT_KINDS; flight++)
        ck_assert_msg(reach.flights[flight], "no flight of kind %d gets to the ship", flight);
    ck_assert(reach.aimed_shot && reach.shooting_diver && reach.volley);
    for (int level = 1; level <= BOSS_LEVELS; level++)
        ck_assert_msg(reach.bosses_fired[level] && reach.bosses_beaten[level],
                      "no boss of level %d fires and is beaten", level);
    ck_assert(reach.twin_lanes && reach.hull_shots);
    for (int power = 0; power < ASTRO_POWER_COUNT; power++)
        ck_assert_msg(reach.powers[power], "no capsule of kind %d is caught", power);
    ck_assert(reach.spare_capsule && reach.pointer);
    ck_assert(reach.saucer_killed[1] && reach.saucer_killed[2]);
    ck_assert(reach.stranded_ship && reach.duo_over);
    for (int type = 0; type < ASTRO_EVENT_COUNT; type++)
        ck_assert_msg(reach.events[type], "no event of type %d", type);
}
