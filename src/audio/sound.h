/* Sounds, as data. A game brings a table of these, indexed by the type of its events. */
#ifndef AUDIO_SOUND_H
#define AUDIO_SOUND_H

#include "base/util.h"

typedef enum { WAVE_NONE, WAVE_SQUARE, WAVE_TRIANGLE, WAVE_SAW, WAVE_SINE, WAVE_NOISE } Wave;
typedef enum { FILTER_NONE, FILTER_LOW, FILTER_BAND, FILTER_HIGH } Filter;
typedef enum { FADE_EXPONENTIAL, FADE_LINEAR } Fade;

typedef struct {
    Wave wave;
    double from_hz, to_hz; /* the pitch glides exponentially between them */
    double hz_per_value;   /* added to both for each unit of the event's value */
    double delay, seconds;
    double volume;
    Fade fade; /* exponential ends at a level of 0.0001 */
    Filter filter;
    double cutoff_hz;
} Note;

enum { SOUND_NOTES = 4 };

typedef struct {
    Note notes[SOUND_NOTES]; /* up to the first WAVE_NONE; an event may have none */
    double min_gap;          /* seconds within which it does not sound again */
} Sound;

/* A tone with vibrato that is held for as long as something is on the field. */
typedef struct {
    Wave wave;
    double hz, depth_hz, wobbles_per_second;
    double volume;
} Hum;

typedef enum { SOUND_AUTO, SOUND_ON, SOUND_OFF } SoundMode;
typedef enum { MUSIC_OFF, MUSIC_TITLE, MUSIC_GAME } Music;

enum { VOLUME_MAX = 100 };

/* What holds until further notice, as opposed to an effect, which sounds once. */
typedef struct {
    bool muted, paused; /* either silences everything */
    Music music;
    int music_volume, effects_volume; /* 0 to VOLUME_MAX */
    const Hum *hum;                   /* or NULL */
} AudioState;

/* The three kinds of note that most sounds are made of. */
#define TONE(shape, from, to, length, level)                                                       \
    {                                                                                              \
        .wave = (shape), .from_hz = (from), .to_hz = (to), .seconds = (length), .volume = (level)  \
    }
#define BEEP(shape, hz, after, length, level)                                                      \
    {                                                                                              \
        .wave = (shape), .from_hz = (hz), .to_hz = (hz), .delay = (after), .seconds = (length),    \
        .volume = (level)                                                                          \
    }
#define NOISE(length, level, cutoff)                                                               \
    {                                                                                              \
        .wave = WAVE_NOISE, .seconds = (length), .volume = (level), .fade = FADE_LINEAR,           \
        .filter = FILTER_LOW, .cutoff_hz = (cutoff)                                                \
    }

#endif
