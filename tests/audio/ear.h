/* Makes clips of sound, and measures them. Times are seconds from a clip's start. */
#ifndef AUDIO_EAR_H
#define AUDIO_EAR_H

#include "audio/synth.h"

enum { EAR_RATE = 48000 };

typedef struct {
    float *samples;
    int count, rate;
} Clip;

/* Silence. A clip lasts until the test ends. */
Clip clip_new(int count, int rate);

typedef struct {
    Feed feed;
    Synth synth;
} Rig;

/* A synthesiser whose volumes have already risen to the full. There is only one at a time. */
Rig *rig_start(int rate);

/* What it plays next, from the moment that the next cue or state reaches its output. */
Clip rig_render(Rig *rig, double seconds);

/* One note, alone. */
Clip rig_note(Note note, int value, int rate);

double ear_peak(Clip clip, double from, double to);
double ear_rms(Clip clip, double from, double to);

/* The amplitude of the sine at that frequency. */
double ear_level(Clip clip, double from, double to, double hz);

/* The largest difference between neighbouring samples. */
double ear_jump(Clip clip);

/* The first and last samples that are not zero. */
double ear_start(Clip clip);
double ear_end(Clip clip);

/* When sound next rises out of at least `rest` seconds of silence; INFINITY if it never does. */
double ear_onset(Clip clip, double after, double rest);

typedef struct {
    double hz;       /* the mean; 0 if there is no pitch */
    double from, to; /* the stretch that was measured */
} Pitch;

/* Of a lone tone, by its zero crossings. */
Pitch ear_pitch(Clip clip, double from, double to);

/* How far, as a share, that pitch is from a tone that starts at `start` and glides as `note`. */
double ear_pitch_error(Pitch pitch, const Note *note, double start);

#endif
