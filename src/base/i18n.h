/* _() translates a message now; N_() marks one in a table, for _() to translate later. */
#ifndef BASE_I18N_H
#define BASE_I18N_H

#ifdef ENABLE_NLS
#include <libintl.h>
#define _(message) gettext(message)
#else
#define _(message) ((const char *)(message))
#endif
#define N_(message) message

/* The translations follow these, in the order of po/LINGUAS. Make lists all in languages.h. */
typedef enum { LANGUAGE_AUTO, LANGUAGE_EN } Language;

/* Finds the catalogues, given argv[0], and starts in the locale's language. */
void i18n_init(const char *program);

/* Switches language; LANGUAGE_AUTO is the locale's. */
void i18n_use(Language language);

/* What the language in use calls itself. For any other, its code. */
const char *i18n_name(Language language);

#endif
