/* Keys, as the terminal reports them and the configuration names them. */
#ifndef BASE_KEY_H
#define BASE_KEY_H

#include "base/util.h"

/* A character, or one of the keys below, which come after Unicode's last. */
typedef uint32_t Key;

enum {
    K_NONE = 0,
    K_LEFT = 0x110000,
    K_RIGHT,
    K_UP,
    K_DOWN,
    K_ENTER,
    K_ESCAPE,
    K_TAB,
    K_BACKSPACE,
    K_INSERT,
    K_DELETE,
    K_HOME,
    K_END,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_F1,
    K_F12 = K_F1 + 11,
};

typedef struct {
    char text[16];
} KeyName;

/* Bindings ignore letter case, so they hold and compare folded keys. */
Key key_fold(Key key);

/* "a", "ф", "space", "left", "f5". Characters that mean something in an INI file have names. */
KeyName key_word(Key key);

/* The folded key of that name, or of another in common use; K_NONE if there is none. */
Key key_from_name(const char *name);

/* The key as the screen shows it: "A", "←", "Space". */
KeyName key_label(Key key);

#endif
