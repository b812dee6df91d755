#include "store/guests.h"

#include "base/i18n.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <syslog.h>
#include <wctype.h>

enum { FULL_WIDTH_OFFSET = 0xFEE0, KATAKANA_OFFSET = 0x60, WORD_SIZE = 2 * NAME_SIZE };

static uint32_t narrowed(uint32_t character)
{
    return character >= U'！' && character <= U'～' ? character - FULL_WIDTH_OFFSET : character;
}

/* One spelling for what reads alike: "B a-D", "b4d" and "ＢＡＤ" all give "bad". */
static void fold(const char *text, char word[WORD_SIZE])
{
    static const char SIGNS[] = "013457@$!l", LETTERS[] = "oieastasii";
    *word = '\0';
    for (uint32_t character; (character = text_next(&text));) {
        character = (uint32_t)towlower((wint_t)narrowed(character));
        const char *sign = character <= '~' ? strchr(SIGNS, (int)character) : NULL;
        if (sign)
            character = (uint32_t)LETTERS[sign - SIGNS];
        else if (character >= U'ァ' && character <= U'ヶ')
            character -= KATAKANA_OFFSET;
        char alone[8] = "";
        text_append(alone, sizeof alone, character);
        if (field_is_visible(alone) && (character > '~' || iswalnum((wint_t)character)))
            text_append(word, WORD_SIZE, character);
    }
}

/* False if there is no room, since a letter can take more bytes in lower case. */
static bool add_word(NameRules *rules, size_t *used, char *line)
{
    line = field_trim(line);
    char word[WORD_SIZE];
    fold(line, word);
    if (*line == '#' || !*word)
        return true;
    const size_t room = sizeof rules->refused - *used;
    const int length =
        snprintf(rules->refused + *used, room, "%s%s\n", *line == '=' ? "=" : "", word);
    *used += (size_t)length;
    return (size_t)length < room;
}

bool guests_read_refused(NameRules *rules, const char *path, Error *error)
{
    char *text = file_read_text(path, REFUSED_MAX_KIB, error);
    if (!text)
        return false;
    size_t used = 0;
    bool fits = true;
    char *rest = NULL;
    *rules->refused = '\0';
    for (char *line =
             strtok_r(text + (strncmp(text, BOM, strlen(BOM)) ? 0 : strlen(BOM)), "\r\n", &rest);
         line && fits; line = strtok_r(NULL, "\r\n", &rest))
        fits = add_word(rules, &used, line);
    free(text);
    return fits ||
           error_set(error, _("%s: the file is over the limit of %d KiB"), path, REFUSED_MAX_KIB);
}

static bool is_refused(const NameRules *rules, const char *name)
{
    char folded[WORD_SIZE], word[WORD_SIZE + 1];
    fold(name, folded);
    for (const char *line = rules->refused; *line; line = strchr(line, '\n') + 1) {
        snprintf(word, sizeof word, "%.*s", (int)strcspn(line, "\n"), line);
        if (*word == '=' ? strcmp(folded, word + 1) == 0 : strstr(folded, word) != NULL)
            return true;
    }
    return false;
}

static bool make_initials(char name[NAME_SIZE])
{
    char initials[INITIALS + 1] = "";
    const char *text = name;
    for (uint32_t character; (character = narrowed(text_next(&text)));)
        if (character != '.' && character != ' ' &&
            (character > '~' || !iswalnum((wint_t)character) ||
             !text_append(initials, sizeof initials, (uint32_t)towupper((wint_t)character))))
            return false;
    memcpy(name, initials, sizeof initials);
    return *initials;
}

bool guests_make_name(const NameRules *rules, const char *text, char name[NAME_SIZE], Error *error)
{
    name_fit(name, text);
    if (rules && rules->initials && !make_initials(name))
        return error_set(error, _("Up to three initials, please: A to Z, 0 to 9"));
    return !rules || !is_refused(rules, name) || error_set(error, _("Please choose another name"));
}

/* The name goes last, so that nothing in it can pass for another field. */
void guests_log(const char *event, const Entry *score)
{
    const char *connection = getenv("SSH_CONNECTION");
    char line[LINE_MAX], clean[LINE_MAX];
    if (!connection || !*connection)
        connection = "local";
    text_format(line, sizeof line,
                "score %s: address=%.*s game=%s score=%" PRId64 " file=%s name=%s%s%s", event,
                (int)strcspn(connection, " "), connection, score->rules->id, score->outcome.score,
                strrchr(score->path.text, '/') + 1, score->label.name,
                *score->label.partner ? " + " : "", score->label.partner);
    text_clean(clean, sizeof clean, line);
    syslog(LOG_USER | LOG_NOTICE, "%s", clean);
}
