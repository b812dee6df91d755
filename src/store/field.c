#include "store/field.h"

#include "base/i18n.h"
#include "base/text.h"

#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
#include <wchar.h>
#include <wctype.h>

static struct tm calendar(int64_t time)
{
    struct tm parts = {0};
    gmtime_r(&(time_t){(time_t)time}, &parts);
    return parts;
}

uint64_t daily_seed(Day day)
{
    const struct tm date = calendar((int64_t)day * SECONDS_PER_DAY);
    return (uint64_t)(date.tm_year + 1900) * 10000 + (uint64_t)(date.tm_mon + 1) * 100 +
           (uint64_t)date.tm_mday;
}

Field field_of_time(int64_t time)
{
    const struct tm parts = calendar(time);
    Field field = {""};
    strftime(field.text, sizeof field.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return field;
}

Field field_of_day(Day day)
{
    Field field = field_of_time((int64_t)day * SECONDS_PER_DAY);
    field.text[strcspn(field.text, "T")] = '\0';
    return field;
}

bool field_to_time(const char *text, int64_t *time)
{
    struct tm parts = {0};
    const char *rest = strptime(text, "%Y-%m-%d", &parts);
    if (!rest || (*rest && !strptime(rest + 1, "%H:%M:%S", &parts)))
        return false;
    *time = timegm(&parts);
    const Field exact = *rest ? field_of_time(*time) : field_of_day(day_of(*time));
    return *time >= 0 && strcasecmp(text, exact.text) == 0;
}

Field field_of_duration(uint32_t ticks, int hz)
{
    const unsigned seconds = ticks / (unsigned)hz, minutes = seconds / 60;
    Field field;
    if (minutes < 60)
        text_format(field.text, sizeof field.text, "%u:%02u", minutes, seconds % 60);
    else
        text_format(field.text, sizeof field.text, "%u:%02u:%02u", minutes / 60, minutes % 60,
                    seconds % 60);
    return field;
}

/* Returns the locale to go back to. */
static locale_t use_decimal_point(void)
{
    static locale_t plain;
    if (!plain)
        plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return uselocale(plain);
}

Field field_of_real(double value)
{
    const locale_t players = use_decimal_point();
    Field field;
    for (int digits = 15; digits <= 17; digits++)
        if (strtod(text_format(field.text, sizeof field.text, "%.*g", digits, value), NULL) ==
            value)
            break;
    uselocale(players);
    return field;
}

bool field_to_tunable(const char *text, const Tunable *tunable, double *value, Error *error)
{
    const locale_t players = use_decimal_point();
    char *end;
    const double number = strtod(text, &end);
    uselocale(players);

    const bool decimal = *text && !*end && !text[strspn(text, "0123456789+-.eE")];
    if (decimal && number >= tunable->min && number <= tunable->max &&
        (!tunable->whole || number == floor(number))) {
        *value = number == 0 ? 0 : number; /* never -0 */
        return true;
    }
    return error_set(error,
                     tunable->whole ? _("%s must be a whole number from %s to %s, not \"%s\"")
                                    : _("%s must be a number from %s to %s, not \"%s\""),
                     tunable->name, field_of_real(tunable->min).text,
                     field_of_real(tunable->max).text, text);
}

int field_find_tunable(const Rules *rules, const char *name)
{
    for (int i = 0; i < rules->tunable_count; i++)
        if (strcasecmp(rules->tunables[i].name, name) == 0)
            return i;
    return -1;
}

int field_find(const char *word, const char *const *words, int count)
{
    for (int i = 0; i < count; i++)
        if (words[i] && strcasecmp(words[i], word) == 0)
            return i;
    return -1;
}

size_t field_leading_blanks(const char *text)
{
    const char *end = text + strspn(text, " \t");
    while (strncmp(end, NO_BREAK_SPACE, 2) == 0)
        end += 2 + strspn(end + 2, " \t");
    return (size_t)(end - text);
}

size_t field_trailing_blanks(const char *text, size_t length)
{
    for (size_t end = length;;) {
        if (end >= 1 && (text[end - 1] == ' ' || text[end - 1] == '\t'))
            end -= 1;
        else if (end >= 2 && strncmp(text + end - 2, NO_BREAK_SPACE, 2) == 0)
            end -= 2;
        else
            return length - end;
    }
}

char *field_trim(char *text)
{
    text += field_leading_blanks(text);
    const size_t length = strlen(text);
    text[length - field_trailing_blanks(text, length)] = '\0';
    return text;
}

uint64_t field_checksum(const char *text)
{
    uint64_t sum = UINT64_C(0xcbf29ce484222325);
    for (; *text; text++)
        sum = (sum ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    return sum;
}

const char *field_take_word(char **rest)
{
    const char *word = *rest;
    *rest += strcspn(word, " ");
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

bool field_take_number(char **rest, uint64_t max, uint64_t *value)
{
    return text_number(field_take_word(rest), max, value);
}

bool field_is_visible(const char *text)
{
    /* These take room and leave it blank, yet are not spaces to the C library. */
    static const wchar_t BLANKS[] = {0xA0, 0xAD, 0x115F, 0x2007, 0x202F, 0x2800, 0x3164, 0xFFA0, 0};
    for (uint32_t character; (character = text_next(&text));)
        if (text_char_width(character) > 0 && !iswspace((wint_t)character) &&
            !wcschr(BLANKS, (wchar_t)character))
            return true;
    return false;
}

void name_fit(char name[NAME_SIZE], const char *text)
{
    char fitted[NAME_SIZE] = "";
    int columns = 0;
    text += field_leading_blanks(text);
    for (uint32_t character; (character = text_next(&text));) {
        columns += text_char_width(character);
        if (columns > NAME_COLUMNS || !text_append(fitted, sizeof fitted, character))
            break;
    }
    text_clean(name, NAME_SIZE, field_is_visible(fitted) ? field_trim(fitted) : "");
}
