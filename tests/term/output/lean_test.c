#include "support/test.h"
#include "term/output/lean.h"
#include "term/output/shorthand.h"
#include "term/output/terminfo.h"

#include <stdlib.h>
#include <term.h>

typedef struct {
    const char *entry;
    bool lean, indexed;
    int colours;
} Case;

static const Case CASES[] = {
    {"xterm-256color", true, true, 256},
    {"tmux-256color", true, true, 256},
    {"linux", true, false, 8},
    {"xterm-direct", true, false, 1 << 24},
    {"xterm-direct256", true, false, 1 << 24},
    {"vt100", true, false, -1},
    {"ansi", false, false, 8},
    {"vt52", false, false, -1},
};

static bool start(const char *entry)
{
    bool lean;
    ck_assert(terminfo_open(entry) && lean_newterm(entry, tmpfile(), &lean));
    return lean;
}

TEST_EACH(curses_loses_only_what_the_game_takes_over, COUNT(CASES))
{
    const Case expected = CASES[_i];
    ck_assert(start(expected.entry) == expected.lean);
    ck_assert(!tigetstr("ind") == expected.lean && !tigetstr("cuu1") == expected.lean);
    ck_assert_str_ne(tigetstr("clear"), "");
    ck_assert_int_eq(tigetnum("colors"), expected.colours);
    if (expected.colours > 0)
        ck_assert((strcmp(tigetstr("setaf"), SHORTHAND_SETAF) == 0) == expected.indexed);
    ck_assert(terminfo_has("ind") && terminfo_has("cuu1"));
}

TEST(shorthand_carries_every_place_on_the_largest_screen)
{
    start("xterm-256color");
    for (int column = 0; column < 1000; column++) {
        const char *text = tiparm(tigetstr("cup"), column / 2, column);
        ck_assert_uint_eq(strlen(text), shorthand_length(text));
        ck_assert_int_eq(shorthand_number(text, 0), column / 2);
        ck_assert_int_eq(shorthand_number(text, 1), column);
    }
}

TEST(direct_colour_stays_known)
{
    start("xterm-direct");
    ck_assert_int_eq(tigetflag("RGB"), 1);
}

TEST(no_terminfo_variable_is_left_behind)
{
    unsetenv("TERMINFO");
    ck_assert(start("xterm-256color"));
    ck_assert_ptr_null(getenv("TERMINFO"));
}

TEST(the_players_terminfo_variable_is_put_back)
{
    setenv("TERMINFO", "/nonexistent", 1);
    ck_assert(start("xterm-256color"));
    ck_assert_str_eq(getenv("TERMINFO"), "/nonexistent");
}
