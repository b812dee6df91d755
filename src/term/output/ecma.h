/* The parts of ECMA-48 control sequences. Each writer returns the end of what it wrote. */
#ifndef TERM_OUTPUT_ECMA_H
#define TERM_OUTPUT_ECMA_H

#include "base/util.h"

enum { ECMA_ESCAPE = 0x1B, ECMA_LARGEST = 9999 };

/* Reads a parameter, 0 if it is empty, and the semicolon after it. */
static inline int ecma_take_number(const char **text)
{
    int number = 0;
    for (; **text >= '0' && **text <= '9'; ++*text)
        number = imin(number * 10 + **text - '0', ECMA_LARGEST);
    *text += **text == ';';
    return number;
}

static inline char *ecma_put_start(char *out)
{
    *out++ = ECMA_ESCAPE;
    *out++ = '[';
    return out;
}

/* A parameter and a semicolon, which the sequence's final byte replaces. */
static inline char *ecma_put_number(char *out, int number)
{
    for (int unit = 1000; unit > 1; unit /= 10)
        if (number >= unit)
            *out++ = (char)('0' + number / unit % 10);
    *out++ = (char)('0' + number % 10);
    *out++ = ';';
    return out;
}

/* A whole sequence that does something `count` times. */
static inline char *ecma_put_command(char *out, int count, char final)
{
    out = ecma_put_start(out);
    out = count > 1 ? ecma_put_number(out, count) : out + 1;
    out[-1] = final;
    return out;
}

#endif
