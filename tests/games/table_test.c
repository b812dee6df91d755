/* What must hold for every row of the table of games. */
#include "base/text.h"
#include "games/game.h"
#include "games/rulebook.h"
#include "store/replay/replay.h"
#include "support/test.h"

#include <glob.h>
#include <stdlib.h>

#define EACH_GAME(name) TEST_EACH(name, rulebook_count())

/* SOAK_TICKS in the environment asks for more: 5184000 is a day at 60 Hz. */
static uint64_t ticks_to_soak(void)
{
    uint64_t ticks;
    return getenv("SOAK_TICKS") && text_number(getenv("SOAK_TICKS"), UINT32_MAX, &ticks) ? ticks
                                                                                         : 1000000;
}

static Input random_input(Rng *rng)
{
    static const int PLACES[] = {-INPUT_FAR, -700, 0, 240, 1500, INPUT_FAR};
    Input input = {(uint8_t)rng_below(rng, 128)};
    input.buttons |= rng_chance(rng, 0.001) ? BUTTON_GIVE_UP : 0;
    input.pointing = rng_chance(rng, 0.3);
    if (input.pointing) {
        const bool wild = rng_chance(rng, 0.2);
        input.x = (int16_t)(wild ? PLACES[rng_below(rng, COUNT(PLACES))] : rng_below(rng, 1000));
        input.y = (int16_t)(wild ? PLACES[rng_below(rng, COUNT(PLACES))] : rng_below(rng, 700));
    }
    return input;
}

static Setup random_setup(const Rules *rules, Rng *rng)
{
    Setup setup = rules_setup(rules, rng_next(rng));
    setup.wave =
        1 + rng_below(rng, rng_chance(rng, 0.1) ? rules->last_wave : imin(rules->last_wave, 30));
    const bool tinkers = rng_chance(rng, 0.4);
    for (int i = 0; tinkers && i < rules->tunable_count; i++) {
        const Tunable *tunable = &rules->tunables[i];
        const double value = tunable->min + (tunable->max - tunable->min) *
                                                num_clamp(rng_range(rng, -0.3, 1.3), 0, 1);
        setup.tunables[i] = tunable->whole ? num_round(value) : num_min(value, tunable->max);
    }
    return setup;
}

/* Random input for the most part, with spells of the autopilot to get further. */
static void play_at_random(Match *match, Rng *rng, uint64_t most_ticks)
{
    const Game *game = game_of(match->rules);
    const Core *core = match_core(match);
    Input input = {0};
    for (bool piloted = false; core->ticks < most_ticks && !core_ended(core);) {
        const Core before = *core;
        piloted ^= rng_chance(rng, 0.003);
        if (piloted || rng_chance(rng, 0.08))
            input = piloted ? game->pilot(match->state) : random_input(rng);
        match_play(match, input);
        const char *fault = match->rules->audit(match->state);
        if (core->score < before.score || core->wave < before.wave || core->lives < 0)
            fault = "the score, the wave or the lives went the wrong way";
        for (int i = 0; i < match->events.count; i++)
            if (match->events.at[i].type < 0 || match->events.at[i].type >= game->sound_count)
                fault = "an event has no row in the table of sounds";
        if (fault)
            ck_abort_msg("%s, tick %u: %s", match->rules->id, core->ticks, fault);
    }
}

EACH_GAME(random_input_keeps_every_invariant)
{
    const Rules *rules = rulebook_at(_i);
    Rng rng = {1};
    int games = 0;
    for (uint64_t left = ticks_to_soak(); left > 0; games++) {
        const Setup setup = random_setup(rules, &rng);
        Match *match = match_new(rules, &setup, (Tape){0});
        play_at_random(match, &rng, left < 50000 ? left : 50000);
        ck_assert_uint_gt(match_core(match)->ticks, 0);
        left -= match_core(match)->ticks;
        match_free(match);
    }
    ck_assert_int_ge(games, 20);
}

static Outcome verified(const char *path)
{
    Error error;
    Replay replay;
    Match *match;
    ck_assert_msg(replay_read(path, &replay, &error), "%s", error.text);
    ck_assert_int_eq(replay.ending, ENDING_END);
    ck_assert_msg(replay_play(&replay, path, &match, &error), "%s", error.text);
    const Outcome outcome = replay_outcome(match->rules, match->state);
    match_free(match);
    return outcome;
}

EACH_GAME(recording_and_replaying_agree)
{
    const Rules *rules = rulebook_at(_i);
    Rng rng = {2};
    for (int game = 0; game < 12; game++) {
        const Setup setup = random_setup(rules, &rng);
        Match *match = match_new(rules, &setup, (Tape){0});
        play_at_random(match, &rng, 5000);
        Error error;
        ck_assert(replay_write("game.replay", match, &(Label){0}, &error));
        const Outcome outcome = verified("game.replay");
        ck_assert_uint_eq(outcome.hash, match_hash(match));
        ck_assert_int_eq(outcome.score, match_core(match)->score);

        match_seek(match, outcome.ticks / 2);
        match_seek(match, outcome.ticks);
        ck_assert_uint_eq(match_hash(match), outcome.hash);
        match_free(match);
    }
}

EACH_GAME(golden_replays_end_as_they_always_have)
{
    char pattern[4096];
    glob_t files;
    text_format(pattern, sizeof pattern, SOURCE_DIR "/tests/golden/%s-*.replay",
                rulebook_at(_i)->id);
    ck_assert_msg(glob(pattern, 0, NULL, &files) == 0, "nothing matches %s", pattern);
    for (size_t i = 0; i < files.gl_pathc; i++)
        ck_assert_uint_gt(verified(files.gl_pathv[i]).ticks, 0);
    globfree(&files);
}

EACH_GAME(its_texts_fit_the_smallest_screen)
{
    const Game *game = game_at(_i);
    ck_assert_ptr_eq(game->rules, rulebook_at(_i));
    ck_assert_int_le(text_width(game->blurb), 46);
    ck_assert_int_gt(game->legend_count, 0);
    for (int i = 0; i < game->legend_count; i++)
        ck_assert_int_le(text_width(game->legend[i].text), 14);
}

EACH_GAME(its_tunables_are_described_and_its_presets_are_in_range)
{
    const Rules *rules = rulebook_at(_i);
    for (const Tunable *at = rules->tunables; at < rules->tunables + rules->tunable_count; at++)
        ck_assert_msg(at->secret || (at->about && text_width(at->about) <= 60), "%s", at->name);
    for (int preset = 0; preset < rules->preset_count; preset++) {
        Setup setup = rules_setup(rules, 1);
        rules_apply_preset(rules, &rules->presets[preset], setup.tunables);
        ck_assert(rules_changed(rules, &setup));
        for (int i = 0; i < rules->tunable_count; i++) {
            Error error;
            ck_assert_msg(field_to_tunable(field_of_real(setup.tunables[i]).text,
                                           &rules->tunables[i], &setup.tunables[i], &error),
                          "%s", error.text);
        }
    }
}
