/* `make check-threads` runs these under ThreadSanitizer. */
#include "audio/synth.h"
#include "support/test.h"

#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <sched.h>

enum { CUES = 20000 };

static const Sound SOUNDS[] = {{{TONE(WAVE_SAW, 300, 80, 0.1, 0.1)}}, {{NOISE(0.1, 0.3, 800)}}};
static const Hum HUM = {WAVE_TRIANGLE, 520, 90, 9, 0.04};

static Feed feed;
static atomic_bool finished;

TEST(a_full_queue_drops_effects_but_not_the_state)
{
    feed.pushed = feed.popped = UINT_MAX - 5; /* about to wrap */
    feed_set(&feed, (AudioState){.hum = &HUM});
    for (int i = 0; i < FEED_CUES; i++)
        ck_assert(feed_push(&feed, (Cue){SOUNDS, i}));
    ck_assert(!feed_push(&feed, (Cue){SOUNDS, -1}));

    AudioState state = {true, true, MUSIC_GAME, 30, 1000, NULL};
    ck_assert(feed_set(&feed, state));
    ck_assert(!feed_set(&feed, state));
    state = feed_state(&feed);
    ck_assert(state.muted && state.paused && state.music == MUSIC_GAME && !state.hum);
    ck_assert(state.music_volume == 30 && state.effects_volume == VOLUME_MAX);

    Cue cue;
    for (int i = 0; i < FEED_CUES; i++)
        ck_assert(feed_pop(&feed, &cue) && cue.value == i);
    ck_assert(!feed_pop(&feed, &cue));
}

TEST(there_is_work_only_when_something_could_be_heard)
{
    static const struct {
        AudioState state;
        bool work;
    } CASES[] = {
        {{false, false, MUSIC_OFF, 50, 50, NULL}, false},
        {{false, false, MUSIC_TITLE, 50, 0, NULL}, true},
        {{false, false, MUSIC_GAME, 0, 50, NULL}, false},
        {{false, false, MUSIC_OFF, 0, 50, &HUM}, true},
        {{false, false, MUSIC_OFF, 50, 0, &HUM}, false},
        {{true, false, MUSIC_GAME, 50, 50, &HUM}, false},
        {{false, true, MUSIC_GAME, 50, 50, &HUM}, false},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        feed_set(&feed, CASES[i].state);
        ck_assert_msg(feed_has_work(&feed) == CASES[i].work, "case %d", i);
    }
    feed_set(&feed, CASES[0].state);
    feed_push(&feed, (Cue){SOUNDS, 0});
    ck_assert(feed_has_work(&feed));
}

static void *produce(void *unused)
{
    for (int i = 0; i < CUES; i++) {
        while (!feed_push(&feed, (Cue){&SOUNDS[i % 2], i}))
            sched_yield();
        feed_set(&feed, (AudioState){.paused = i % 97 == 0,
                                     .music = (Music)(i % 3),
                                     .music_volume = i % VOLUME_MAX,
                                     .effects_volume = i % VOLUME_MAX,
                                     .hum = i % 2 ? &HUM : NULL});
    }
    finished = true;
    return unused;
}

TEST(cues_cross_between_threads_whole_and_in_order)
{
    pthread_t producer;
    ck_assert(pthread_create(&producer, NULL, produce, NULL) == 0);
    int wrong = 0;
    for (int i = 0; i < CUES; i++) {
        Cue cue;
        while (!feed_pop(&feed, &cue))
            sched_yield();
        AudioState state = feed_state(&feed);
        wrong += cue.value != i || cue.sound != &SOUNDS[i % 2] ||
                 state.music_volume != state.effects_volume;
    }
    pthread_join(producer, NULL);
    ck_assert_int_eq(wrong, 0);
}

TEST(the_synthesiser_stays_in_range_while_another_thread_floods_it)
{
    static Synth synth;
    pthread_t producer;
    synth_init(&synth, &feed, 48000);
    ck_assert(pthread_create(&producer, NULL, produce, NULL) == 0);
    int wrong = 0;
    while (!finished) {
        float out[256];
        synth_render(&synth, out, COUNT(out));
        for (int i = 0; i < COUNT(out); i++)
            wrong += !(fabsf(out[i]) < 1);
    }
    pthread_join(producer, NULL);
    ck_assert_int_eq(wrong, 0);
}
