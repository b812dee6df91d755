#include "audio/music.h"

enum { BAR_STEPS = 8, BARS = MUSIC_STEPS / BAR_STEPS };

static const double BASS_HZ[BARS] = {110, 87.31, 130.81, 98};
static const double LEAD_HZ[BARS] = {440.0 / 2, 349.23, 523.25 / 2, 392};

static Note filtered(Note note, Filter filter, double cutoff_hz)
{
    note.filter = filter;
    note.cutoff_hz = cutoff_hz;
    return note;
}

Sound music_step(Music music, int step)
{
    Sound sound = {0};
    if (music == MUSIC_OFF)
        return sound;
    Note *next = sound.notes;
    bool game = music == MUSIC_GAME, odd = step % 2 == 1;
    double bass_hz = BASS_HZ[step / BAR_STEPS] * (odd ? 2 : 1), lead_hz = LEAD_HZ[step / BAR_STEPS];

    Note bass = BEEP(WAVE_SAW, bass_hz, 0, 0.9 * MUSIC_STEP_SECONDS, 0.04);
    Note kick = TONE(WAVE_SINE, 130, 44, 0.11, game ? 0.1 : 0.06);
    Note hi_hat = NOISE(0.03, 0.015, 0);
    Note snare = NOISE(0.1, 0.03, 0);
    Note lead = BEEP(WAVE_TRIANGLE, lead_hz, 0, 1.6 * MUSIC_STEP_SECONDS, 0.026);

    *next++ = filtered(bass, FILTER_LOW, 520);
    if (step % 4 == 0)
        *next++ = kick;
    if (game && odd)
        *next++ = filtered(hi_hat, FILTER_HIGH, 7000);
    if (game && step % 8 == 4)
        *next++ = filtered(snare, FILTER_BAND, 1900);
    if (game && step % 4 == 2)
        *next = lead;
    return sound;
}
