/*
 * Sound, as the game sees it. PortAudio can hang for minutes, abort, and print on standard error,
 * so it lives in a child process, which is forked when sound is first wanted. The game keeps one
 * thread and its own descriptors, and no call here waits for the device unless it says so.
 *
 * The child sees the game's memory as it was at the fork: every Sound and Hum must be a constant.
 */
#ifndef AUDIO_AUDIO_H
#define AUDIO_AUDIO_H

#include "audio/sound.h"

typedef struct Audio Audio;

/* AUDIO_PLAYING means that sound works, though it may be muted or idle. */
typedef enum { AUDIO_STARTING, AUDIO_PLAYING, AUDIO_OFF } AudioStatus;

/* Touches nothing until audio_set() first gives a state that is not muted. */
Audio *audio_open(SoundMode mode);

/* Fades out and ends the child, within 0.15 s. Takes NULL. */
void audio_close(Audio *audio);

/* Always takes effect; cheap enough for every frame. It also tries again after a failure. */
void audio_set(Audio *audio, AudioState state);

/* Dropped if sound is muted, paused or not playing, or if the queue is full. */
void audio_play(Audio *audio, const Sound *sound, int value);

/* Call on focus-in and on resuming: the player may have attached from elsewhere. */
void audio_recheck(Audio *audio);

/* Readable when audio_status() has news. It changes, and may be -1: ask before every poll. */
int audio_fd(const Audio *audio);

/* Takes in that news. */
AudioStatus audio_status(Audio *audio);

/* The status as a translated sentence: when sound is off, why. */
const char *audio_explain(const Audio *audio);

/* For reports, not for play: starts sound and waits, for seconds at worst, to see if it works. */
AudioStatus audio_probe(Audio *audio);

#endif
