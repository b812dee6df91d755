/* One note being played: an oscillator, a filter and an envelope. A Voice of zeroes is free. */
#ifndef AUDIO_VOICE_H
#define AUDIO_VOICE_H

#include "audio/sound.h"

/* A state-variable filter, integrated by the trapezium rule: stable at any cutoff. */
typedef struct {
    Filter kind;
    float a1, a2, a3, damping;
    float band, low;
} VoiceFilter;

typedef struct {
    Wave wave;
    double phase, step, glide; /* in cycles; the step is multiplied by the glide at each sample */
    uint32_t noise;
    VoiceFilter filter;
    float level, decay, slope; /* the next level is level * decay - slope */
    int wait, age, left;       /* samples before the start, since it, and before the end */
    int edge;                  /* samples of fade at either end, against clicks */
    float last;                /* the latest sample */
} Voice;

/* Starts a note `wait` samples later than its own delay. The seed tells noises apart. */
void voice_start(Voice *voice, const Note *note, int value, int rate, int wait, uint32_t seed);

/* Starts a tone that lasts until voice_release(), at the pitch that voice_tune() gives it. */
void voice_hold(Voice *voice, Wave wave, double volume, int rate);
void voice_tune(Voice *voice, double hz, int rate);
void voice_release(Voice *voice);

static inline bool voice_busy(const Voice *voice)
{
    return voice->left > 0;
}

/* Adds the next samples to `mix`. */
void voice_add(Voice *voice, float *mix, int count);

#endif
