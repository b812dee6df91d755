#include "store/replay/reader.h"

#include "base/i18n.h"
#include "base/text.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <strings.h>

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

bool reader_allows(Reader *reader, int64_t bytes)
{
    return bytes <= MAX_BYTES ||
           reader_fail(reader, _("the file is over the limit of %d MiB for a replay"),
                       REPLAY_MAX_MIB);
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

static bool end_line(Reader *reader)
{
    reader->text[reader->length] = '\0';
    reader->length = 0;
    reader->in_line = false;
    plain_spaces(reader->text);
    reader->rest = reader->text;
    if (reader->line == 1 && strncmp(reader->text, BOM, strlen(BOM)) == 0)
        reader->rest += strlen(BOM);
    skip_blanks(reader);
    return reader_allows(reader, reader->bytes) && *reader->rest && *reader->rest != '#';
}

bool reader_put(Reader *reader, char byte)
{
    const bool ends_crlf = reader->after_return && byte == '\n';
    reader->after_return = byte == '\r';
    reader->bytes++;
    if (ends_crlf)
        return false;
    reader->line += !reader->in_line;
    reader->in_line = true;
    if (byte == '\n' || byte == '\r')
        return end_line(reader);
    if (byte == '\0')
        return reader_fail(reader, _("this is not UTF-8 text: it holds a zero byte"));
    if (reader->length == REPLAY_MAX_LINE)
        return reader_fail(reader, _("the line is over the limit of %d bytes"), REPLAY_MAX_LINE);
    reader->text[reader->length++] = byte;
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

bool reader_takes(Reader *reader, const char *word)
{
    skip_blanks(reader);
    const size_t length = strcspn(reader->rest, " \t");
    if (length != strlen(word) || strncasecmp(reader->rest, word, length) != 0)
        return false;
    reader->rest += length;
    return true;
}

/* A name may hold anything, so no comment can follow it. */
void reader_name(Reader *reader, char name[NAME_SIZE])
{
    name_fit(name, field_trim(reader->rest));
    *reader->rest = '\0';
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
