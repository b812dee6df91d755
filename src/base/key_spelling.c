#include "base/key_spelling.h"

#include <string.h>
#include <strings.h>

#define JOINERS " -_"

bool word_matches(const char *written, const char *name)
{
    while (*name) {
        const bool american =
            strncasecmp(written, "color", 5) == 0 && strncasecmp(name, "colour", 6) == 0;
        if (strncasecmp(written, name, 1) != 0)
            return false;
        written += american ? 5 : 1;
        name += american ? 6 : 1;
        if (*name) {
            written += strspn(written, JOINERS);
            name += strspn(name, JOINERS);
        }
    }
    return *written == '\0';
}
