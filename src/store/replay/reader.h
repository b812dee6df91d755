/* Reads a replay's lines and words within its limits, and words errors with their place. */
#ifndef STORE_REPLAY_READER_H
#define STORE_REPLAY_READER_H

#include "store/replay/replay.h"

typedef struct {
    FILE *file;
    const char *path;
    Error *error;
    bool failed;
    long line; /* from 1 */
    int64_t bytes;
    char *rest; /* of the line */
    char text[REPLAY_MAX_LINE + 1];
} Reader;

/* Refuses at once a file that is too large. */
bool reader_start(Reader *reader, FILE *file, const char *path, Error *error);

/* Moves to the next line that is not blank or a comment. False at the end, and on failure. */
bool reader_next(Reader *reader);

/* "PATH:LINE: cause". Returns false. */
bool reader_fail(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);

/* Takes the next word; "" at the end of the line or at a comment. */
const char *reader_word(Reader *reader);

/* Takes the next word as a number. `what` is its name in docs/formats.md. */
bool reader_number(Reader *reader, const char *what, uint64_t min, uint64_t max, uint64_t *value);

/* Takes TICKS SCORE, and then WAVE and HASH if asked to. */
bool reader_outcome(Reader *reader, bool with_wave, bool with_hash, Outcome *outcome);

/* Fails unless the line is used up. */
bool reader_finish_line(Reader *reader);

/* Reads up to and including the `play` line. */
bool reader_header(Reader *reader, Replay *replay);

#endif
