/* It plays, legibly, on whatever terminal a person lands. */
#include "support/files.h"
#include "support/player.h"

static bool is_ascii(const char *text)
{
    while (*text > 0 && *text <= '~')
        text++;
    return !*text;
}

static const struct {
    const char *term;
    int colours; /* in use, at most */
} TERMS[] = {{"TERM=vt100", 0},
             {"TERM=linux", 8},
             {"TERM=xterm", 8},
             {"TERM=screen", 8},
             {"TERM=xterm-direct", 1 << 25},
             {"TERM=xterm-ghostty", 256},
             {"TERM=tmux-unheard-of", 256}};

TEST_EACH(any_term_with_cursor_addressing_plays, COUNT(TERMS))
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){.env = LIST(TERMS[_i].term)});
    play_until_scoring(pty);
    pause_game(pty);
    /* The text console's fonts have no half blocks. */
    const bool console = strcmp(TERMS[_i].term, "TERM=linux") == 0;
    expect_text(pty, console ? "■" : "▀");
    ck_assert(!console ||
              !(strstr(pty_output(pty)->bytes, "▀") || strstr(pty_output(pty)->bytes, "▄")));
    int highest = PTY_DEFAULT;
    for (int cell = 0; cell < 80 * 24; cell++)
        highest = imax(highest, pty_cell(pty, cell % 80, cell / 80).fg);
    ck_assert_int_lt(highest, TERMS[_i].colours);
    ck_assert(TERMS[_i].colours == 0 || highest >= imin(TERMS[_i].colours / 2, 16));
    ck_assert(!strstr(pty_output(pty)->bytes, "$<"));
    quit(pty);
}

static bool has_written(Pty *pty, const void *text)
{
    const Wire *output = pty_output(pty);
    return output->size && memmem(output->bytes, output->size, text, strlen(text));
}

TEST(a_vt52_gets_no_sequence_that_it_would_print)
{
    Pty *pty = start(ARCADE("astro"),
                     (PtyOptions){.env = LIST("TERM=vt52", "LANG"), .never_answers = true});
    expect_that(pty, has_written, "Enter");
    pty_send(pty, "\r");
    expect_that(pty, has_written, "LIVES");
    play_until_saved(pty, "a", BUTTON_LEFT);
    pty_send(pty, "q");
    expect_clean_exit(pty, 0);
    ck_assert(!has_written(pty, "\033["));
    ck_assert(is_ascii(pty_output(pty)->bytes));
    pty_close(pty);
}

TEST_EACH(a_terminal_that_answers_late_or_never_plays, 2)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){.never_answers = _i, .answer_ms = 1500});
    play_until_saved(pty, "a", BUTTON_LEFT);
    play_until_scoring(pty);
    pty_send(pty, "q");
    expect_clean_exit(pty, 0);
    ck_assert_int_eq(pty_unread(pty), 0);
    pty_close(pty);
}

static const char *const LOCALES[] = {"LANG", "LANG=C", "LANG=xx_YY.UTF-8", "LC_ALL=xx_YY"};

TEST_EACH(without_a_usable_locale_blocks_are_drawn_if_the_terminal_shows_them, COUNT(LOCALES))
{
    Pty *pty = start(LIST(GAME), (PtyOptions){.env = LIST(LOCALES[_i])});
    expect_text(pty, "▸ Astro Defender");
    expect_text(pty, "▀");
    quit(pty);
}

/* The answers are the columns after "ä" and after "▀". */
static const struct {
    const char *locale, *answers;
} WITHOUT_BLOCKS[] = {
    {"LANG", ""},
    {"LANG=de_DE.ISO-8859-1", ""},
    {"LANG", "\033[1;3R\033[1;2R"}, /* Latin-1, where two of a block's bytes are controls */
    {"LANG=C.UTF-8", "\033[1;3R\033[1;4R"},
    {"LANG=C.UTF-8", "\033[1;2R\033[1;3R"}, /* ambiguous width is wide */
};

TEST_EACH(where_blocks_would_not_show_everything_is_ascii, COUNT(WITHOUT_BLOCKS))
{
    Pty *pty = start(LIST(GAME),
                     (PtyOptions){.env = LIST(WITHOUT_BLOCKS[_i].locale), .never_answers = true});
    expect_text(pty, ON_TITLE);
    pty_send(pty, WITHOUT_BLOCKS[_i].answers);
    expect_text(pty, "> Astro Defender");
    const size_t before = pty_output(pty)->size;
    enter_game(pty);
    play_until_scoring(pty);
    pause_game(pty);
    ck_assert(is_ascii(pty_output(pty)->bytes + before));
    quit(pty);
}

static bool shows_sextant(Pty *pty, const void *unused)
{
    (void)unused;
    return strstr(pty_text(pty), "\xF0\x9F\xAC");
}

TEST(sextants_are_drawn_only_on_request)
{
    Pty *pty = start_game(ARCADE("astro", "--cells", "sextant"), (PtyOptions){0});
    expect_that(pty, shows_sextant, NULL);
    quit(pty);
    pty = start_game(ARCADE("astro"), (PtyOptions){.kitty = true});
    ck_assert(!has_written(pty, "\xF0\x9F\xAC"));
    quit(pty);
}

TEST(the_field_is_dark_on_a_light_terminal)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){.background = "ffff/ffff/ffff"});
    pause_game(pty);
    for (int cell = 0; cell < 80 * 24; cell++)
        ck_assert_int_ne(pty_cell(pty, cell % 80, cell / 80).bg, PTY_DEFAULT);
    quit(pty);
}
