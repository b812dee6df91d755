#include "audio/audio_analysis.h"
#include "support/test.h"

/* So slow that it stays at one height, where any sudden change is a click. */
static const Sound PLATEAU = {{{WAVE_SQUARE, 1, 1, .seconds = 9, 0.05, FADE_LINEAR}}};
static const Sound BLAST = {{NOISE(0.55, 0.3, 800), TONE(WAVE_SAW, 320, 60, 0.1, 0.3)}};
static const Hum SIREN = {WAVE_SINE, 100, 0, 0, 0.5};

static const AudioState FULL = {.music_volume = VOLUME_MAX, .effects_volume = VOLUME_MAX};

static void play(TestSynth *tested, const Sound *sound, int times)
{
    for (int i = 0; i < times; i++)
        ck_assert(feed_push(&tested->feed, (Cue){sound, 0}));
}

/* Unlike test_synth_render(), it skips nothing, so that the moment of a change is in it. */
static Clip carry_on(TestSynth *tested, double seconds)
{
    Clip clip = clip_new((int)(seconds * CLIP_RATE), CLIP_RATE);
    synth_render(&tested->synth, clip.samples, clip.count);
    return clip;
}

TEST(stealing_a_voice_makes_no_click)
{
    static const Sound LATER = {{BEEP(WAVE_SINE, 440, 1, 0.1, 0.1)}};
    TestSynth *tested = test_synth_start(CLIP_RATE);
    play(tested, &PLATEAU, SYNTH_VOICES);
    carry_on(tested, 0.05);
    play(tested, &LATER, SYNTH_VOICES);
    Clip clip = carry_on(tested, 0.1);
    ck_assert_double_gt(clip.samples[0], 0.75);
    ck_assert_double_lt(clip_peak(clip, 0.05, 0.1), 0.0001);
    ck_assert_double_lt(clip_jump(clip), 0.8 / 50);
}

TEST(the_quietest_voice_is_the_one_stolen)
{
    static const Sound LOUD = {{{WAVE_SINE, 1000, 1000, .seconds = 9, 0.2, FADE_LINEAR}}};
    static const Sound SOFT = {{TONE(WAVE_SINE, 200, 200, 0.5, 0.01)}};
    TestSynth *tested = test_synth_start(CLIP_RATE);
    play(tested, &LOUD, 1);
    play(tested, &SOFT, 3 * SYNTH_VOICES);
    ck_assert_double_eq_tol(clip_level(test_synth_render(tested, 0.1), 0, 0.1, 1000), 0.2, 0.005);
}

TEST(fifty_blasts_at_once_do_not_clip)
{
    TestSynth *tested = test_synth_start(CLIP_RATE);
    play(tested, &BLAST, 50);
    double peak = clip_peak(carry_on(tested, 1), 0, 1);
    ck_assert_double_le(peak, SYNTH_CEILING + 1e-6);
    ck_assert_double_gt(peak, 0.5);
}

TEST(the_limiter_turns_a_loud_tone_down_without_bending_it_and_then_lets_go)
{
    static const Sound LOUD = {{{WAVE_SINE, 1000, 1000, .seconds = 0.5, 0.5, FADE_LINEAR}}};
    TestSynth *tested = test_synth_start(CLIP_RATE);
    play(tested, &LOUD, SYNTH_VOICES);
    Clip clip = carry_on(tested, 1);
    ck_assert_double_le(clip_peak(clip, 0, 1), SYNTH_CEILING + 1e-6);
    ck_assert_double_eq_tol(clip_level(clip, 0.01, 0.2, 1000), SYNTH_CEILING, 0.02);
    ck_assert_double_lt(clip_level(clip, 0.01, 0.2, 3000), 0.001);
    play(tested, &PLATEAU, 1);
    ck_assert_double_eq_tol(clip_peak(carry_on(tested, 0.1), 0, 0.1), 0.05, 0.001);
}

TEST(a_sound_does_not_start_again_within_its_gap)
{
    static const Sound SPACED = {{{WAVE_SQUARE, 1, 1, .seconds = 9, 0.05, FADE_LINEAR}}, 0.04};
    TestSynth *tested = test_synth_start(CLIP_RATE);
    static const double HEIGHTS[] = {0.05, 0.05, 0.1, 0.1, 0.15};
    for (int i = 0; i < COUNT(HEIGHTS); i++) {
        play(tested, &SPACED, 50);
        ck_assert_double_eq_tol(clip_peak(carry_on(tested, 0.03), 0, 1), HEIGHTS[i], 0.003);
    }
}

TEST_EACH(pause_and_mute_silence_everything_smoothly_even_with_a_full_queue, 2)
{
    TestSynth *tested = test_synth_start(CLIP_RATE);
    AudioState state = {false, false, MUSIC_TITLE, VOLUME_MAX, VOLUME_MAX, &SIREN};
    feed_set(&tested->feed, state);
    play(tested, &PLATEAU, 4);
    carry_on(tested, 0.052);
    play(tested, &BLAST, FEED_CUES);
    state.muted = _i == 0;
    state.paused = _i == 1;
    feed_set(&tested->feed, state);
    Clip clip = carry_on(tested, 1);
    ck_assert_double_gt(clip_peak(clip, 0, 0.001), 0.3);
    ck_assert_double_lt(clip_end(clip), 0.015);
    ck_assert_double_lt(clip_jump(clip), 0.02);
    ck_assert(!synth_busy(&tested->synth));

    feed_set(&tested->feed, FULL);
    ck_assert_msg(clip_peak(carry_on(tested, 0.2), 0, 1) == 0, "old effects came back");
}

TEST(a_hum_lasts_until_it_is_stopped_and_stops_without_a_click)
{
    TestSynth *tested = test_synth_start(CLIP_RATE);
    AudioState state = FULL;
    state.hum = &SIREN;
    feed_set(&tested->feed, state);
    Clip clip = carry_on(tested, 3.002);
    ck_assert_double_eq_tol(clip_level(clip, 2.8, 3, 100), 0.5, 0.005);
    ck_assert_double_lt(clip_jump(clip), 0.02);
    feed_set(&tested->feed, FULL);
    clip = carry_on(tested, 0.1);
    ck_assert_double_lt(clip_end(clip), 0.006);
    ck_assert_double_lt(clip_jump(clip), 0.02);
}

static double loudness(int music_volume, int effects_volume, Music music, int blasts)
{
    TestSynth *tested = test_synth_start(CLIP_RATE);
    feed_set(&tested->feed, (AudioState){false, false, MUSIC_OFF, music_volume, effects_volume});
    carry_on(tested, 0.02);
    feed_set(&tested->feed, (AudioState){false, false, music, music_volume, effects_volume});
    play(tested, &BLAST, blasts);
    return clip_rms(carry_on(tested, 0.5), 0, 0.5);
}

TEST(music_and_effects_have_their_own_volumes)
{
    ck_assert_double_eq_tol(loudness(50, 0, MUSIC_GAME, 1) / loudness(100, 100, MUSIC_GAME, 0), 0.5,
                            0.001);
    ck_assert_double_eq_tol(loudness(0, 30, MUSIC_GAME, 1) / loudness(100, 100, MUSIC_OFF, 1), 0.3,
                            0.001);
}

TEST(the_size_of_the_buffer_makes_no_difference)
{
    Clip clips[2];
    for (int i = 0; i < 2; i++) {
        TestSynth *tested = test_synth_start(CLIP_RATE);
        feed_set(&tested->feed, (AudioState){false, false, MUSIC_GAME, 70, 90, &SIREN});
        play(tested, &BLAST, 5);
        clips[i] = clip_new(37 * 1000, CLIP_RATE);
        for (int at = 0, size = i ? 37 : 1000; at < clips[i].count; at += size)
            synth_render(&tested->synth, clips[i].samples + at, size);
    }
    ck_assert_mem_eq(clips[0].samples, clips[1].samples, clips[0].count * sizeof(float));
}
