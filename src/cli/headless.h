/* Games without a terminal. What they print is JSON, and is never translated. */
#ifndef CLI_HEADLESS_H
#define CLI_HEADLESS_H

#include "cli/options.h"

bool headless_simulate(const Options *options, const Settings *settings, Error *error);
bool headless_verify(const Options *options, Error *error);

/* Reads the replay of --verify or --replay, which must be of the game named, if any. */
bool read_named_replay(const Options *options, Replay *replay, Error *error);

#endif
