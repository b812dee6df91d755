/*
 * How curses states moves and colours when it has a lean description. They are rewritten before
 * they are sent, so there is no need to print decimal numbers only to read them back.
 */
#ifndef TERM_OUTPUT_SHORTHAND_H
#define TERM_OUTPUT_SHORTHAND_H

#include <stddef.h>

/* A lead byte, and then a row and a column, or one of the 256 colours. */
enum { SHORTHAND_MOVE = 1, SHORTHAND_INK, SHORTHAND_PAPER };

/* Two bytes of seven bits each, the low ones first. Neither is ever zero: %c writes 0 as 128. */
#define SHORTHAND_NUMBER(parameter) parameter "%{128}%|%c" parameter "%{128}%/%c"

#define SHORTHAND_CUP "\1" SHORTHAND_NUMBER("%p1") SHORTHAND_NUMBER("%p2")
#define SHORTHAND_SETAF "\2" SHORTHAND_NUMBER("%p1")
#define SHORTHAND_SETAB "\3" SHORTHAND_NUMBER("%p1")

/* 0 if the text does not start with one. */
static inline size_t shorthand_length(const char *text)
{
    return *text == SHORTHAND_MOVE ? 5 : *text == SHORTHAND_INK || *text == SHORTHAND_PAPER ? 3 : 0;
}

/* Its first number, or its second. */
static inline int shorthand_number(const char *text, int index)
{
    return (text[2 * index + 1] & 0x7F) | (text[2 * index + 2] & 0x7F) << 7;
}

#endif
