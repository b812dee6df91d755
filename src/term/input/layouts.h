/* Where the letters of other scripts are on the keyboard, for terminals that do not say. */
#ifndef TERM_INPUT_LAYOUTS_H
#define TERM_INPUT_LAYOUTS_H

#include "base/key.h"

/*
 * What the key that typed this character gives on a US layout, going by the usual layout of its
 * script. Any other key, and every Latin letter, comes back as it is.
 */
Key layout_place(Key key);

#endif
