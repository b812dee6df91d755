#include "base/key.h"

#include "base/key_spelling.h"
#include "base/text.h"

#include <strings.h>
#include <wctype.h>

typedef struct {
    Key key;
    const char *name, *label;
} NamedKey;

static const NamedKey NAMED[] = {
    {' ', "space", "Space"},
    {';', "semicolon", ";"},
    {'#', "hash", "#"},
    {'"', "quote", "\""},
    {'\'', "apostrophe", "'"},
    {K_LEFT, "left", "←"},
    {K_RIGHT, "right", "→"},
    {K_UP, "up", "↑"},
    {K_DOWN, "down", "↓"},
    {K_ENTER, "enter", "Enter"},
    {K_ESCAPE, "escape", "Esc"},
    {K_TAB, "tab", "Tab"},
    {K_BACKSPACE, "backspace", "Bksp"},
    {K_INSERT, "insert", "Ins"},
    {K_DELETE, "delete", "Del"},
    {K_HOME, "home", "Home"},
    {K_END, "end", "End"},
    {K_PAGE_UP, "pageup", "PgUp"},
    {K_PAGE_DOWN, "pagedown", "PgDn"},
};

/* What else people call keys, after their caps and after X11's and the browsers' names. */
static const NamedKey ALIASES[] = {
    {' ', "spacebar"},     {K_ENTER, "return"},     {K_ENTER, "ret"},        {K_LEFT, "leftarrow"},
    {K_LEFT, "arrowleft"}, {K_RIGHT, "rightarrow"}, {K_RIGHT, "arrowright"}, {K_UP, "uparrow"},
    {K_UP, "arrowup"},     {K_DOWN, "downarrow"},   {K_DOWN, "arrowdown"},   {K_PAGE_UP, "prior"},
    {K_PAGE_DOWN, "next"}, {K_PAGE_DOWN, "pgdown"}, {',', "comma"},          {'.', "period"},
    {'.', "dot"},          {'/', "slash"},          {'\\', "backslash"},     {'-', "minus"},
    {'+', "plus"},         {'=', "equal"},          {'=', "equals"},         {':', "colon"},
    {'`', "grave"},        {'`', "backtick"},       {'[', "bracketleft"},    {']', "bracketright"},
};

static KeyName spell(Key key, bool as_label)
{
    KeyName name = {""};
    for (int i = 0; i < COUNT(NAMED); i++)
        if (NAMED[i].key == key) {
            text_clean(name.text, sizeof name.text, as_label ? NAMED[i].label : NAMED[i].name);
            return name;
        }
    if (key >= K_F1)
        text_format(name.text, sizeof name.text, "%c%u", as_label ? 'F' : 'f', key - K_F1 + 1);
    else
        text_append(name.text, sizeof name.text, as_label ? towupper(key) : key);
    return name;
}

Key key_fold(Key key)
{
    return key < K_LEFT ? towlower(key) : key;
}

KeyName key_word(Key key)
{
    return spell(key, false);
}

KeyName key_label(Key key)
{
    return spell(key, true);
}

Key key_from_name(const char *name)
{
    for (int i = 0; i < COUNT(NAMED); i++)
        if (word_matches(name, NAMED[i].name))
            return NAMED[i].key;
    /* A label of one character, such as an arrow, names that character. */
    for (int i = 0; i < COUNT(NAMED); i++)
        if (text_width(NAMED[i].label) > 1 && word_matches(name, NAMED[i].label))
            return NAMED[i].key;
    for (int i = 0; i < COUNT(ALIASES); i++)
        if (word_matches(name, ALIASES[i].name))
            return ALIASES[i].key;
    for (Key key = K_F1; key <= K_F12; key++)
        if (strcasecmp(name, key_word(key).text) == 0)
            return key;
    const bool is_question_mark = *name == '?';
    const Key key = text_next(&name);
    return *name || (key == '?' && !is_question_mark) ? K_NONE : key_fold(key);
}
