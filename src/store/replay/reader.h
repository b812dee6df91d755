/*
 * The one reader of replay text, from files and from sockets. It is given a byte at a time, makes
 * lines and words of them within its limits, and words errors with their place.
 */
#ifndef STORE_REPLAY_READER_H
#define STORE_REPLAY_READER_H

#include "store/replay/replay.h"

/* Zero all but the first two members. */
typedef struct {
    const char *path;
    Error *error;
    bool failed;
    long line; /* from 1 */
    int64_t bytes;
    int length;        /* of the line so far */
    bool in_line;      /* a byte of it has come */
    bool after_return; /* a line feed now would end no further line */
    char *rest;        /* of the line */
    char text[REPLAY_MAX_LINE + 1];
} Reader;

/* True when the byte ends a line that is not blank or a comment. Stop once `failed` is set. */
bool reader_put(Reader *reader, char byte);

/* Fails if a replay of that many bytes is over the limit. */
bool reader_allows(Reader *reader, int64_t bytes);

/* "PATH:LINE: cause". Returns false. */
bool reader_fail(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);

/* Takes the next word; "" at the end of the line or at a comment. */
const char *reader_word(Reader *reader);

/* Takes the next word if it is that one, in any letter case. */
bool reader_takes(Reader *reader, const char *word);

/* Takes the next word as a number. `what` is its name in the docs. */
bool reader_number(Reader *reader, const char *what, uint64_t min, uint64_t max, uint64_t *value);

/* Takes the rest of the line as a name. */
void reader_name(Reader *reader, char name[NAME_SIZE]);

/* Takes TICKS SCORE, and then WAVE and HASH if asked to. */
bool reader_outcome(Reader *reader, bool with_wave, bool with_hash, Outcome *outcome);

/* Fails unless the line is used up. */
bool reader_finish_line(Reader *reader);

/* How far a header has been read. Zero it, and the Replay, before the first line. */
typedef struct {
    bool begun, complete;
    uint32_t seen; /* a bit for each kind of line */
} HeaderProgress;

/* Takes a line of the header, of which `play` is the last. */
bool reader_header_line(Reader *reader, HeaderProgress *progress, Replay *replay);

/* Takes one player's buttons and pointer. */
bool reader_input(Reader *reader, Input *input);

/* Whether the line is one of input, and not an ending. */
bool reader_at_run(const Reader *reader);

/* Takes a line of input, and adds it to the tape. */
bool reader_run(Reader *reader, const Setup *setup, Tape *tape);

/* Takes a `check` or `end` line. */
bool reader_ending(Reader *reader, Ending *ending, Outcome *outcome);

#endif
