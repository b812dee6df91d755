#include "support/test.h"
#include "term/lean.h"
#include "term/terminfo.h"

#include <stdlib.h>

typedef struct {
    const char *entry;
    Takeover takeover;
    int colours;
} Case;

static const Case CASES[] = {
    {"xterm-256color", {true, true, true, true}, 256},
    {"linux", {true, true, true, true}, 8},
    {"vt100", {true, true}, -1},
    {"ansi", {false}, 8},
    {"vt52", {false}, -1},
};

static Takeover start(const char *entry)
{
    Takeover takeover;
    ck_assert(lean_newterm(entry, tmpfile(), &takeover));
    return takeover;
}

TEST_EACH(curses_loses_only_what_the_game_takes_over, COUNT(CASES))
{
    const Takeover takeover = start(CASES[_i].entry);
    ck_assert_mem_eq(&takeover, &CASES[_i].takeover, sizeof takeover);
    ck_assert(terminfo_has("ind") != takeover.moves);
    ck_assert(terminfo_has("cuu1") != takeover.moves);
    ck_assert(terminfo_has("cup") && terminfo_has("clear") && terminfo_has("el"));
    ck_assert_int_eq(tigetnum("colors"), CASES[_i].colours);
}

TEST(direct_colour_stays_known)
{
    ck_assert(start("xterm-direct").moves);
    ck_assert_int_eq(tigetnum("colors"), 1 << 24);
    ck_assert_int_eq(tigetflag("RGB"), 1);
}

TEST(the_players_terminfo_variable_is_as_it_was)
{
    unsetenv("TERMINFO");
    start("xterm-256color");
    ck_assert_ptr_null(getenv("TERMINFO"));
    setenv("TERMINFO", "/nonexistent", 1);
    ck_assert(start("xterm-256color").moves);
    ck_assert_str_eq(getenv("TERMINFO"), "/nonexistent");
}
