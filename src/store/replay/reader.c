#include "store/replay/reader.h"

#include "base/i18n.h"
#include "base/text.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/stat.h>

#define MAX_BYTES ((int64_t)REPLAY_MAX_MIB << 20)

enum { HASH_DIGITS = 16 };

bool reader_fail(Reader *reader, const char *format, ...)
{
    char cause[sizeof reader->error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    reader->failed = true;
    if (reader->line == 0)
        return error_set(reader->error, "%s: %s", reader->path, cause);
    return error_set(reader->error, "%s:%ld: %s", reader->path, reader->line, cause);
}

static bool too_large(Reader *reader)
{
    return reader_fail(reader, _("the file is over the limit of %d MiB for a replay"),
                       REPLAY_MAX_MIB);
}

bool reader_start(Reader *reader, FILE *file, const char *path, Error *error)
{
    *reader = (Reader){file, path, error};
    reader->rest = reader->text;
    struct stat status;
    return fstat(fileno(file), &status) != 0 || status.st_size <= MAX_BYTES || too_large(reader);
}

static bool read_line(Reader *reader)
{
    FILE *file = reader->file;
    int length = 0, byte = getc_unlocked(file);
    reader->line += byte != EOF;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getc_unlocked(file)) {
        if (byte == '\0')
            return reader_fail(reader, _("this is not UTF-8 text: it holds a zero byte"));
        if (length == REPLAY_MAX_LINE)
            return reader_fail(reader, _("the line is over the limit of %d bytes"),
                               REPLAY_MAX_LINE);
        reader->text[length++] = (char)byte;
    }
    reader->text[length] = '\0';
    if (byte == '\r') {
        const int next = getc_unlocked(file);
        if (next == '\n')
            reader->bytes++;
        else
            ungetc(next, file);
    }
    if (byte == EOF && ferror(file)) {
        reader->failed = true;
        return error_errno(reader->error, reader->path);
    }
    reader->bytes += length + (byte != EOF);
    if (reader->bytes > MAX_BYTES)
        return too_large(reader);
    return byte != EOF || length > 0;
}

static void skip_blanks(Reader *reader)
{
    while (*reader->rest == ' ' || *reader->rest == '\t')
        reader->rest++;
}

static void plain_spaces(char *text)
{
    char *out = strstr(text, NO_BREAK_SPACE);
    if (!out)
        return;
    for (const char *in = out; *in; in++) {
        const bool no_break = strncmp(in, NO_BREAK_SPACE, 2) == 0;
        *out++ = no_break ? ' ' : *in;
        in += no_break;
    }
    *out = '\0';
}

bool reader_next(Reader *reader)
{
    while (read_line(reader)) {
        plain_spaces(reader->text);
        reader->rest = reader->text;
        if (reader->line == 1 && strncmp(reader->text, BOM, strlen(BOM)) == 0)
            reader->rest += strlen(BOM);
        skip_blanks(reader);
        if (*reader->rest && *reader->rest != '#')
            return true;
    }
    return false;
}

const char *reader_word(Reader *reader)
{
    skip_blanks(reader);
    if (*reader->rest == '#')
        return "";
    const char *word = reader->rest;
    reader->rest += strcspn(word, " \t");
    if (*reader->rest)
        *reader->rest++ = '\0';
    return word;
}

bool reader_number(Reader *reader, const char *what, uint64_t min, uint64_t max, uint64_t *value)
{
    const char *word = reader_word(reader);
    return (text_number(word, max, value) && *value >= min) ||
           reader_fail(reader, _("%s must be a whole number from %llu to %llu, not \"%s\""), what,
                       (unsigned long long)min, (unsigned long long)max, word);
}

bool reader_outcome(Reader *reader, bool with_wave, bool with_hash, Outcome *outcome)
{
    uint64_t ticks, score, wave = 0;
    if (!reader_number(reader, "ticks", 0, TAPE_MAX_TICKS, &ticks) ||
        !reader_number(reader, "score", 0, INT64_MAX, &score) ||
        (with_wave && !reader_number(reader, "wave", 1, INT_MAX, &wave)))
        return false;
    const char *hash = with_hash ? reader_word(reader) : "";
    if (with_hash && (strspn(hash, "0123456789abcdefABCDEF") != HASH_DIGITS || hash[HASH_DIGITS]))
        return reader_fail(reader, _("the hash must be 16 hexadecimal digits, not \"%s\""), hash);
    *outcome = (Outcome){(uint32_t)ticks, (int64_t)score, (int)wave, strtoull(hash, NULL, 16)};
    return true;
}

bool reader_finish_line(Reader *reader)
{
    const char *word = reader_word(reader);
    return !*word || reader_fail(reader, _("\"%s\" does not belong on this line"), word);
}
