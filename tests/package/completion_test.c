/* The completions, by pressing Tab in real shells. */
#include "base/text.h"
#include "games/rulebook.h"
#include "support/expect.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum { BASH, ZSH, SHELL_COUNT } Shell;

static Pty *start_shell(Shell shell)
{
    ck_assert_int_eq(symlink(GAME, "astro-defender"), 0);
    test_write("bashrc", "PATH=$PWD:$PATH PS1='ready> '\n"
                         ". '" SOURCE_DIR "/data/bash/astro-defender'\n");
    test_write(".zshenv", "unsetopt global_rcs\n");
    test_write(".zshrc", "PATH=$PWD:$PATH PS1='ready> ' fpath=('" SOURCE_DIR "/data/zsh' $fpath)\n"
                         "autoload compinit && compinit -u -D\n");
    Pty *pty = pty_start(shell == BASH ? LIST("bash", "--rcfile", "bashrc") : LIST("zsh"),
                         (PtyOptions){.cols = 120, .rows = 50});
    expect_text(pty, "ready>");
    return pty;
}

/* The mark typed after Tab shows that the shell has finished. */
static void expect_completion(Pty *pty, const char *typed, const char *completed)
{
    char line[128];
    pty_send(pty, text_format(line, sizeof line, "\025astro-defender %s\t+", typed));
    text_format(line, sizeof line, "> astro-defender %s+", completed);
    expect_text(pty, line);
}

static void expect_word(Pty *pty, const char *before, const char *word)
{
    char typed[64], completed[64];
    text_format(typed, sizeof typed, "%s%.*s", before, (int)strlen(word) - 1, word);
    expect_completion(pty, typed, text_format(completed, sizeof completed, "%s%s ", before, word));
}

TEST_EACH(every_game_is_completed, SHELL_COUNT)
{
    Pty *pty = start_shell(_i);
    for (int i = 0; i < rulebook_count(); i++)
        expect_word(pty, "", rulebook_at(i)->id);
    pty_close(pty);
}

TEST_EACH(every_option_in_the_code_is_offered, SHELL_COUNT)
{
    Pty *pty = start_shell(_i);
    pty_send(pty, _i == BASH ? "astro-defender --\t\t" : "astro-defender --\t");
    int count = 0;
    for (const char *row = test_read(SOURCE_DIR "/src/cli/options.c");
         (row = strstr(row + 1, "\n    [OPTION_")); count++) {
        char option[40] = "--";
        ck_assert_int_eq(sscanf(row, "%*[^\"]\"%32[a-z-]", option + 2), 1);
        expect_text(pty, option);
    }
    ck_assert_int_ge(count, 20);
    pty_close(pty);
}

TEST_EACH(values_users_files_and_folders_are_completed, SHELL_COUNT)
{
    Pty *pty = start_shell(_i);
    test_write("best game.replay", "");
    test_write("stock/file", "");
    test_write("stone", "");
    expect_word(pty, "--lang ", "ja");
    expect_word(pty, "--sound=", "off");
    expect_word(pty, "--cells ", "sextant");
    expect_word(pty, "--output ", "compact");
    expect_word(pty, "--watch ", "root");
    expect_word(pty, "--join=", "root");
    expect_completion(pty, "--ghost be", "--ghost best\\ game.replay ");
    expect_word(pty, "--demo ", rulebook_at(0)->id);
    expect_completion(pty, "--verify be", "--verify best\\ game.replay ");
    expect_completion(pty, "--data sto", "--data stock/");
    expect_completion(pty, "--seed sto", "--seed sto");
    pty_close(pty);
}
