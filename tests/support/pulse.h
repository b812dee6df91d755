/* A private PulseAudio or PipeWire that plays into a recording. It follows the rules of servers.h.
 */
#ifndef SUPPORT_PULSE_H
#define SUPPORT_PULSE_H

#include "support/process.h"

enum { PULSE_RATE = 48000 };

typedef struct {
    Process server, recorder;
    Process manager; /* PipeWire's, which connects streams to the sink */
    char socket[108];
    char address[128];  /* "unix:" and the socket */
    char variable[144]; /* "PULSE_SERVER=" and the address */
    char recording[64]; /* a file of mono 16-bit samples */
} Pulse;

/* The name is that of its folder, which is also its XDG_RUNTIME_DIR. */
Pulse pulse_start(const char *name);

/* The same with PipeWire, which serves PulseAudio's clients. It opens no card. */
bool pipewire_is_installed(void);
Pulse pipewire_start(const char *name);

void pulse_stop(Pulse *pulse);

/* How many samples have been recorded. */
int pulse_length(const Pulse *pulse);

/* Some of those samples, from -1 to 1. */
void pulse_read(const Pulse *pulse, int from, int count, float *out);

/*
 * Writes a configuration in which ALSA has no cards, but has the pulse plug-in and, if `speakers`
 * is not NULL, that server as its default device. Returns the ALSA_CONFIG_PATH=... that selects it.
 */
const char *pulse_alsa(const Pulse *speakers);

#endif
