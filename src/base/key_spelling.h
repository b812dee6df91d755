/* Reading the names of keys and choices as people really write them. */
#ifndef BASE_KEY_SPELLING_H
#define BASE_KEY_SPELLING_H

#include <stdbool.h>

/*
 * Whether `written` is the ASCII word `name`, in any letter case, with any of space, - and _
 * between its parts or none, and with "color" for "colour".
 */
bool word_matches(const char *written, const char *name);

#endif
