#include "base/i18n.h"

#include "base/text.h"

#include <libgen.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static Language of_locale = LANGUAGE_EN, in_use = LANGUAGE_EN;

/* Whether a name such as ja_JP.UTF-8, or the first of a list such as ja:en, is of that language. */
static bool speaks(const char *name, const char *language)
{
    return strcspn(name, "_.@:") == strlen(language) &&
           strncmp(name, language, strlen(language)) == 0;
}

/* By name, since over SSH the player's locale is often not installed on this side. */
static Language language_of_locale(void)
{
    static const char *const VARIABLES[] = {"LANG", "LC_MESSAGES", "LC_ALL"};
    const char *locale = "";
    for (int i = 0; i < COUNT(VARIABLES); i++) {
        const char *name = getenv(VARIABLES[i]);
        locale = name && *name ? name : locale;
    }
    /* Scripts ask for C to get English, and the catalogue is of use only in UTF-8. */
    const char *charset = strchr(locale, '.');
    if (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0 ||
        (charset && strncasecmp(charset, ".utf", 4) != 0))
        return LANGUAGE_EN;
    for (const char *wish = getenv("LANGUAGE"); wish && *wish; wish += strcspn(wish, ":")) {
        wish += *wish == ':';
        if (speaks(wish, "ja") || speaks(wish, "en"))
            return speaks(wish, "ja") ? LANGUAGE_JA : LANGUAGE_EN;
    }
    return speaks(locale, "ja") ? LANGUAGE_JA : LANGUAGE_EN;
}

void i18n_init(const char *program)
{
    of_locale = language_of_locale();
#ifdef ENABLE_NLS
    /* In the build tree the catalogues lie beside the program, which PATH or a link may hide. */
    char self[PATH_MAX], beside[PATH_MAX] = "";
    if (realpath("/proc/self/exe", self) || realpath(program, self))
        text_format(beside, sizeof beside, "%s/catalogues", dirname(self));
    bindtextdomain(PACKAGE, access(beside, X_OK) == 0 ? beside : LOCALEDIR);
    bind_textdomain_codeset(PACKAGE, "UTF-8");
    textdomain(PACKAGE);
#else
    (void)program;
#endif
    i18n_use(LANGUAGE_AUTO);
}

void i18n_use(Language language)
{
    if (language == LANGUAGE_AUTO)
        language = of_locale;
    if (language == in_use)
        return;
    in_use = language;
    /*
     * glibc translates nothing in a locale called C or C.UTF-8, which may be all that a server has.
     * It serves C_JP.UTF-8 from the same files, and under that name it obeys LANGUAGE.
     */
    setenv("LANGUAGE", language == LANGUAGE_JA ? "ja" : "en", 1);
    if (!setlocale(LC_MESSAGES, language == LANGUAGE_JA ? "ja_JP.UTF-8" : "C"))
        setlocale(LC_MESSAGES, "C_JP.UTF-8");
}
