/* The values that stored files hold, as text that is the same in every locale. */
#ifndef STORE_FIELD_H
#define STORE_FIELD_H

#include "base/error.h"
#include "sim/rules.h"

/* Text that is pasted from a web page has these for spaces. */
#define NO_BREAK_SPACE "\xC2\xA0"
#define BOM "\xEF\xBB\xBF"

typedef struct {
    char text[160];
} Field;

/* Days since 1970-01-01, in UTC. 0 stands for no day. */
typedef int32_t Day;

enum { SECONDS_PER_DAY = 24 * 3600 };

/* The last second of the year 9999. */
#define DATE_MAX INT64_C(253402300799)

static inline Day day_of(int64_t time)
{
    return (Day)(time / SECONDS_PER_DAY);
}

/* The seed of a day's challenge: 20270102 for 2027-01-02. */
uint64_t daily_seed(Day day);

/* "2027-01-02" and "2027-01-02T07:21:34Z". */
Field field_of_day(Day day);
Field field_of_time(int64_t time);

/* Reads either. */
bool field_to_time(const char *text, int64_t *time);

/* "3:07", or "1:03:07". */
Field field_of_duration(uint32_t ticks, int hz);

/* Short, yet it reads back as exactly the same number. */
Field field_of_real(double value);
bool field_to_tunable(const char *text, const Tunable *tunable, double *value, Error *error);

/* The index of the tunable of that name, in any letter case, or -1. */
int field_find_tunable(const Rules *rules, const char *name);

/* The index of a word among `count` words, in any letter case, or -1. */
int field_find(const char *word, const char *const *words, int count);

/* The bytes of blank at the start of a text, and at the end of its first `length`. */
size_t field_leading_blanks(const char *text);
size_t field_trailing_blanks(const char *text, size_t length);

/* Drops both, in place. */
char *field_trim(char *text);

/* For the lines of a log: 64-bit FNV-1a, which finds a torn one but not a forged one. */
uint64_t field_checksum(const char *text);

/* Cuts the text at its next space, and returns or reads what came before. */
const char *field_take_word(char **rest);
bool field_take_number(char **rest, uint64_t max, uint64_t *value);

/* Whether a text puts any mark on a screen. */
bool field_is_visible(const char *text);

/* A player's name is any printable text that fits both. */
enum { NAME_COLUMNS = 16, NAME_SIZE = 72 };

/* Makes any text a name: printable, trimmed, and cut to fit; empty if none of it shows. */
void name_fit(char name[NAME_SIZE], const char *text);

#endif
