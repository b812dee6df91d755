/* A kiosk's guests: the names that they may leave, and the log of who left which. */
#ifndef STORE_GUESTS_H
#define STORE_GUESTS_H

#include "store/store.h"

enum { INITIALS = 3, REFUSED_MAX_KIB = 256 };

/* Zeroed, it allows any name. */
struct NameRules {
    bool initials; /* only letters and digits, at most INITIALS of them */
    char refused[(REFUSED_MAX_KIB << 10) + 2]; /* folded words, each ended by a newline */
};

/* Reads a list of words, one to a line. See docs/formats.md. */
bool guests_read_refused(NameRules *rules, const char *path, Error *error);

/* Makes a text a name, or says why it cannot be one. `rules` may be NULL. */
bool guests_make_name(const NameRules *rules, const char *text, char name[NAME_SIZE], Error *error);

/* Tells syslog what has happened to a score, and from which address. */
void guests_log(const char *event, const Entry *score);

#endif
