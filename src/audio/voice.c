#include "audio/voice.h"

#include <limits.h>
#include <math.h>

static const double EDGE_SECONDS = 0.002;
static const double FINAL_LEVEL = 0.0001;
static const double LOWEST_HZ = 1;
static const double HIGHEST_SHARE = 0.45; /* of the sample rate, for pitches and cutoffs */
static const double NOISE_RATE = 48000;   /* the rate at which noise has its nominal volume */

/* Cycles per sample. */
static double step_of(double hz, int rate)
{
    return fmin(fmax(hz, LOWEST_HZ) / rate, HIGHEST_SHARE);
}

static VoiceFilter filter_make(Filter kind, double cutoff_hz, int rate)
{
    double gain = tan(M_PI * step_of(cutoff_hz, rate));
    double damping = kind == FILTER_BAND ? 1 : M_SQRT2;
    double a1 = 1 / (1 + gain * (gain + damping));
    return (VoiceFilter){kind, (float)a1, (float)(a1 * gain), (float)(a1 * gain * gain),
                         (float)damping};
}

static inline float filter_next(VoiceFilter *filter, float in)
{
    float excess = in - filter->low;
    float band = filter->a1 * filter->band + filter->a2 * excess;
    float low = filter->low + filter->a2 * filter->band + filter->a3 * excess;
    filter->band = 2 * band - filter->band;
    filter->low = 2 * low - filter->low;
    if (filter->kind == FILTER_LOW)
        return low;
    return filter->kind == FILTER_BAND ? band : in - filter->damping * band - low;
}

void voice_start(Voice *voice, const Note *note, int value, int rate, int wait, uint32_t seed)
{
    int length = imax(1, (int)lround(note->seconds * rate));
    double from = step_of(note->from_hz + note->hz_per_value * value, rate);
    double to = step_of(note->to_hz + note->hz_per_value * value, rate);
    /* At a lower rate the same power falls in a narrower band, and would sound louder. */
    double level = note->volume * (note->wave == WAVE_NOISE ? sqrt(rate / NOISE_RATE) : 1);
    bool linear = note->fade == FADE_LINEAR;
    *voice = (Voice){
        .wave = note->wave,
        .step = from,
        .glide = pow(to / from, 1.0 / length),
        .noise = seed,
        .filter = filter_make(note->filter, note->cutoff_hz, rate),
        .level = (float)level,
        .decay = linear ? 1 : (float)pow(FINAL_LEVEL / fmax(level, FINAL_LEVEL), 1.0 / length),
        .slope = linear ? (float)(level / length) : 0,
        .wait = wait + (int)lround(note->delay * rate),
        .left = length,
        .edge = (int)(EDGE_SECONDS * rate),
    };
}

void voice_hold(Voice *voice, Wave wave, double volume, int rate)
{
    *voice = (Voice){.wave = wave,
                     .glide = 1,
                     .level = (float)volume,
                     .decay = 1,
                     .left = INT_MAX,
                     .edge = (int)(EDGE_SECONDS * rate)};
}

void voice_tune(Voice *voice, double hz, int rate)
{
    voice->step = step_of(hz, rate);
}

void voice_release(Voice *voice)
{
    voice->left = imin(voice->left, imin(voice->edge, voice->age));
}

/* How far a unit step, smoothed by a cubic B-spline, still is from 1 at `x` samples (0 to 2) on. */
static double step_shortfall(double x)
{
    if (x < 1)
        return 0.5 - x * (2.0 / 3 + x * x * (x / 8 - 1.0 / 3));
    double square = (2 - x) * (2 - x);
    return square * square / 24;
}

/* Falls from 1 to -1, with its jump back smoothed over four samples so that it barely aliases. */
static inline double saw(double phase, double step)
{
    double level = 1 - 2 * phase;
    if (phase < 2 * step)
        level -= 2 * step_shortfall(phase / step);
    if (1 - phase < 2 * step)
        level += 2 * step_shortfall((1 - phase) / step);
    return level;
}

static inline double triangle(double phase)
{
    return fabs(4 * (phase < 0.25 ? phase + 0.75 : phase - 0.25) - 2) - 1;
}

/* Bends a triangle into a sine, to within 0.0001. */
static inline double sine(double phase)
{
    double x = triangle(phase);
    return x * (1.5703200 + x * x * (-0.6421132 + x * x * 0.0718609));
}

static inline float oscillate(Voice *voice)
{
    if (voice->wave == WAVE_NOISE) {
        voice->noise = voice->noise * 1664525U + 1013904223U;
        return (float)(voice->noise >> 8) * 0x1p-23F - 1;
    }
    double phase = voice->phase, step = voice->step;
    voice->phase = phase + step < 1 ? phase + step : phase + step - 1;
    voice->step *= voice->glide;
    switch (voice->wave) {
    case WAVE_SQUARE:
        return (float)(saw(phase, step) - saw(phase < 0.5 ? phase + 0.5 : phase - 0.5, step));
    case WAVE_SAW:
        return (float)saw(phase, step);
    case WAVE_TRIANGLE:
        return (float)triangle(phase);
    default:
        return (float)sine(phase);
    }
}

void voice_add(Voice *voice, float *mix, int count)
{
    Voice v = *voice; /* a copy that `mix` cannot alias stays in registers */
    int first = imin(v.wait, count);
    int end = first + imin(v.left, count - first);
    v.wait -= first;
    for (int i = first; i < end; i++) {
        float sample = oscillate(&v);
        if (v.filter.kind != FILTER_NONE)
            sample = filter_next(&v.filter, sample);
        int from_end = imin(v.age++, --v.left);
        if (from_end < v.edge)
            sample *= (float)from_end / (float)v.edge;
        v.last = sample * v.level;
        v.level = v.level * v.decay - v.slope;
        mix[i] += v.last;
    }
    *voice = v;
}
