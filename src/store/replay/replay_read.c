/* The lines of a replay after `play`, and the ways to read a whole one. */
#include "base/i18n.h"
#include "store/replay/reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

enum { SMALL_FILE_BYTES = 128 << 10, TAIL_BYTES = 256 };

static bool take_coordinate(Reader *reader, char before, int16_t *coordinate)
{
    char *start = reader->rest + strspn(reader->rest, " \t");
    if (*start++ != before)
        return false;
    const long value = strtol(start, &reader->rest, 10);
    *coordinate = (int16_t)value;
    return reader->rest != start && value >= -INPUT_FAR && value <= INPUT_FAR;
}

static bool read_input(Reader *reader, Input *input)
{
    bool any = false;
    for (char c; (c = *reader->rest) && c != '@' && c != '#'; reader->rest++) {
        if (c == ' ' || c == '\t')
            continue;
        const char *const letters = REPLAY_BUTTONS;
        const char *letter = strchr(letters, toupper((unsigned char)c));
        if (!letter && c != '-')
            return reader_fail(reader, _("the buttons are %s, or - for none, not \"%s\""), letters,
                               reader_word(reader));
        if (letter)
            input->buttons |= (uint8_t)(1 << (letter - letters));
        any = true;
    }
    if (!any)
        return reader_fail(reader, _("the buttons are missing: write - for none"));
    input->pointing = *reader->rest == '@';
    if (input->pointing &&
        !(take_coordinate(reader, '@', &input->x) && take_coordinate(reader, ',', &input->y)))
        return reader_fail(reader, _("the pointer must be @X,Y, with whole numbers from %d to %d"),
                           -INPUT_FAR, INPUT_FAR);
    return reader_finish_line(reader);
}

static bool read_run(Reader *reader, Tape *tape)
{
    const unsigned long long ticks = strtoull(reader->rest, &reader->rest, 10);
    if (ticks == 0)
        return reader_fail(reader, _("a line must last at least one tick"));
    if (ticks > TAPE_MAX_TICKS - tape_ticks(tape))
        return reader_fail(reader, _("the replay is over the limit of %d ticks"), TAPE_MAX_TICKS);
    Input input = {0};
    if (!read_input(reader, &input))
        return false;
    tape_append(tape, input, (uint32_t)ticks);
    return true;
}

static bool read_ending(Reader *reader, Ending *ending, Outcome *outcome)
{
    const char *word = reader_word(reader);
    const bool is_check = strcasecmp(word, "check") == 0;
    if (!is_check && strcasecmp(word, "end") != 0)
        return reader_fail(reader, _("expected a number of ticks or \"end\", not \"%s\""), word);
    *ending = is_check ? ENDING_CHECK : ENDING_END;
    return reader_outcome(reader, is_check, true, outcome) && reader_finish_line(reader);
}

static void set_ending(Replay *replay, Ending ending, Outcome outcome)
{
    replay->ending = ending;
    replay->outcome = outcome;
    if (ending == ENDING_END)
        replay->outcome.wave = replay->result.wave;
}

/* Even after a failure, the replay has the last ending that was read. */
static bool read_body(Reader *reader, Replay *replay)
{
    while (reader_next(reader)) {
        if (replay->ending == ENDING_END)
            return reader_fail(reader, _("nothing may follow the end line"));
        Ending ending = ENDING_NONE;
        Outcome outcome = {0};
        if (isdigit((unsigned char)*reader->rest)) {
            if (!read_run(reader, &replay->tape))
                return false;
        } else if (!read_ending(reader, &ending, &outcome)) {
            return false;
        } else if (ending == ENDING_CHECK && outcome.ticks != tape_ticks(&replay->tape)) {
            return reader_fail(reader,
                               _("the input before this line does not add up to its ticks"));
        } else {
            set_ending(replay, ending, outcome);
        }
    }
    if (reader->failed)
        return false;
    return replay->ending == ENDING_END || tape_ticks(&replay->tape) >= replay->result.ticks ||
           reader_fail(reader, _("the file is cut off: it has %lu of its result line's %lu ticks"),
                       (unsigned long)tape_ticks(&replay->tape),
                       (unsigned long)replay->result.ticks);
}

static bool read_head(Reader *reader, FILE *file, const char *path, Replay *replay, Error *error)
{
    *replay = (Replay){0};
    return reader_start(reader, file, path, error) && reader_header(reader, replay);
}

static bool ending_is_last(const Replay *replay)
{
    return replay->ending == ENDING_END ||
           (replay->ending == ENDING_CHECK && replay->outcome.ticks == tape_ticks(&replay->tape));
}

bool replay_read_stream(FILE *file, const char *path, Replay *replay, Error *error)
{
    Reader reader;
    if (!read_head(&reader, file, path, replay, error) || !read_body(&reader, replay)) {
        tape_free(&replay->tape);
        return false;
    }
    if (!ending_is_last(replay))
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

static Salvaged salvage(FILE *file, const char *path, Replay *replay, Error *error)
{
    Reader reader;
    if (read_head(&reader, file, path, replay, error) && read_body(&reader, replay)) {
        if (ending_is_last(replay))
            return SALVAGED_ALL;
        reader_fail(&reader, _("the file is cut off"));
    }
    if (replay->ending == ENDING_NONE) {
        tape_free(&replay->tape);
        return SALVAGED_NOTHING;
    }
    tape_cut(&replay->tape, replay->outcome.ticks);
    return SALVAGED_PART;
}

/* Skips to the last line of a file of `size` bytes, and reads it as the ending. */
static bool read_tail(Reader *reader, off_t size, Replay *replay)
{
    if (fseeko(reader->file, size - TAIL_BYTES, SEEK_SET) != 0 || !reader_next(reader))
        return false;
    Ending ending = ENDING_NONE;
    Outcome outcome = {0};
    bool is_ending = false;
    while (reader_next(reader))
        is_ending = read_ending(reader, &ending, &outcome);
    set_ending(replay, ending, outcome);
    return is_ending && feof(reader->file);
}

static Salvaged peek(FILE *file, const char *path, Replay *replay, Error *error)
{
    struct stat status;
    Reader reader;
    if (fstat(fileno(file), &status) == 0 && status.st_size > SMALL_FILE_BYTES &&
        read_head(&reader, file, path, replay, error) && read_tail(&reader, status.st_size, replay))
        return SALVAGED_ALL;
    rewind(file);
    const Salvaged salvaged = salvage(file, path, replay, error);
    tape_free(&replay->tape);
    return salvaged;
}

/* A pipe among the stored files would hang the game. */
static Salvaged read_stored(Salvaged (*read)(FILE *, const char *, Replay *, Error *),
                            const char *path, Replay *replay, Error *error)
{
    *replay = (Replay){0};
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        error_set(error, _("%s: this is not a regular file"), path);
        return SALVAGED_NOTHING;
    }
    FILE *file = fopen(path, "re");
    if (!file) {
        error_errno(error, path);
        return SALVAGED_NOTHING;
    }
    const Salvaged salvaged = read(file, path, replay, error);
    fclose(file);
    return salvaged;
}

Salvaged replay_salvage(const char *path, Replay *replay, Error *error)
{
    return read_stored(salvage, path, replay, error);
}

Salvaged replay_peek(const char *path, Replay *replay, Error *error)
{
    return read_stored(peek, path, replay, error);
}
