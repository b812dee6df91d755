#include "base/i18n.h"

#include "base/text.h"
#include "languages.h"

#include <libgen.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const char *const CODES[] = {LANGUAGE_CODES};
static Language of_locale = LANGUAGE_EN, in_use = LANGUAGE_EN;

/*
 * The language of a name such as pt_BR.UTF-8, or of the first in a list such as pt_BR:en. That is
 * pt_BR if there is one, or else pt, or else LANGUAGE_AUTO.
 */
static Language language_named(const char *name)
{
    const size_t lengths[] = {strcspn(name, ".@:"), strcspn(name, "_.@:")};
    for (int i = 0; i < COUNT(lengths); i++)
        for (int code = LANGUAGE_EN; code < COUNT(CODES); code++)
            if (strlen(CODES[code]) == lengths[i] && strncmp(name, CODES[code], lengths[i]) == 0)
                return (Language)code;
    return LANGUAGE_AUTO;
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
        if (language_named(wish) != LANGUAGE_AUTO)
            return language_named(wish);
    }
    return language_named(locale) != LANGUAGE_AUTO ? language_named(locale) : LANGUAGE_EN;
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
    setenv("LANGUAGE", CODES[language], 1);
    /*
     * gettext obeys LANGUAGE in any locale but C or C.UTF-8, which may be all that a server has.
     * glibc serves C_XX.UTF-8 from the same files. musl takes any name, and goes by that.
     */
    char own[32];
    text_format(own, sizeof own, "%s.UTF-8", CODES[language]);
    if (language == LANGUAGE_EN)
        setlocale(LC_MESSAGES, "C");
    else if (!setlocale(LC_MESSAGES, own) && !setlocale(LC_MESSAGES, "en_US.UTF-8"))
        setlocale(LC_MESSAGES, "C_XX.UTF-8");
#ifdef ENABLE_NLS
    textdomain(PACKAGE); /* which also makes gettext forget the last language's texts */
#endif
}

const char *i18n_name(Language language)
{
    /* TRANSLATORS: the name of your own language, in that language. */
    const char *name = _("English");
    const bool is_own =
        language == in_use && (in_use == LANGUAGE_EN || strcmp(name, "English") != 0);
    return is_own ? name : CODES[language];
}
