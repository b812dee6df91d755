#include "base/i18n.h"

#include "base/text.h"

#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Language of_locale = LANGUAGE_EN, in_use = LANGUAGE_EN;

void i18n_init(const char *program)
{
    /* By name, since over SSH the player's locale is often not installed on this side. */
    static const char *const VARIABLES[] = {"LANG", "LC_MESSAGES", "LC_ALL", "LANGUAGE"};
    for (int i = 0; i < COUNT(VARIABLES); i++) {
        const char *name = getenv(VARIABLES[i]);
        if (name && *name)
            of_locale = strncmp(name, "ja", 2) == 0 ? LANGUAGE_JA : LANGUAGE_EN;
    }
#ifdef ENABLE_NLS
    /* In the build tree the catalogues lie beside the program. */
    char beside[PATH_MAX];
    const char *slash = strrchr(program, '/');
    text_format(beside, sizeof beside, "%.*s/catalogues", slash ? (int)(slash - program) : 0,
                program);
    bindtextdomain(PACKAGE, slash && access(beside, X_OK) == 0 ? beside : LOCALEDIR);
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
