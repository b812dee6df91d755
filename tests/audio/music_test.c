#include "audio/audio_analysis.h"
#include "support/test.h"

#include <math.h>

static const double STEP = 60.0 / 112 / 2;
static const double ROOTS[] = {110, 87.31, 130.81, 98}, LEADS[] = {220, 349.23, 261.63, 392};

static Clip listen_to(Music music, double steps)
{
    TestSynth *tested = test_synth_start(CLIP_RATE);
    feed_set(&tested->feed, (AudioState){.music = music, .music_volume = VOLUME_MAX});
    return test_synth_render(tested, steps * STEP);
}

/* After the kick has ended. */
static double bass_level(Clip clip, int step, double hz)
{
    return clip_level(clip, step * STEP + 0.11, step * STEP + 0.23, hz);
}

TEST(the_bass_walks_its_four_roots_in_octaves_and_starts_again)
{
    Clip clip = listen_to(MUSIC_TITLE, 40);
    for (int step = 0; step < 40; step++) {
        double hz = ROOTS[step / 8 % 4] * (1 + step % 2), level = bass_level(clip, step, hz);
        ck_assert_double_gt(level, 0.0003);
        ck_assert_double_gt(level, bass_level(clip, step, hz * 1.03));
        ck_assert_double_gt(level, bass_level(clip, step, hz / 1.03));
        ck_assert_double_gt(level, 10 * bass_level(clip, step, hz / 2));
    }
}

TEST(steps_keep_to_the_sample_clock_without_drift)
{
    Clip clip = listen_to(MUSIC_TITLE, 100);
    const double sample = 1.0 / CLIP_RATE;
    for (int step = 1; step < 100; step++) {
        ck_assert(clip_peak(clip, (step - 0.09) * STEP, step * STEP - sample) == 0);
        ck_assert(clip_peak(clip, step * STEP, step * STEP + 4 * sample) > 0);
    }
}

/* The mean power of a band, early in a step. */
static double band(Clip clip, int step, double low_hz)
{
    double sum = 0;
    for (int i = 0; i < 16; i++)
        sum += pow(clip_level(clip, step * STEP, step * STEP + 0.03, low_hz + 50 * i), 2);
    return sum / 16;
}

TEST(a_game_adds_hi_hat_snare_and_lead_and_a_harder_kick)
{
    Clip title = listen_to(MUSIC_TITLE, 32), added = listen_to(MUSIC_GAME, 32);
    for (int i = 0; i < added.count; i++)
        added.samples[i] -= title.samples[i];
    for (int step = 0; step < 32; step++) {
        double at = step * STEP;
        bool hi_hat = band(added, step, 18000) > 2e-8, snare = band(added, step, 1500) > 3e-7;
        bool lead = clip_level(added, at + 0.1, at + 0.2, LEADS[step / 8]) > 0.002;
        bool kick = clip_level(added, at, at + 0.04, 110) > 0.005;
        ck_assert_msg(hi_hat == (step % 2 == 1), "hi-hat at step %d", step);
        ck_assert_msg(snare == (step % 8 == 4), "snare at step %d", step);
        ck_assert_msg(lead == (step % 4 == 2), "lead at step %d", step);
        ck_assert_msg(kick == (step % 4 == 0), "kick at step %d", step);
    }
}

TEST(a_pause_keeps_the_place_in_the_tune)
{
    TestSynth *tested = test_synth_start(CLIP_RATE);
    AudioState state = {.music = MUSIC_TITLE, .music_volume = VOLUME_MAX};
    feed_set(&tested->feed, state);
    test_synth_render(tested, 7.5 * STEP);
    state.paused = true;
    feed_set(&tested->feed, state);
    test_synth_render(tested, 3);
    state.paused = false;
    feed_set(&tested->feed, state);
    Clip clip = test_synth_render(tested, 2 * STEP);
    ck_assert_double_eq_tol(clip_start(clip), 0.5 * STEP, 0.005);
    ck_assert_double_eq_tol(clip_pitch(clip, 0.95 * STEP, 1.35 * STEP).hz, ROOTS[1], 2);
}
