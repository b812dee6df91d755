/* Which language the real program speaks. No test here needs a Japanese locale to be installed. */
#include "support/expect.h"

#include <string.h>
#include <unistd.h>

#define CONFIG ".config/astro-defender/config.ini"
#define ENGLISH "Usage:"
#define JAPANESE "使い方:"

static void expect_output(const char *const argv[], const char *const env[], const char *text)
{
    char out[8192];
    process_run(argv, env, out, sizeof out);
    ck_assert_msg(strstr(out, text), "no \"%s\" in: %.200s", text, out);
}

static const struct {
    const char *option, *config, *locale, *spoken;
} CHOICES[] = {
    {NULL, "", "LANG", ENGLISH},
    {NULL, "", "LANG=de_DE.UTF-8", ENGLISH},
    {NULL, "", "LANG=ja_JP.UTF-8", JAPANESE},
    {NULL, "[display]\nlanguage = auto\n", "LANG=ja_JP.UTF-8", JAPANESE},
    {NULL, "[display]\nlanguage = en\n", "LANG=ja_JP.UTF-8", ENGLISH},
    {NULL, "[display]\nlanguage = ja\n", "LANG=en_GB.UTF-8", JAPANESE},
    {"--lang=en", "[display]\nlanguage = ja\n", "LANG=ja_JP.UTF-8", ENGLISH},
    {"--lang=ja", "[display]\nlanguage = en\n", "LANG=en_GB.UTF-8", JAPANESE},
    {"--lang=ja", "", "LC_ALL=C", JAPANESE},
};

TEST_EACH(the_option_beats_the_setting_beats_the_locale_beats_english, COUNT(CHOICES))
{
    test_write(CONFIG, CHOICES[_i].config);
    expect_output(LIST(GAME, "--help", CHOICES[_i].option), LIST(CHOICES[_i].locale),
                  CHOICES[_i].spoken);
}

static const struct {
    const char *env[3], *spoken;
} LOCALES[] = {
    {{"LANG=ja"}, JAPANESE},
    {{"LANG=jam_JM"}, ENGLISH},
    {{"LANG=ja_JP.eucJP"}, ENGLISH},
    {{"LANG=en_GB.UTF-8", "LC_MESSAGES=ja_JP.utf8"}, JAPANESE},
    {{"LC_MESSAGES=ja_JP.UTF-8", "LC_ALL=en_GB.UTF-8"}, ENGLISH},
    {{"LANG=ja_JP.UTF-8", "LC_ALL="}, JAPANESE},
    {{"LANG=en_GB.UTF-8", "LANGUAGE=fr:ja:en"}, JAPANESE},
    {{"LANG=ja_JP.UTF-8", "LANGUAGE=en_US:ja"}, ENGLISH},
    {{"LC_ALL=C", "LANGUAGE=ja"}, ENGLISH},
};

TEST_EACH(the_locale_variables_rank_as_usual, COUNT(LOCALES))
{
    expect_output(LIST(GAME, "--help"), LOCALES[_i].env, LOCALES[_i].spoken);
}

TEST(errors_in_the_command_line_and_the_settings_are_in_the_chosen_language)
{
    test_write(CONFIG, "[display]\ntheme = none\nlanguage = ja\n");
    expect_output(LIST(GAME, "--nonsense"), NULL, "--nonsense というオプションはありません");
    expect_output(LIST(GAME, "--scores"), NULL, ":2: 「none」というテーマはありません");
}

TEST(the_build_tree_s_catalogue_is_found_through_path_and_a_link)
{
    ck_assert_int_eq(symlink(GAME, "game"), 0);
    expect_output(LIST("/bin/sh", "-c", "PATH=$PWD game --lang ja --help"), NULL, JAPANESE);
}

TEST(a_server_without_the_locale_shows_japanese)
{
    /* With LOCPATH set, glibc leaves its archive of generated locales alone. */
    Pty *pty = pty_start(LIST(GAME), (PtyOptions){.env = LIST("LANG=ja_JP.UTF-8", "LOCPATH=.")});
    expect_text(pty, "今日のチャレンジ");
    pty_send(pty, "q");
    expect_clean_exit(pty, 0);
    pty_close(pty);
}

TEST(a_terminal_without_utf8_gets_english)
{
    Pty *pty =
        pty_start(LIST(GAME, "--lang", "ja"), (PtyOptions){.env = LIST("LANG=en_GB.ISO-8859-1")});
    expect_text(pty, "Daily challenge");
    pty_close(pty);
}

TEST(the_language_switches_in_mid_game_and_is_remembered)
{
    Pty *pty = pty_start(LIST(GAME, "astro"), (PtyOptions){0});
    pty_send(pty, "\rp");
    expect_text(pty, "PAUSED");
    pty_send(pty, "\033[B\033[B\r");
    expect_text(pty, "Language");
    pty_send(pty, "\033[D");
    expect_text(pty, "画面の揺れ");
    pty_send(pty, "\033[D");
    expect_text(pty, "Shake");
    pty_send(pty, "\033[C\177");
    expect_text(pty, "ポーズ中");
    pty_send(pty, "p");
    expect_gone(pty, "ポーズ中");
    expect_text(pty, "残機");
    ck_assert(!pty_shows(pty, "LIVES"));
    pty_send(pty, "q");
    expect_clean_exit(pty, 0);
    pty_close(pty);
    expect_output(LIST(GAME, "--help"), NULL, JAPANESE);
}
