#include "sim/match.h"
#include "support/test.h"

/* A game whose score depends on every input so far, and on their order. */
static void start(void *state, const Setup *setup)
{
    ((Core *)state)->score = (int64_t)setup->seed;
}

static void tick(void *state, Input input, Events *events)
{
    Core *core = state;
    core->score = (core->score * 31 + input.buttons) % 1000003;
    events_emit(events, (Event){.value = input.buttons});
}

static const Rules COUNTING = {.state_size = sizeof(Core), .start = start, .tick = tick};

enum { LONG_GAME = 300000 };

TEST(seeking_reaches_the_state_that_playing_did)
{
    static int64_t scores[LONG_GAME + 1] = {7};
    Rng rng = {3};
    Match *match = match_new(&COUNTING, &(Setup){.seed = 7}, (Tape){0});
    for (int i = 1; i <= LONG_GAME; i++) {
        match_play(match, (Input){(uint8_t)rng_below(&rng, 2)});
        scores[i] = match_core(match)->score;
    }
    for (int i = 0; i < 200; i++) {
        const uint32_t ticks = i ? (uint32_t)rng_below(&rng, LONG_GAME) : 0;
        match_seek(match, ticks);
        ck_assert_int_eq(match_core(match)->score, scores[ticks]);
    }
    match_free(match);
}

TEST_EACH(playing_after_going_back_replaces_the_future, 3)
{
    const uint32_t back_to = (uint32_t[]){0, 1024, 1500}[_i];
    Match *match = match_new(&COUNTING, &(Setup){0}, (Tape){0});
    for (int i = 0; i < 5000; i++)
        match_play(match, (Input){(uint8_t)(i / 4 % 3)});
    match_seek(match, back_to);
    for (int i = 0; i < 3000; i++)
        match_play(match, (Input){BUTTON_FIRE});
    const int64_t score = match_core(match)->score;
    ck_assert_uint_eq(tape_ticks(&match->tape), back_to + 3000);
    match_seek(match, 0);
    match_seek(match, UINT32_MAX);
    ck_assert_int_eq(match_core(match)->score, score);
    match_free(match);
}
