/*
 * The synthesiser: turns a Feed into mono samples in a plain buffer. It never allocates, locks or
 * does I/O, and its only clock is the count of samples.
 */
#ifndef AUDIO_SYNTH_H
#define AUDIO_SYNTH_H

#include "audio/feed.h"
#include "audio/voice.h"

enum {
    SYNTH_BLOCK = 64,  /* samples mixed at a time, and how far the limiter looks ahead */
    SYNTH_VOICES = 16, /* for effects, and as many for music, which needs four */
};

#define SYNTH_CEILING 0.9F

/* Voices under one volume control. */
typedef struct {
    Voice voices[SYNTH_VOICES];
    float gain;
    float tail; /* where stolen voices left off, dying away in place of a click */
} Bus;

typedef struct {
    const Sound *sound;
    int64_t until;
} SoundGap;

typedef struct {
    Feed *feed;
    int rate;
    int64_t clock; /* samples mixed */
    uint32_t seed;
    Bus effects, music;
    SoundGap gaps[SYNTH_VOICES]; /* sounds that may not start again yet */
    Voice hum_voice;
    const Hum *hum;
    int step;       /* the music's next */
    double step_in; /* samples before it */
    float limiter;  /* its gain */
    float ahead[SYNTH_BLOCK], ready[SYNTH_BLOCK];
    int unread; /* of `ready` */
} Synth;

void synth_init(Synth *synth, Feed *feed, int rate);

/* No sample exceeds SYNTH_CEILING. The result does not depend on how it is cut into calls. */
void synth_render(Synth *synth, float *out, int count);

/* Whether any note is sounding or waiting to. */
bool synth_busy(const Synth *synth);

#endif
