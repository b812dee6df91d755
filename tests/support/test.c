#include "support/test.h"

#include "base/text.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Only a hang should reach this, however loaded the machine. */
enum { TIMEOUT_SECONDS = 300 };

static Suite *suite;
static char scratch[] = "/tmp/arcade-test-XXXXXX";

static void enter_scratch_home(void)
{
    static const char *const INHERITED[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR",
                                            "LANGUAGE",        "LC_ALL",        "LC_CTYPE",
                                            "LC_MESSAGES",     "TMUX",          "STY",
                                            "SSH_CONNECTION",  "SSH_CLIENT",    "SSH_TTY",
                                            "PULSE_SERVER",    "NO_COLOR"};
    char home[PATH_MAX];
    text_format(home, sizeof home, "%s/XXXXXX", scratch);
    ck_assert(mkdtemp(home) && chdir(home) == 0);
    setenv("HOME", home, 1);
    /* So that no test sees the live games of another, or of the machine's players. */
    char space[32];
    text_format(space, sizeof space, "%s-%s", strrchr(scratch, '-') + 1, strrchr(home, '/') + 1);
    setenv("ASTRO_DEFENDER_SPACE", space, 1);
    setenv("LANG", "C.UTF-8", 1);
    for (int i = 0; i < COUNT(INHERITED); i++)
        unsetenv(INHERITED[i]);
}

void test_register(const TTest *test, int count)
{
    if (!suite)
        suite = suite_create(PACKAGE);
    TCase *one = tcase_create(test->name);
    tcase_add_checked_fixture(one, enter_scratch_home, NULL);
    tcase_set_timeout(one, TIMEOUT_SECONDS);
    tcase_add_loop_test(one, test, 0, count);
    suite_add_tcase(suite, one);
}

void test_write(const char *path, const char *text)
{
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        char folder[PATH_MAX];
        mkdir(text_format(folder, sizeof folder, "%.*s", (int)(slash - path), path), 0700);
    }
    FILE *file = fopen(path, "w");
    ck_assert_msg(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

const char *test_read(const char *path)
{
    /* Each text stays on a list, so that a leak checker finds it in use. */
    static struct Text {
        struct Text *next;
        char *bytes;
    } * texts;
    struct Text *text = xcalloc(1, sizeof *text);
    text->next = texts;
    texts = text;

    FILE *file = fopen(path, "r");
    ck_assert_msg(file, "cannot read %s", path);
    size_t capacity = 0;
    const bool empty = getdelim(&text->bytes, &capacity, '\0', file) < 0;
    fclose(file);
    return empty ? "" : text->bytes;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

int main(void)
{
    text_init();
    if (!mkdtemp(scratch) || chmod(scratch, 0711) != 0) {
        perror(scratch);
        return EXIT_FAILURE;
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
