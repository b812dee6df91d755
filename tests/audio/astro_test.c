/* Astro Defender's sounds, rendered and measured against the figures in its rules. */
#include "audio/audio_analysis.h"
#include "games/astro/view.h"
#include "support/test.h"

#include <math.h>

static const struct {
    AstroEvent event;
    int value;
    Note notes[SOUND_NOTES];
} RULES[] = {
    {ASTRO_EVENT_SHOT, 0, {TONE(WAVE_SQUARE, 900, 240, 0.09, 0.09)}},
    {ASTRO_EVENT_CANNONS, 0, {TONE(WAVE_TRIANGLE, 1500, 360, 0.13, 0.08)}},
    {ASTRO_EVENT_KILL, 30, {NOISE(0.14, 0.15, 1300), TONE(WAVE_SAW, 320, 60, 0.1, 0.08)}},
    {ASTRO_EVENT_LIFE_LOST, 0, {NOISE(0.55, 0.3, 500), TONE(WAVE_SAW, 220, 40, 0.45, 0.14)}},
    {ASTRO_EVENT_SHOTS_CANCEL, 0, {TONE(WAVE_SQUARE, 1300, 500, 0.05, 0.06)}},
    {ASTRO_EVENT_SHIELD_BREAK, 0, {NOISE(0.25, 0.2, 900), TONE(WAVE_SAW, 900, 200, 0.22, 0.1)}},
    {ASTRO_EVENT_STEP, 0, {BEEP(WAVE_SQUARE, 66, 0, 0.06, 0.045)}},
    {ASTRO_EVENT_STEP, 1, {BEEP(WAVE_SQUARE, 84, 0, 0.06, 0.045)}},
    {ASTRO_EVENT_MULTIPLIER, 2, {TONE(WAVE_SQUARE, 600, 960, 0.09, 0.1)}},
    {ASTRO_EVENT_MULTIPLIER, 5, {TONE(WAVE_SQUARE, 870, 1230, 0.09, 0.1)}},
    {ASTRO_EVENT_LASER, 0, {TONE(WAVE_SAW, 180, 1800, 0.7, 0.1)}},
    {ASTRO_EVENT_BOMB, 0, {NOISE(0.55, 0.3, 800)}},
    {ASTRO_EVENT_PART_DESTROYED, 500, {NOISE(0.35, 0.2, 700)}},
    {ASTRO_EVENT_INVASION, 0, {NOISE(0.6, 0.3, 500)}},
    {ASTRO_EVENT_BOSS_WARNS, 0, {BEEP(WAVE_SQUARE, 740, 0, 0.12, 0.07)}},
    {ASTRO_EVENT_BOSS_FIRES, 0, {TONE(WAVE_SAW, 300, 80, 0.35, 0.09)}},
    {ASTRO_EVENT_GAME_OVER, 0, {TONE(WAVE_TRIANGLE, 300, 70, 0.9, 0.14)}},
};

static const struct {
    AstroEvent event;
    Wave wave;
    double hz[SOUND_NOTES], seconds, apart, volume;
} JINGLES[] = {
    {ASTRO_EVENT_CAPSULE, WAVE_SQUARE, {740, 1180}, 0.07, 0.06, 0.11},
    {ASTRO_EVENT_LASER_READY, WAVE_SQUARE, {740, 1180}, 0.07, 0.06, 0.11},
    {ASTRO_EVENT_SAUCER_KILL, WAVE_SQUARE, {660, 880, 1150}, 0.09, 0.07, 0.11},
    {ASTRO_EVENT_EXTRA_LIFE, WAVE_TRIANGLE, {523, 659, 784, 1046}, 0.09, 0.08, 0.13},
    {ASTRO_EVENT_CLEAR, WAVE_SQUARE, {392, 523, 659, 784}, 0.11, 0.09, 0.1},
    {ASTRO_EVENT_PERFECT, WAVE_TRIANGLE, {660, 880, 990, 1320}, 0.1, 0.07, 0.12},
};

static void check_tone(Clip clip, const Note *rule)
{
    /* The mean square of the wave; the envelope's is the integral of an exponential. */
    double power = rule->wave == WAVE_SQUARE ? 1 : 1.0 / 3, fall = log(0.0001 / rule->volume);
    static const double STRETCHES[][2] = {{0.08, 0.48}, {0.5, 0.95}};
    for (int i = 0; i < COUNT(STRETCHES); i++) {
        double a = STRETCHES[i][0], b = STRETCHES[i][1];
        double from = rule->delay + a * rule->seconds, to = rule->delay + b * rule->seconds;
        double envelope = (exp(2 * fall * b) - exp(2 * fall * a)) / (2 * fall * (b - a));
        ck_assert_double_lt(clip_pitch_error(clip_pitch(clip, from, to), rule, rule->delay), 0.01);
        ck_assert_double_eq_tol(clip_rms(clip, from, to) / sqrt(power * envelope) / rule->volume, 1,
                                0.1);
    }
}

static void check_noise(Clip clip, const Note *rule)
{
    /* Uniform noise has a mean square of 1/3, of which a two-pole filter passes 1.11 cutoffs. */
    double full = rule->volume * sqrt(1.11 * rule->cutoff_hz / (CLIP_RATE / 2.0) / 3);
    double half = rule->seconds / 2;
    ck_assert_double_eq_tol(clip_rms(clip, 0, half) / (full * sqrt(7 / 12.0)), 1, 0.15);
    ck_assert_double_eq_tol(clip_rms(clip, half, 2 * half) / (full * sqrt(1 / 12.0)), 1, 0.15);
}

static void check_note(const Note *note, int value, const Note *rule)
{
    ck_assert_int_eq(note->wave, rule->wave);
    if (rule->wave == WAVE_NONE)
        return;
    Clip clip = test_synth_note(*note, value, CLIP_RATE);
    ck_assert_double_eq_tol(clip_start(clip), rule->delay, 0.0002);
    ck_assert_double_eq_tol(clip_end(clip), rule->delay + rule->seconds, 0.0002);
    (rule->wave == WAVE_NOISE ? check_noise : check_tone)(clip, rule);
}

TEST_EACH(an_effect_has_its_pitch_length_and_decay, COUNT(RULES))
{
    for (int i = 0; i < SOUND_NOTES; i++)
        check_note(&astro_sounds[RULES[_i].event].notes[i], RULES[_i].value, &RULES[_i].notes[i]);
}

TEST_EACH(a_jingle_has_its_notes_in_time, COUNT(JINGLES))
{
    for (int i = 0; i < SOUND_NOTES; i++) {
        double hz = JINGLES[_i].hz[i];
        Note rule = BEEP(hz > 0 ? JINGLES[_i].wave : WAVE_NONE, hz, i * JINGLES[_i].apart,
                         JINGLES[_i].seconds, JINGLES[_i].volume);
        check_note(&astro_sounds[JINGLES[_i].event].notes[i], 500, &rule);
    }
}

static Clip bomb(int kills)
{
    TestSynth *tested = test_synth_start(CLIP_RATE);
    feed_push(&tested->feed, (Cue){&astro_sounds[ASTRO_EVENT_BOMB]});
    for (int i = 0; i < kills; i++)
        feed_push(&tested->feed, (Cue){&astro_sounds[ASTRO_EVENT_KILL]});
    return test_synth_render(tested, 0.6);
}

TEST(a_bomb_that_kills_fifty_sounds_one_kill)
{
    ck_assert_double_eq(astro_sounds[ASTRO_EVENT_KILL].min_gap, 0.04);
    ck_assert_double_eq(clip_rms(bomb(50), 0, 1), clip_rms(bomb(1), 0, 1));
    ck_assert_double_lt(clip_peak(bomb(50), 0, 1), SYNTH_CEILING);
}

TEST(the_saucer_wobbles_90_hz_about_520_nine_times_a_second)
{
    static Astro game;
    ck_assert_ptr_null(astro_hum(&game));
    game.core.phase = PHASE_PLAY;
    game.saucer.present = true;
    TestSynth *tested = test_synth_start(CLIP_RATE);
    feed_set(&tested->feed, (AudioState){.effects_volume = VOLUME_MAX, .hum = astro_hum(&game)});
    Clip clip = test_synth_render(tested, 1.1);
    ck_assert_double_eq_tol(clip_rms(clip, 0.1, 1), 0.04 / sqrt(3), 0.0005);
    for (int i = 1; i < 100; i++) {
        Pitch pitch = clip_pitch(clip, i * 0.01, (i + 1) * 0.01);
        ck_assert_double_eq_tol(pitch.hz, 520 + 90 * sin(9 * M_PI * (pitch.from + pitch.to)), 6);
    }
}
