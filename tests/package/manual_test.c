/* The code, --help, both manual pages and the completions name the same things. */
#include "base/text.h"
#include "store/config/settings.h"
#include "support/pty.h"
#include "support/test.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *language, *path, *range;
} PAGES[] = {
    {"en", SOURCE_DIR "/man/astro-defender.6", " to "},
    {"ja", SOURCE_DIR "/man/ja/astro-defender.6", "〜"},
};

typedef struct {
    char text[8192];
} Text;

static Text run(const char *const argv[])
{
    Text out;
    const int status = process_run(argv, NULL, out.text, sizeof out.text);
    ck_assert_msg(status == 0, "%s failed: %.1000s", argv[0], out.text);
    return out;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(a, b);
}

/* What the pattern's first group matches, all through a text: sorted, with a space after each. */
static Text names_in(const char *text, const char *pattern)
{
    char names[128][40];
    int count = 0;
    regex_t regex;
    ck_assert_int_eq(regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE), 0);
    for (regmatch_t found[2];
         count < COUNT(names) && regexec(&regex, text, 2, found, count ? REG_NOTBOL : 0) == 0;
         text += found[0].rm_eo)
        text_format(names[count++], sizeof *names, "%.*s ", (int)(found[1].rm_eo - found[1].rm_so),
                    text + found[1].rm_so);
    regfree(&regex);
    ck_assert_msg(count > 0, "nothing matches %s", pattern);

    qsort(names, (size_t)count, sizeof *names, by_name);
    Text list = {""};
    for (int i = 0; i < count; i++)
        text_clean(list.text + strlen(list.text), sizeof *names, names[i]);
    return list;
}

static void assert_same(Text actual, Text expected)
{
    ck_assert_str_eq(actual.text, expected.text);
}

static Text options_of_code(void)
{
    return names_in(test_read(SOURCE_DIR "/src/cli/options.c"),
                    "\\[OPTION_[A-Z_]+] =[[:space:]]+\\{\"([a-z-]+)\"");
}

static Text games_of_code(void)
{
    return names_in(test_read(BUILD_DIR "/generated/games.def"), "GAME\\(([a-z]+)\\)");
}

/* From `start` up to the next `end`, or the end of the text. */
static Text part_of(const char *text, const char *start, const char *end)
{
    const char *first = strstr(text, start);
    ck_assert_msg(first, "the page lacks \"%s\"", start);
    const char *last = strstr(first + 1, end);
    Text part;
    text_format(part.text, sizeof part.text, "%.*s\n",
                (int)(last ? (size_t)(last - first) : strlen(first)), first);
    return part;
}

TEST_EACH(the_help_lists_every_option_and_game, COUNT(PAGES))
{
    const Text help = run(LIST(GAME, "--help", "--lang", PAGES[_i].language));
    assert_same(names_in(help.text, "^  --([a-z-]+)"), options_of_code());
    assert_same(names_in(help.text, "^  ([a-z]+)  "), games_of_code());
}

TEST_EACH(the_page_lists_every_option_and_game, COUNT(PAGES))
{
    const char *page = test_read(PAGES[_i].path);
    assert_same(names_in(page, "^\\.It Fl -([a-z-]+)"), options_of_code());
    assert_same(names_in(part_of(page, ".It Cm astro", "\n.Sh").text, "^\\.It Cm ([a-z]+)"),
                games_of_code());
}

static const struct {
    const char *setting, *pattern;
} UNSPELT[] = {{"cells", "SHAPE\\) [a-z]+='\\(?([a-z ]+)"},
               {"output", "WRITER\\) [a-z]+='\\(?([a-z ]+)"}};

/* They take all else from --help, as tests/package/completion_test.c proves in real shells. */
TEST_EACH(the_completions_list_the_choices_that_the_help_does_not_spell, COUNT(UNSPELT))
{
    const Setting *setting = setting_find(NULL, UNSPELT[_i].setting);
    Text choices = {""};
    for (int i = 0; i <= setting->max; i++)
        text_format(choices.text + strlen(choices.text), sizeof(Field), "%s ", setting->choices[i]);
    static const char *const FILES[] = {SOURCE_DIR "/data/bash/astro-defender",
                                        SOURCE_DIR "/data/zsh/_astro-defender"};
    for (int i = 0; i < COUNT(FILES); i++)
        assert_same(names_in(test_read(FILES[i]), UNSPELT[_i].pattern), choices);
}

/* The page's item for an entry of the configuration, whose first line must give its default. */
static Text item_of(const char *page, const char *section, const char *name, const char *standard)
{
    char heading[64], line[128];
    text_format(heading, sizeof heading, ".Ss [%s]", section);
    text_format(line, sizeof line, ".It Ic %s No =%s%s\n", name, *standard ? " Cm " : "", standard);
    return part_of(part_of(page, heading, "\n.El").text, line, "\n.It");
}

static void assert_mentions(const char *text, const char *word)
{
    char pattern[128];
    text_format(pattern, sizeof pattern, "[^0-9a-z_.-](%s)[^0-9a-z_-]", word);
    regex_t regex;
    ck_assert_int_eq(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB), 0);
    ck_assert_msg(regexec(&regex, text, 0, NULL, 0) == 0, "no \"%s\" in: %.300s", word, text);
    regfree(&regex);
}

static void assert_range(const Text *item, double min, const char *between, double max)
{
    char range[64];
    assert_mentions(item->text, text_format(range, sizeof range, "%s%s%s", field_of_real(min).text,
                                            between, field_of_real(max).text));
}

TEST_EACH(the_page_gives_every_setting_with_its_default_and_range_and_no_other, COUNT(PAGES))
{
    const char *page = test_read(PAGES[_i].path);
    int unlisted = SETTING_COUNT;
    for (const Setting *one = SETTINGS; one < SETTINGS + SETTING_COUNT; one++) {
        const Text item = item_of(page, one->section, one->name, one->standard);
        if (one->type == SETTING_NUMBER)
            assert_range(&item, one->min, PAGES[_i].range, one->max);
        for (int i = 0; one->type == SETTING_CHOICE && i <= one->max; i++)
            assert_mentions(item.text, one->choices[i]);
    }
    for (int game = 0; game < rulebook_count(); game++) {
        const Rules *rules = rulebook_at(game);
        for (int i = 0; i < rules->tunable_count; i++) {
            const Tunable *one = &rules->tunables[i];
            if (one->secret)
                continue;
            const Text item =
                item_of(page, rules->id, one->name, field_of_real(one->standard).text);
            assert_range(&item, one->min, PAGES[_i].range, one->max);
            unlisted++;
        }
    }
    for (const char *item = page; (item = strstr(item + 1, "\n.It Ic "));)
        unlisted--;
    ck_assert_int_eq(unlisted, 0);
}

TEST_EACH(the_page_gives_every_word_of_a_theme, COUNT(PAGES))
{
    const char *page = test_read(PAGES[_i].path);
    const Text section = part_of(page, ".Ss [theme NAME]", "\n.Ss");
    for (int i = 0; i < ROLE_COUNT; i++)
        assert_mentions(section.text, ROLE_NAMES[i]);
    for (int i = 0; i < HUE_COUNT; i++)
        assert_mentions(section.text, HUE_NAMES[i]);
    for (int i = 0; i < PALETTE_COUNT; i++)
        assert_mentions(part_of(page, ".It Ic theme", "\n.It").text, THEMES[i].name);
}

TEST_EACH(the_page_s_example_is_a_sound_configuration, COUNT(PAGES))
{
    test_write("example.ini", part_of(test_read(PAGES[_i].path), "\n[display]", "\n.Ed").text);
    ck_assert_str_eq(run(LIST(GAME, "--config", "example.ini", "--version")).text,
                     PACKAGE_STRING "\n");
}

/* The level "base" would also ask for the pages that these refer to to be installed. */
TEST_EACH(mandoc_finds_no_fault, COUNT(PAGES))
{
    run(LIST("mandoc", "-Tlint", "-Wstyle", PAGES[_i].path));
}
