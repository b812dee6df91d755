/* Makes clips of sound, and measures them. Times are seconds from a clip's start. */
#ifndef AUDIO_AUDIO_ANALYSIS_H
#define AUDIO_AUDIO_ANALYSIS_H

#include "audio/synth.h"

enum { CLIP_RATE = 48000 };

typedef struct {
    float *samples;
    int count, rate;
} Clip;

/* Silence. A clip lasts until the test ends. */
Clip clip_new(int count, int rate);

typedef struct {
    Feed feed;
    Synth synth;
} TestSynth;

/* A synthesiser whose volumes have already risen to the full. There is only one at a time. */
TestSynth *test_synth_start(int rate);

/* What it plays next, from the moment that the next cue or state reaches its output. */
Clip test_synth_render(TestSynth *tested, double seconds);

/* One note, alone. */
Clip test_synth_note(Note note, int value, int rate);

double clip_peak(Clip clip, double from, double to);
double clip_rms(Clip clip, double from, double to);

/* The amplitude of the sine at that frequency. */
double clip_level(Clip clip, double from, double to, double hz);

/* The largest difference between neighbouring samples. */
double clip_jump(Clip clip);

/* The first and last samples that are not zero. */
double clip_start(Clip clip);
double clip_end(Clip clip);

/* When sound next rises out of at least `rest` seconds of silence; INFINITY if it never does. */
double clip_onset(Clip clip, double after, double rest);

typedef struct {
    double hz;       /* the mean; 0 if there is no pitch */
    double from, to; /* the stretch that was measured */
} Pitch;

/* Of a lone tone, by its zero crossings. */
Pitch clip_pitch(Clip clip, double from, double to);

/* How far, as a share, that pitch is from a tone that starts at `start` and glides as `note`. */
double clip_pitch_error(Pitch pitch, const Note *note, double start);

#endif
