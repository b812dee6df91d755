#include "term/output/lean.h"

#include "base/text.h"
#include "term/output/shorthand.h"
#include "term/output/terminfo.h"

#include <stdlib.h>
#include <term.h>

/* Without `am` curses has no tricks for the bottom right corner, and without `rep` no runs. */
static const char LEFT_OUT[] = " csr ind indn ri rin il il1 dl dl1 cuu cuu1 cud cud1 cuf cuf1 cub"
                               " cub1 hpa vpa home ll cr nel ht cbt am rep ";

/* From term(5): the format with 32-bit numbers, and the mark of a capability that is absent. */
enum { MAGIC = 01036, ABSENT = -1 };

static bool is_kept(const char *capability)
{
    char word[16];
    return !strstr(LEFT_OUT, text_format(word, sizeof word, " %s ", capability));
}

/* Whether it picks one of 256 colours in the same way as trim.c does. */
static bool is_indexed(const char *capability, const char *last)
{
    const char *string = tigetstr(capability);
    return string && tigetnum("colors") == 256 && strcmp(tiparm(string, 255), last) == 0;
}

static const char *lean_string(const char *capability)
{
    if (strcmp(capability, "cup") == 0)
        return SHORTHAND_CUP;
    if (strcmp(capability, "setaf") == 0 && is_indexed(capability, "\033[38;5;255m"))
        return SHORTHAND_SETAF;
    if (strcmp(capability, "setab") == 0 && is_indexed(capability, "\033[48;5;255m"))
        return SHORTHAND_SETAB;
    return is_kept(capability) ? tigetstr(capability) : NULL;
}

static int count_of(const char *const *names)
{
    int count = 0;
    while (names[count])
        count++;
    return count;
}

/* In `size` bytes, the lowest first. */
static void add_number(Bytes *entry, int number, int size)
{
    for (int i = 0; i < size; i++)
        bytes_add(entry, &(char){(char)((unsigned)number >> 8 * i)}, 1);
}

/* Numbers start at an even offset. */
static void align(Bytes *entry)
{
    add_number(entry, 0, (int)entry->size % 2);
}

static void add_shorts(Bytes *entry, const int *numbers, int count)
{
    align(entry);
    for (int i = 0; i < count; i++)
        add_number(entry, numbers[i], 2);
}

/* The strings that are kept, end to end, and the offset of every one. */
typedef struct {
    Bytes offsets, table;
} Strings;

static Strings gather_strings(void)
{
    Strings strings = {0};
    for (int i = 0; strnames[i]; i++) {
        const char *string = lean_string(strnames[i]);
        add_number(&strings.offsets, string ? (int)strings.table.size : ABSENT, 2);
        if (string)
            bytes_add(&strings.table, string, strlen(string) + 1);
    }
    return strings;
}

/* Frees the part. */
static void add_part(Bytes *entry, Bytes part)
{
    if (part.data)
        bytes_add(entry, part.data, part.size);
    free(part.data);
}

/* Of the user-defined capabilities, curses needs only this one, which tells it of direct colour. */
static void add_direct_colour(Bytes *entry)
{
    static const char NAME[] = "RGB";
    add_shorts(entry, (int[]){1, 0, 0, 1, sizeof NAME}, 5);
    add_number(entry, tigetflag(NAME) > 0, 1);
    add_shorts(entry, (int[]){0}, 1);
    bytes_add(entry, NAME, sizeof NAME);
}

/* What is kept of the current description, compiled as term(5) lays down. */
static Bytes compile(const char *name)
{
    const int name_size = (int)strlen(name) + 1;
    const Strings strings = gather_strings();
    const int table_size = (int)strings.table.size;
    const int header[] = {
        MAGIC, name_size, count_of(boolnames), count_of(numnames), count_of(strnames), table_size};
    Bytes entry = {0};
    add_shorts(&entry, header, COUNT(header));
    bytes_add(&entry, name, (size_t)name_size);
    for (int i = 0; boolnames[i]; i++)
        add_number(&entry, is_kept(boolnames[i]) && tigetflag(boolnames[i]) > 0, 1);
    align(&entry);
    for (int i = 0; numnames[i]; i++)
        add_number(&entry, tigetnum(numnames[i]), 4);
    add_part(&entry, strings.offsets);
    add_part(&entry, strings.table);
    add_direct_colour(&entry);
    return entry;
}

/* ncurses takes a whole compiled description from TERMINFO, in hexadecimal. */
static void offer(Bytes entry)
{
    Bytes text = {0};
    bytes_add_text(&text, "hex:");
    for (size_t i = 0; i < 2 * entry.size; i++)
        bytes_add(&text, &"0123456789abcdef"[entry.data[i / 2] >> (i % 2 ? 0 : 4) & 0xF], 1);
    bytes_add(&text, "", 1);
    setenv("TERMINFO", text.data, 1);
    free(text.data);
    free(entry.data);
}

SCREEN *lean_newterm(const char *name, FILE *out, bool *lean)
{
    const char *given = getenv("TERMINFO");
    char *folder = given ? strdup(given) : NULL;
    if (terminfo_is_steerable())
        offer(compile(name));
    SCREEN *screen = newterm(name, out, stdin);
    /* Some builds of ncurses ignore TERMINFO for root. */
    *lean = screen && strcmp(tigetstr("cup"), SHORTHAND_CUP) == 0;
    if (folder)
        setenv("TERMINFO", folder, 1);
    else
        unsetenv("TERMINFO");
    free(folder);
    return screen;
}
