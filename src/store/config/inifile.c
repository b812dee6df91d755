#include "store/config/inifile.h"

#include "base/text.h"
#include "store/field.h"
#include "store/file.h"

#include <ini.h>
#include <stdlib.h>
#include <strings.h>

#define PROBE "\001"

enum { INIH_LINE_BYTES = 190, NEW_LINE_SIZE = 512 };

static char *copy(const char *text, size_t length)
{
    return memcpy(xcalloc(length + 1, 1), text, length);
}

/* Returns the end of a quoted value, or NULL if the text is not one. */
static const char *unquote(const char *text, char *value)
{
    const char quote = *text++;
    if (quote != '"' && quote != '\'')
        return NULL;
    for (; *text && *text != quote; text++) {
        if (*text == '\\' && (text[1] == quote || text[1] == '\\'))
            text++;
        *value++ = *text;
    }
    *value = '\0';
    if (*text++ != quote)
        return NULL;
    const char *after = text + field_leading_blanks(text);
    return !*after || *after == ';' || *after == '#' ? text : NULL;
}

/* inih knows no quotes, takes a key like ; for a comment, and does not say where a value lies. */
static void place_value(IniLine *line, size_t length)
{
    const char *start = line->text + strcspn(line->text, "=:") + 1;
    start += field_leading_blanks(start);
    const size_t rest = strlen(start) - field_trailing_blanks(start, strlen(start));
    if (rest == 1 || start + length >= line->text + INIH_LINE_BYTES)
        length = rest;
    line->value = copy(start, rest);
    const char *end = unquote(start, line->value);
    if (!end) {
        *stpncpy(line->value, start, length) = '\0';
        end = start + length;
    }
    line->value_start = (size_t)(start - line->text);
    line->value_end = (size_t)(end - line->text);
}

/* inih tells of a heading only through an entry under it: so each line is followed by PROBE. */
static int take_entry(void *data, const char *section, const char *name, const char *value)
{
    IniLine *line = data;
    if (*name) {
        line->kind = LINE_ENTRY;
        text_clean(line->name, sizeof line->name, name);
        place_value(line, strlen(value));
    } else if (*section) {
        char spaced[INIFILE_WORD_SIZE];
        text_format(spaced, sizeof spaced, "%s", section);
        line->kind = LINE_HEADING;
        text_clean(line->section, sizeof line->section, field_trim(spaced));
    }
    return *name || strcmp(value, PROBE) == 0;
}

/* Spells an entry as inih does, where a blank is ASCII and only ; starts a comment after a value.
 */
static void spell_for_inih(char *text)
{
    if (*text == '[')
        return;
    const char *value = strpbrk(text, "=:");
    for (char *at = text; *at; at++)
        if (strncmp(at, NO_BREAK_SPACE, 2) == 0)
            at[0] = at[1] = ' ';
        else if (*at == '#' && value && at > value)
            *at = ';';
}

/*
 * inih sees one line at a time, because it reports only the first bad line of a file and takes an
 * indented line for more of the value above.
 */
static IniLine parse_line(const char *text, size_t length, const char *ending, const char *section)
{
    IniLine line = {copy(text, length), ending};
    memcpy(line.section, section, strlen(section) + 1);
    char sample[NEW_LINE_SIZE];
    snprintf(sample, sizeof sample, "%.*s\n=" PROBE, INIH_LINE_BYTES,
             line.text + field_leading_blanks(line.text));
    spell_for_inih(sample);
    if (ini_parse_string(sample, take_entry, &line) == 0)
        return line;
    line.kind = LINE_BAD;
    if (*sample == '[')
        *line.section = '\0';
    return line;
}

static void free_line(IniLine *line)
{
    free(line->text);
    free(line->value);
}

static void insert(IniFile *ini, int index, const char *text, size_t length, const char *ending)
{
    const IniLine line =
        parse_line(text, length, ending, index ? ini->lines[index - 1].section : "");
    ini->lines = xgrow(ini->lines, ini->count, sizeof line);
    memmove(&ini->lines[index + 1], &ini->lines[index], (ini->count++ - index) * sizeof line);
    ini->lines[index] = line;
}

static void split(IniFile *ini, const char *text)
{
    ini->bom = strncmp(text, BOM, strlen(BOM)) == 0;
    for (text += ini->bom ? strlen(BOM) : 0; *text;) {
        const size_t length = strcspn(text, "\r\n");
        const char *ending = text[length] ? "\n" : "";
        if (text[length] == '\r')
            ending = text[length + 1] == '\n' ? "\r\n" : "\r";
        insert(ini, ini->count, text, length, ending);
        text += length + strlen(ending);
    }
}

bool inifile_read(IniFile *ini, const char *path, Error *error)
{
    *ini = (IniFile){0};
    char *text = file_read_text(path, INIFILE_MAX_KIB, error);
    if (!text)
        return false;
    split(ini, text);
    free(text);
    return true;
}

void inifile_free(IniFile *ini)
{
    for (int i = 0; i < ini->count; i++)
        free_line(&ini->lines[i]);
    free(ini->lines);
    *ini = (IniFile){0};
}

static bool is_in(const IniLine *line, const char *section)
{
    return (line->kind == LINE_HEADING || line->kind == LINE_ENTRY) &&
           strcasecmp(line->section, section) == 0;
}

static bool is_entry(const IniLine *line, const char *section, const char *name)
{
    return line->kind == LINE_ENTRY && is_in(line, section) && strcasecmp(line->name, name) == 0;
}

static bool is_blank(const char *text)
{
    return !text[field_leading_blanks(text)];
}

/* With the line ending that the file already uses. */
static void add_line(IniFile *ini, int index, const char *text)
{
    const char *ending = ini->count && *ini->lines[0].ending ? ini->lines[0].ending : "\n";
    if (index && !*ini->lines[index - 1].ending)
        ini->lines[index - 1].ending = ending;
    insert(ini, index, text, strlen(text), ending);
}

static void spell_value(char out[NEW_LINE_SIZE], const char *value)
{
    const bool quoted = !*value || strpbrk(value, ";#\"'");
    if (quoted)
        *out++ = '"';
    for (; *value; value++) {
        if (quoted && (*value == '"' || *value == '\\'))
            *out++ = '\\';
        *out++ = *value;
    }
    if (quoted)
        *out++ = '"';
    *out = '\0';
}

static void change_value(IniLine *line, const char *spelled)
{
    const char *after = line->text + line->value_end;
    const size_t size = strlen(line->text) + strlen(spelled) + 2;
    char *text = xcalloc(size, 1);
    snprintf(text, size, "%.*s%s%s%s", (int)line->value_start, line->text, spelled,
             *after == ';' || *after == '#' ? " " : "", after);
    const IniLine changed = parse_line(text, strlen(text), line->ending, line->section);
    free(text);
    free_line(line);
    *line = changed;
}

void inifile_set(IniFile *ini, const char *section, const char *name, const char *value)
{
    char spelled[NEW_LINE_SIZE], text[NEW_LINE_SIZE];
    spell_value(spelled, value);
    bool found = false;
    int last = -1;
    for (int i = 0; i < ini->count; i++) {
        if (is_in(&ini->lines[i], section))
            last = i;
        if (is_entry(&ini->lines[i], section, name)) {
            found = true;
            if (strcmp(ini->lines[i].value, value) != 0)
                change_value(&ini->lines[i], spelled);
        }
    }
    if (found)
        return;
    if (last < 0) {
        if (ini->count && !is_blank(ini->lines[ini->count - 1].text))
            add_line(ini, ini->count, "");
        last = ini->count;
        add_line(ini, last, text_format(text, sizeof text, "[%s]", section));
    }
    add_line(ini, last + 1, text_format(text, sizeof text, "%s = %s", name, spelled));
}

/* A comment at the end of the line stays, on a line of its own. */
static void remove_line(IniFile *ini, int index)
{
    IniLine *line = &ini->lines[index];
    const char *rest =
        line->kind == LINE_ENTRY ? line->text + line->value_end : strchr(line->text, ']');
    const char *comment = rest ? strpbrk(rest, ";#") : NULL;
    if (comment) {
        memmove(line->text, comment, strlen(comment) + 1);
        line->kind = LINE_OTHER;
        return;
    }
    free_line(line);
    memmove(line, line + 1, (--ini->count - index) * sizeof *line);
}

void inifile_remove(IniFile *ini, const char *section, const char *name)
{
    bool entries_below = false;
    for (int i = ini->count - 1; i >= 0; i--) {
        const IniLine *line = &ini->lines[i];
        if (is_entry(line, section, name)) {
            remove_line(ini, i);
        } else if (line->kind == LINE_HEADING) {
            if (!entries_below && is_in(line, section))
                remove_line(ini, i);
            entries_below = false;
        } else if (line->kind == LINE_ENTRY || line->kind == LINE_BAD) {
            entries_below = true;
        }
    }
}

void inifile_print(FILE *file, const void *data)
{
    const IniFile *ini = data;
    if (ini->bom)
        fputs(BOM, file);
    for (int i = 0; i < ini->count; i++)
        fprintf(file, "%s%s", ini->lines[i].text, ini->lines[i].ending);
}
