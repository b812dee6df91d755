/* The direction of the includes under src/, and the script that checks it. */
#include "base/text.h"
#include "support/process.h"
#include "support/test.h"

#include <string.h>

#define CHECKER (SOURCE_DIR "/build-aux/check-includes")

static char output[4096];

TEST(every_include_goes_the_right_way)
{
    const int status = process_run(LIST(CHECKER, (SOURCE_DIR "/src")), NULL, output, sizeof output);
    ck_assert_msg(status == 0, "%.1000s", output);
}

static const struct {
    const char *file, *include, *fault;
} CASES[] = {
    {"src/ui/a.c", "\"term/a.h\""},
    {"src/main.c", "\"cli/a.h\""},
    {"src/term/a.c", "<curses.h>"},
    {"src/games/one/view.c", "\"gfx/a.h\""},
    {"src/games/one/state.h", "\"sim/a.h\""},
    {"src/sim/a.c", "\"gfx/a.h\"", "sim comes before gfx"},
    {"src/ui/a.h", "<cli/a.h>", "ui comes before cli"},
    {"src/sim/a.c", "\"../ui/a.h\"", "known folder"},
    {"src/new/a.c", "\"base/a.h\"", "known folder"},
    {"src/ui/a.c", "<ncursesw/curses.h>", "only term/"},
    {"src/ui/a.c", "<portaudio.h>", "only audio/"},
    {"src/games/one/view.c", "\"games/two/view.h\"", "private"},
    {"src/ui/a.c", "\"games/one/state.h\"", "private"},
    {"src/games/one/rules.c", "\"gfx/a.h\"", "sim/ alone"},
    {"src/games/one/pilot.c", "\"games/game.h\"", "sim/ alone"},
    {"src/games/one/state.h", "\"audio/a.h\"", "sim/ alone"},
};

TEST_EACH(the_checker_finds_each_kind_of_fault, COUNT(CASES))
{
    char text[64];
    test_write("src/games/one/local.mk", "librules_a_SOURCES += \\\n\tsrc/games/one/rules.c\n"
                                         "libarcade_a_SOURCES += src/games/one/view.c\n");
    test_write("src/games/one/rules.c", "#include \"games/one/state.h\"\n");
    test_write(CASES[_i].file, text_format(text, sizeof text, "#include %s\n", CASES[_i].include));
    const int status = process_run(LIST(CHECKER, "src"), NULL, output, sizeof output);
    ck_assert_msg(CASES[_i].fault ? status != 0 && strstr(output, CASES[_i].fault) : status == 0,
                  "%s", output);
}
