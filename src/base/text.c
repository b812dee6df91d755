#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { FIRST_CLUSTER = 0x110000, MOST_CLUSTERS = 4096 };

static Spelling clusters[MOST_CLUSTERS];
static int cluster_count;

void text_init(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

int text_char_width(uint32_t character)
{
    if (character >= ' ' && character <= '~')
        return 1;
    if (character - FIRST_CLUSTER < (uint32_t)cluster_count)
        return wcwidth(clusters[character - FIRST_CLUSTER].at[0]);
    /* These have no width, but would reorder the text that follows them. */
    const bool reorders = (character >= 0x202A && character <= 0x202E) ||
                          (character >= 0x2066 && character <= 0x2069);
    return character == 0 || reorders ? -1 : wcwidth((wchar_t)character);
}

uint32_t text_next(const char **text)
{
    wchar_t character = (unsigned char)**text;
    if (character == 0)
        return 0;
    const int length = character < 0x80 ? 1 : mbtowc(&character, *text, MB_LEN_MAX);
    *text += imax(length, 1);
    const bool valid = length > 0 && (uint32_t)character < FIRST_CLUSTER;
    return valid && text_char_width((uint32_t)character) >= 0 ? (uint32_t)character : '?';
}

/* Of what has no width, joiners, tags and variation selectors can change that of a neighbour. */
static bool is_mark(uint32_t character)
{
    return !(character >= 0x2000 && character <= 0x206F) &&
           !(character >= 0xFE00 && character <= 0xFE0F) && character != 0xFEFF &&
           character < 0xE0000;
}

uint32_t text_next_cluster(const char **text)
{
    const uint32_t first = text_next(text);
    Spelling spelling = {{(wchar_t)first}};
    int marks = 0;
    for (const char *rest = *text; *rest & 0x80; *text = rest) {
        const uint32_t next = text_next(&rest);
        if (text_char_width(next) != 0)
            break;
        if (is_mark(next) && marks < TEXT_MOST_MARKS)
            spelling.at[++marks] = (wchar_t)next;
    }
    if (marks == 0)
        return first;
    int index = 0;
    while (index < cluster_count && wcscmp(clusters[index].at, spelling.at) != 0)
        index++;
    if (index == MOST_CLUSTERS)
        return first;
    clusters[index] = spelling;
    cluster_count = imax(cluster_count, index + 1);
    return FIRST_CLUSTER + (uint32_t)index;
}

Spelling text_spell(uint32_t cluster)
{
    return cluster < FIRST_CLUSTER ? (Spelling){{(wchar_t)cluster}}
                                   : clusters[cluster - FIRST_CLUSTER];
}

int text_width(const char *text)
{
    int width = 0;
    for (uint32_t character; (character = text_next(&text));)
        width += text_char_width(character);
    return width;
}

bool text_append(char *text, size_t size, uint32_t character)
{
    char bytes[MB_LEN_MAX];
    const int length = wctomb(bytes, (wchar_t)character);
    const size_t used = strlen(text);
    if (length < 0 || used + (size_t)length >= size)
        return false;
    memcpy(text + used, bytes, (size_t)length);
    text[used + (size_t)length] = '\0';
    return true;
}

void text_clean(char *out, size_t size, const char *text)
{
    *out = '\0';
    for (uint32_t character; (character = text_next(&text)) && text_append(out, size, character);) {
        size -= strlen(out);
        out += strlen(out);
    }
}

const char *text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(out, size, format, arguments);
    va_end(arguments);
    if (length >= (int)size) {
        size_t whole = 0;
        for (int step; (step = mblen(out + whole, MB_LEN_MAX)) > 0;)
            whole += (size_t)step;
        out[whole] = '\0';
    }
    return out;
}

bool text_number(const char *text, uint64_t max, uint64_t *value)
{
    if (*text < '0' || *text > '9')
        return false;
    char *end;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return errno == 0 && *end == '\0' && *value <= max;
}
