#include "audio/ear.h"
#include "support/test.h"

/* So slow that it stays at one height, where any sudden change is a click. */
static const Sound PLATEAU = {{{WAVE_SQUARE, 1, 1, .seconds = 9, 0.05, FADE_LINEAR}}};
static const Sound BLAST = {{NOISE(0.55, 0.3, 800), TONE(WAVE_SAW, 320, 60, 0.1, 0.3)}};
static const Hum SIREN = {WAVE_SINE, 100, 0, 0, 0.5};

static const AudioState FULL = {.music_volume = VOLUME_MAX, .effects_volume = VOLUME_MAX};

static void play(Rig *rig, const Sound *sound, int times)
{
    for (int i = 0; i < times; i++)
        ck_assert(feed_push(&rig->feed, (Cue){sound, 0}));
}

/* Unlike rig_render(), it skips nothing, so that the moment of a change is in it. */
static Clip carry_on(Rig *rig, double seconds)
{
    Clip clip = clip_new((int)(seconds * EAR_RATE), EAR_RATE);
    synth_render(&rig->synth, clip.samples, clip.count);
    return clip;
}

TEST(stealing_a_voice_makes_no_click)
{
    static const Sound LATER = {{BEEP(WAVE_SINE, 440, 1, 0.1, 0.1)}};
    Rig *rig = rig_start(EAR_RATE);
    play(rig, &PLATEAU, SYNTH_VOICES);
    carry_on(rig, 0.05);
    play(rig, &LATER, SYNTH_VOICES);
    Clip clip = carry_on(rig, 0.1);
    ck_assert_double_gt(clip.samples[0], 0.75);
    ck_assert_double_lt(ear_peak(clip, 0.05, 0.1), 0.0001);
    ck_assert_double_lt(ear_jump(clip), 0.8 / 50);
}

TEST(the_quietest_voice_is_the_one_stolen)
{
    static const Sound LOUD = {{{WAVE_SINE, 1000, 1000, .seconds = 9, 0.2, FADE_LINEAR}}};
    static const Sound SOFT = {{TONE(WAVE_SINE, 200, 200, 0.5, 0.01)}};
    Rig *rig = rig_start(EAR_RATE);
    play(rig, &LOUD, 1);
    play(rig, &SOFT, 3 * SYNTH_VOICES);
    ck_assert_double_eq_tol(ear_level(rig_render(rig, 0.1), 0, 0.1, 1000), 0.2, 0.005);
}

TEST(fifty_blasts_at_once_do_not_clip)
{
    Rig *rig = rig_start(EAR_RATE);
    play(rig, &BLAST, 50);
    double peak = ear_peak(carry_on(rig, 1), 0, 1);
    ck_assert_double_le(peak, SYNTH_CEILING + 1e-6);
    ck_assert_double_gt(peak, 0.5);
}

TEST(the_limiter_turns_a_loud_tone_down_without_bending_it_and_then_lets_go)
{
    static const Sound LOUD = {{{WAVE_SINE, 1000, 1000, .seconds = 0.5, 0.5, FADE_LINEAR}}};
    Rig *rig = rig_start(EAR_RATE);
    play(rig, &LOUD, SYNTH_VOICES);
    Clip clip = carry_on(rig, 1);
    ck_assert_double_le(ear_peak(clip, 0, 1), SYNTH_CEILING + 1e-6);
    ck_assert_double_eq_tol(ear_level(clip, 0.01, 0.2, 1000), SYNTH_CEILING, 0.02);
    ck_assert_double_lt(ear_level(clip, 0.01, 0.2, 3000), 0.001);
    play(rig, &PLATEAU, 1);
    ck_assert_double_eq_tol(ear_peak(carry_on(rig, 0.1), 0, 0.1), 0.05, 0.001);
}

TEST(a_sound_does_not_start_again_within_its_gap)
{
    static const Sound SPACED = {{{WAVE_SQUARE, 1, 1, .seconds = 9, 0.05, FADE_LINEAR}}, 0.04};
    Rig *rig = rig_start(EAR_RATE);
    static const double HEIGHTS[] = {0.05, 0.05, 0.1, 0.1, 0.15};
    for (int i = 0; i < COUNT(HEIGHTS); i++) {
        play(rig, &SPACED, 50);
        ck_assert_double_eq_tol(ear_peak(carry_on(rig, 0.03), 0, 1), HEIGHTS[i], 0.003);
    }
}

TEST_EACH(pause_and_mute_silence_everything_smoothly_even_with_a_full_queue, 2)
{
    Rig *rig = rig_start(EAR_RATE);
    AudioState state = {false, false, MUSIC_TITLE, VOLUME_MAX, VOLUME_MAX, &SIREN};
    feed_set(&rig->feed, state);
    play(rig, &PLATEAU, 4);
    carry_on(rig, 0.052);
    play(rig, &BLAST, FEED_CUES);
    state.muted = _i == 0;
    state.paused = _i == 1;
    feed_set(&rig->feed, state);
    Clip clip = carry_on(rig, 1);
    ck_assert_double_gt(ear_peak(clip, 0, 0.001), 0.3);
    ck_assert_double_lt(ear_end(clip), 0.015);
    ck_assert_double_lt(ear_jump(clip), 0.02);
    ck_assert(!synth_busy(&rig->synth));

    feed_set(&rig->feed, FULL);
    ck_assert_msg(ear_peak(carry_on(rig, 0.2), 0, 1) == 0, "old effects came back");
}

TEST(a_hum_lasts_until_it_is_stopped_and_stops_without_a_click)
{
    Rig *rig = rig_start(EAR_RATE);
    AudioState state = FULL;
    state.hum = &SIREN;
    feed_set(&rig->feed, state);
    Clip clip = carry_on(rig, 3.002);
    ck_assert_double_eq_tol(ear_level(clip, 2.8, 3, 100), 0.5, 0.005);
    ck_assert_double_lt(ear_jump(clip), 0.02);
    feed_set(&rig->feed, FULL);
    clip = carry_on(rig, 0.1);
    ck_assert_double_lt(ear_end(clip), 0.006);
    ck_assert_double_lt(ear_jump(clip), 0.02);
}

static double loudness(int music_volume, int effects_volume, Music music, int blasts)
{
    Rig *rig = rig_start(EAR_RATE);
    feed_set(&rig->feed, (AudioState){false, false, MUSIC_OFF, music_volume, effects_volume});
    carry_on(rig, 0.02);
    feed_set(&rig->feed, (AudioState){false, false, music, music_volume, effects_volume});
    play(rig, &BLAST, blasts);
    return ear_rms(carry_on(rig, 0.5), 0, 0.5);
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
        Rig *rig = rig_start(EAR_RATE);
        feed_set(&rig->feed, (AudioState){false, false, MUSIC_GAME, 70, 90, &SIREN});
        play(rig, &BLAST, 5);
        clips[i] = clip_new(37 * 1000, EAR_RATE);
        for (int at = 0, size = i ? 37 : 1000; at < clips[i].count; at += size)
            synth_render(&rig->synth, clips[i].samples + at, size);
    }
    ck_assert_mem_eq(clips[0].samples, clips[1].samples, clips[0].count * sizeof(float));
}
