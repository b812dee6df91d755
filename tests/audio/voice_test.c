#include "audio/audio_analysis.h"
#include "support/test.h"

#include <math.h>

static const int RATES[] = {48000, 44100, 22050};

/* Over the middle of its one second, its mean amplitude is 0.25. */
static Note steady(Wave wave, double hz)
{
    return (Note){wave, hz, hz, .seconds = 1, .volume = 0.5, .fade = FADE_LINEAR};
}

static double harmonic(Clip clip, double hz)
{
    return clip_level(clip, 0.4, 0.6, hz) / 0.25;
}

TEST(each_wave_has_its_own_harmonics)
{
    const struct {
        Wave wave;
        double levels[3];
    } shapes[] = {
        {WAVE_SINE, {1, 0, 0}},
        {WAVE_SQUARE, {4 / M_PI, 0, 4 / M_PI / 3}},
        {WAVE_SAW, {2 / M_PI, 2 / M_PI / 2, 2 / M_PI / 3}},
        {WAVE_TRIANGLE, {8 / (M_PI * M_PI), 0, 8 / (M_PI * M_PI) / 9}},
    };
    for (int i = 0; i < COUNT(shapes); i++) {
        Clip clip = test_synth_note(steady(shapes[i].wave, 220), 0, CLIP_RATE);
        for (int n = 1; n <= 3; n++)
            ck_assert_double_eq_tol(harmonic(clip, 220 * n), shapes[i].levels[n - 1], 0.002);
    }
}

/* Unsmoothed, the 25th harmonic would come back at 3 kHz only 28 dB below the fundamental. */
TEST_EACH(square_and_saw_alias_50_db_down_in_the_lower_half_of_the_band, 2 * COUNT(RATES))
{
    const double hz = 1790;
    int rate = RATES[_i / 2];
    Clip clip = test_synth_note(steady(_i % 2 ? WAVE_SAW : WAVE_SQUARE, hz), 0, rate);
    int heard = 0;
    for (int n = (int)(rate / 2.0 / hz) + 1; n < 60; n++) {
        double alias = fabs(remainder(n * hz, rate));
        if (alias > rate / 4.0 || fabs(remainder(alias, hz)) < 50)
            continue;
        ck_assert_double_lt(harmonic(clip, alias) / harmonic(clip, hz), pow(10, -50 / 20.0));
        heard++;
    }
    ck_assert_int_gt(heard, 10);
}

TEST_EACH(a_note_keeps_its_time_and_pitch_at_any_rate, COUNT(RATES))
{
    Note note = {WAVE_SQUARE, 300, 1500, .hz_per_value = 50, .delay = 0.1, .seconds = 0.5, 0.2};
    Clip clip = test_synth_note(note, 2, RATES[_i]);
    ck_assert_double_eq_tol(clip_start(clip), 0.1, 0.0002);
    ck_assert_double_eq_tol(clip_end(clip), 0.6, 0.0002);
    note.from_hz = 400;
    note.to_hz = 1600;
    for (int i = 0; i < 9; i++) {
        Pitch pitch = clip_pitch(clip, 0.11 + i * 0.05, 0.14 + i * 0.05);
        ck_assert_double_lt(clip_pitch_error(pitch, &note, 0.1), 0.002);
    }
}

TEST(filters_pass_their_own_band)
{
    const struct {
        Filter filter;
        double gains[3]; /* at an eighth of the cutoff, at it, and at eight times it */
    } filters[] = {
        {FILTER_LOW, {1, M_SQRT1_2, 1 / 64.0}},
        {FILTER_BAND, {1 / 8.0, 1, 1 / 8.0}},
        {FILTER_HIGH, {1 / 64.0, M_SQRT1_2, 1}},
    };
    for (int i = 0; i < COUNT(filters); i++)
        for (int n = 0; n < 3; n++) {
            Note note = steady(WAVE_SINE, 50 * pow(8, n));
            note.filter = filters[i].filter;
            note.cutoff_hz = 400;
            ck_assert_double_eq_tol(harmonic(test_synth_note(note, 0, CLIP_RATE), note.from_hz),
                                    filters[i].gains[n], 0.005);
        }
}

TEST(filtered_noise_is_as_loud_at_any_rate)
{
    Note note = NOISE(4, 0.3, 800);
    double full = clip_rms(test_synth_note(note, 0, 48000), 0, 4);
    ck_assert_double_eq_tol(clip_rms(test_synth_note(note, 0, 22050), 0, 4) / full, 1, 0.05);
}

/* A square is at its full height from its first sample to its last, but for the fades. */
TEST(a_note_starts_and_ends_without_a_click)
{
    Clip clip = test_synth_note((Note)TONE(WAVE_SQUARE, 2, 2, 0.1, 0.5), 0, CLIP_RATE);
    ck_assert_double_gt(clip_peak(clip, 0, 1), 0.4);
    ck_assert_double_lt(clip_jump(clip), 0.5 / 50);
    ck_assert_double_lt(clip_peak(clip, 0.1 - 2.0 / CLIP_RATE, 1), 0.0001 / 50);
}

TEST(notes_out_of_range_stay_finite)
{
    static const Note ODD[] = {
        TONE(WAVE_SAW, 0, 100, 0.1, 0.1),     TONE(WAVE_SQUARE, 90000, -5, 0.1, 0.1),
        TONE(WAVE_SINE, 440, 440, 0, 0.1),    TONE(WAVE_SINE, 440, 440, 0.1, 0),
        TONE(WAVE_SQUARE, 440, 440, 0.1, 50), NOISE(0.1, 0.3, 90000),
    };
    for (int i = 0; i < COUNT(ODD); i++)
        ck_assert_double_lt(clip_rms(test_synth_note(ODD[i], 0, 22050), 0, 1), 1);
}
