/* The tune: four bars of eighth notes, round and round. */
#ifndef AUDIO_MUSIC_H
#define AUDIO_MUSIC_H

#include "audio/sound.h"

enum { MUSIC_STEPS = 32, MUSIC_BPM = 112 };

#define MUSIC_STEP_SECONDS (60.0 / MUSIC_BPM / 2)

/* The notes that begin on a step, from 0 to MUSIC_STEPS - 1. */
Sound music_step(Music music, int step);

#endif
