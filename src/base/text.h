/* Text. Every string in the program is UTF-8, whatever the player's locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/util.h"

/* Makes the C library read UTF-8. Call it first. */
void text_init(void);

/* Takes one character off the front; 0 at the end. What is not printable comes back as '?'. */
uint32_t text_next(const char **text);

/*
 * Takes what fills one cell, or two: a character with any combining marks after it. One with marks
 * comes back as a number above Unicode's and below 2^21, which stands for them all in this process.
 */
uint32_t text_next_cluster(const char **text);

/* A cluster's character, its marks, and a zero. */
enum { TEXT_MOST_MARKS = 4 };
typedef struct {
    wchar_t at[TEXT_MOST_MARKS + 2];
} Spelling;
Spelling text_spell(uint32_t cluster);

/* Columns on a terminal: 0, 1 or 2 for a character or cluster, and -1 if it is not printable. */
int text_char_width(uint32_t character);
int text_width(const char *text);

/* Adds a character to a string in a buffer of `size` bytes. False if it does not fit. */
bool text_append(char *text, size_t size, uint32_t character);

/* Copies as many whole characters as fit, with '?' for each that is not printable. */
void text_clean(char *out, size_t size, const char *text);

/* snprintf that cuts between characters. Returns `out`. */
const char *text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* Reads a string that is nothing but decimal digits, with a value of at most `max`. */
bool text_number(const char *text, uint64_t max, uint64_t *value);

#endif
