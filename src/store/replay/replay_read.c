/* The ways to read a whole replay from a file. */
#include "base/i18n.h"
#include "store/replay/reader.h"

#include <sys/stat.h>

enum { SMALL_FILE_BYTES = 128 << 10, TAIL_BYTES = 256 };

typedef struct {
    FILE *file;
    Replay *replay;
    Match **match; /* if not NULL, the game is played as it is read, and has the tape */
    Reader reader;
} Reading;

/* Moves to the next line that is not blank or a comment. False at the end, and on failure. */
static bool next_line(Reading *reading)
{
    Reader *reader = &reading->reader;
    for (int byte; (byte = getc_unlocked(reading->file)) != EOF;) {
        if (reader_put(reader, (char)byte))
            return true;
        if (reader->failed)
            return false;
    }
    if (ferror(reading->file)) {
        reader->failed = true;
        return error_errno(reader->error, reader->path);
    }
    return reader->in_line && reader_put(reader, '\n');
}

static Tape *tape_of(const Reading *reading)
{
    return reading->match && *reading->match ? &(*reading->match)->tape : &reading->replay->tape;
}

static off_t size_of(FILE *file)
{
    struct stat status;
    return fstat(fileno(file), &status) == 0 ? status.st_size : 0;
}

static bool read_header(Reading *reading)
{
    Reader *reader = &reading->reader;
    HeaderProgress progress = {0};
    *reading->replay = (Replay){0};
    if (!reader_allows(reader, size_of(reading->file)))
        return false;
    while (!progress.complete && next_line(reading))
        if (!reader_header_line(reader, &progress, reading->replay))
            return false;
    if (!progress.complete && !reader->failed)
        reader_fail(reader, "%s",
                    progress.begun ? _("the file is cut off before its play line")
                                   : _("the file is empty"));
    if (progress.complete && reading->match)
        *reading->match = replay_start(reading->replay);
    return progress.complete;
}

/* The replay keeps its last ending unless this one is sound. */
static bool read_ending(Reading *reading, bool all_read)
{
    Reader *reader = &reading->reader;
    Replay ended = *reading->replay;
    if (!reader_ending(reader, &ended.ending, &ended.outcome))
        return false;
    if (ended.ending == ENDING_END)
        ended.outcome.wave = ended.result.wave;
    else if (all_read && ended.outcome.ticks != tape_ticks(tape_of(reading)))
        return reader_fail(reader, _("the input before this line does not add up to its ticks"));
    if (reading->match) {
        match_seek(*reading->match, TAPE_MAX_TICKS);
        if (!replay_agrees(&ended, *reading->match, reader->path, reader->error))
            return false;
    }
    *reading->replay = ended;
    return true;
}

static bool read_body(Reading *reading)
{
    Reader *reader = &reading->reader;
    const Replay *replay = reading->replay;
    Tape *tape = tape_of(reading);
    while (next_line(reading)) {
        if (replay->ending == ENDING_END)
            return reader_fail(reader, _("nothing may follow the end line"));
        if (!(reader_at_run(reader) ? reader_run(reader, &replay->setup, tape)
                                    : read_ending(reading, true)))
            return false;
    }
    if (reader->failed)
        return false;
    return replay->ending == ENDING_END || tape_ticks(tape) >= replay->result.ticks ||
           reader_fail(reader, _("the file is cut off: it has %lu of its result line's %lu ticks"),
                       (unsigned long)tape_ticks(tape), (unsigned long)replay->result.ticks);
}

static bool ending_is_last(const Reading *reading)
{
    const Replay *replay = reading->replay;
    return replay->ending == ENDING_END || (replay->ending == ENDING_CHECK &&
                                            replay->outcome.ticks == tape_ticks(tape_of(reading)));
}

bool replay_read_stream(FILE *file, const char *path, Replay *replay, Error *error)
{
    Reading reading = {file, replay, .reader = {path, error}};
    if (!read_header(&reading) || !read_body(&reading)) {
        tape_free(&replay->tape);
        return false;
    }
    if (!ending_is_last(&reading))
        replay->ending = ENDING_NONE;
    return true;
}

bool replay_read(const char *path, Replay *replay, Error *error)
{
    *replay = (Replay){0};
    FILE *file = fopen(path, "re");
    if (!file)
        return error_errno(error, path);
    const bool read = replay_read_stream(file, path, replay, error);
    fclose(file);
    return read;
}

static Salvaged salvage(Reading *reading)
{
    const Replay *replay = reading->replay;
    if (read_header(reading) && read_body(reading)) {
        if (ending_is_last(reading))
            return SALVAGED_ALL;
        reader_fail(&reading->reader, _("the file is cut off"));
    }
    if (replay->ending == ENDING_NONE) {
        tape_free(tape_of(reading));
        return SALVAGED_NOTHING;
    }
    if (reading->match)
        match_cut_at(*reading->match, replay->outcome.ticks);
    else
        tape_cut(tape_of(reading), replay->outcome.ticks);
    return SALVAGED_PART;
}

/* Skips to the last line, and reads it as the ending. */
static bool read_tail(Reading *reading)
{
    if (fseeko(reading->file, -TAIL_BYTES, SEEK_END) != 0 || !next_line(reading))
        return false;
    bool is_ending = false;
    while (next_line(reading)) {
        is_ending = read_ending(reading, false);
        reading->reader.failed = false;
    }
    return is_ending && feof(reading->file);
}

static Salvaged peek(Reading *reading)
{
    if (size_of(reading->file) > SMALL_FILE_BYTES && read_header(reading) && read_tail(reading))
        return SALVAGED_ALL;
    rewind(reading->file);
    reading->reader = (Reader){reading->reader.path, reading->reader.error};
    const Salvaged salvaged = salvage(reading);
    tape_free(&reading->replay->tape);
    return salvaged;
}

/* A pipe among the stored files would hang the game. */
static Salvaged read_stored(Salvaged (*read)(Reading *), const char *path, Replay *replay,
                            Match **match, Error *error)
{
    *replay = (Replay){0};
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        error_set(error, _("%s: this is not a regular file"), path);
        return SALVAGED_NOTHING;
    }
    Reading reading = {fopen(path, "re"), replay, match, {path, error}};
    if (!reading.file) {
        error_errno(error, path);
        return SALVAGED_NOTHING;
    }
    const Salvaged salvaged = read(&reading);
    fclose(reading.file);
    return salvaged;
}

Salvaged replay_salvage(const char *path, Replay *replay, Error *error)
{
    return read_stored(salvage, path, replay, NULL, error);
}

Salvaged replay_restore(const char *path, Replay *replay, Match **match, Error *error)
{
    *match = NULL;
    const Salvaged salvaged = read_stored(salvage, path, replay, match, error);
    if (salvaged == SALVAGED_NOTHING) {
        match_free(*match);
        *match = NULL;
    }
    return salvaged;
}

Salvaged replay_peek(const char *path, Replay *replay, Error *error)
{
    return read_stored(peek, path, replay, NULL, error);
}
