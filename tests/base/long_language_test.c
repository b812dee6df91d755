/*
 * The game with one more language, whose texts are a third longer and stand between « and »: see
 * lengthen.awk. A text that is cut, or that another runs over, loses one of its marks.
 */
#include "base/text.h"
#include "games/rulebook.h"
#include "support/files.h"
#include "support/player.h"

#include <string.h>

#define PSEUDO (BUILD_DIR "/tests/pseudo/astro-defender")
#define RIGHT "\033[C"
#define BACKSPACE "\177"
#define ESCAPE "\033"
#define ENTER "\r"

enum { COLUMNS = 80, ROWS = 23 };

static const struct {
    const char *locale, *option;
    bool speaks_it;
} ASKINGS[] = {{"LANG=xx_XX.UTF-8", NULL, true},
               {"LANG=C", "--lang=xx_XX", true},
               {"LANG=xx_YY.UTF-8", NULL, false},
               {"LANG=xx_XX.UTF-8", "--lang=en", false}};

TEST_EACH(a_line_in_linguas_gives_the_locale_and_the_option_a_language, COUNT(ASKINGS))
{
    char out[16384];
    ck_assert_int_eq(process_run(LIST(PSEUDO, "--help", ASKINGS[_i].option),
                                 LIST(ASKINGS[_i].locale), out, sizeof out),
                     0);
    ck_assert((strstr(out, "«Usage:") != NULL) == ASKINGS[_i].speaks_it);
    ck_assert_ptr_nonnull(strstr(out, "|xx_XX"));
}

TEST(the_settings_go_from_one_translation_to_another_and_remember_it)
{
    configure("[display]\nlanguage = ja");
    Pty *pty = pty_start(LIST(PSEUDO), (PtyOptions){0});
    choose(pty, "設定");
    move_to(pty, "言語");
    for (int tries = 0; tries < 50 && !pty_shows(pty, "«English"); tries++) {
        pty_tap(pty, K_RIGHT);
        look(pty);
    }
    expect_text(pty, "«Settings");
    quit(pty);
    ck_assert_ptr_nonnull(strstr(test_read(CONFIG), "language = xx_XX"));
}

typedef struct {
    int left, top, right, bottom;
} Frame;

static uint32_t at(const Pty *pty, int column, int row)
{
    return pty_cell(pty, column, row).character;
}

/* The frame around a text, or the whole screen for NULL. A dialog may cover what lies under it. */
static Frame frame_around(Pty *pty, const char *text)
{
    if (!text)
        return (Frame){0, 0, COLUMNS - 1, ROWS - 1};
    const TextPlace place = place_of(pty, text);
    Frame box = {place.column, imax(place.row, 0), place.column, imax(place.row, 0)};
    while (box.left > 0 && at(pty, box.left, box.top) != U'│')
        box.left--;
    while (box.right < COLUMNS - 1 && at(pty, box.right, box.top) != U'│')
        box.right++;
    while (box.top > 0 && at(pty, box.left, box.top) != U'╭')
        box.top--;
    while (box.bottom < ROWS - 1 && at(pty, box.left, box.bottom) != U'╰')
        box.bottom++;
    return box;
}

static bool is_whole(Pty *pty, const void *dialog_text)
{
    const Frame box = frame_around(pty, dialog_text);
    int open = 0, marks = 0;
    for (int row = box.top; row <= box.bottom; row++)
        for (int column = box.left; column <= box.right && open >= 0; column++) {
            open += (at(pty, column, row) == U'«') - (at(pty, column, row) == U'»');
            marks += open > 0;
        }
    return marks > 0 && open == 0;
}

/* Long enough for the rest of a frame, and for a sprite to move off a word. */
static bool shows_all_whole(Pty *pty, const char *dialog_text)
{
    return expect_or_show(pty, pty_wait(pty, is_whole, dialog_text, PATIENCE / 30));
}

static bool has_changed(Pty *pty, const void *before)
{
    return strcmp(pty_text(pty), before) != 0;
}

/* Each row of a menu may bring its own description. Returns the number of faults. */
static int sweep(Pty *pty, int rows)
{
    static char before[1 << 14];
    int faults = 0;
    for (int row = 0; row < rows; row++) {
        text_format(before, sizeof before, "%s", pty_text(pty));
        pty_tap(pty, K_DOWN);
        expect_that(pty, has_changed, before);
        faults += !shows_all_whole(pty, NULL);
    }
    return faults;
}

/*
 * A step is "=TEXT" to wait for that and check the screen, "[TEXT" to check the dialog that it is
 * in, "@ITEM" to choose from a menu, "*N" to check N rows of one, "." to pause as a person would,
 * or else keys.
 */
static int take_step(Pty *pty, const char *step)
{
    uint64_t rows;
    if (*step == '=' || *step == '[') {
        expect_text(pty, step + 1);
        return !shows_all_whole(pty, *step == '[' ? step + 1 : NULL);
    }
    if (*step == '*' && text_number(step + 1, UINT8_MAX, &rows))
        return sweep(pty, (int)rows);
    if (*step == '@')
        choose(pty, step + 1);
    else if (*step == '.')
        look(pty);
    else
        pty_send(pty, step);
    return 0;
}

static void tour(const char *const argv[], const char *const steps[])
{
    Pty *pty = start(argv, (PtyOptions){COLUMNS, ROWS});
    int faults = 0;
    for (; *steps; steps++)
        faults += take_step(pty, *steps);
    quit(pty);
    ck_assert_msg(faults == 0, "a text is cut or covered on %d of the screens above", faults);
}

#define LONG(...) LIST(PSEUDO, "--lang=xx_XX", __VA_ARGS__)

TEST(the_title_and_its_pages_have_room)
{
    tour(LONG(NULL), LIST("=«Daily challenge", "*5", ENTER, "=(UTC)", BACKSPACE, "@«Live",
                          "=watchers", BACKSPACE, "@«Help", "=«save and quit"));
}

TEST(the_settings_have_room)
{
    tour(LONG(NULL), LIST("@«Settings", "=«Steering", "*30"));
    tour(LONG(NULL), LIST("@«Settings", "@«Change keys", "=«Aim up", "*15", BACKSPACE, "=«Steering",
                          "@«Try the", "=Tab"));
    tour(LONG(NULL), LIST("@«Settings", "@«Edit themes", "=«New theme", "@«New theme", "[«accept",
                          "mine\r", "=«Enemy shots"));
}

TEST_EACH(each_games_pages_have_room, rulebook_count())
{
    tour(LONG(rulebook_at(_i)->id),
         LIST("=«Race a player", "@«Practice", "=«Start", "*4", BACKSPACE, "=«Race a player",
              "@«Play", "=«pause", "p", "[«End this game", "@«End this game", "[«Yes, end",
              "@«Yes, end", "[«Play again"));
}

TEST(the_first_countdown_has_room)
{
    configure("controls_shown = no");
    tour(LONG("astro"), LIST("@«Play", "=«Starting in"));
}

TEST(a_saved_game_and_its_score_have_room)
{
    save_game("astro", AT_GAME_OVER, 5);
    tour(LONG("astro"),
         LIST("=«Saved games", "@«Saved games", "=«delete", BACKSPACE, "=«Delete this game", ESCAPE,
              "=«continue", ESCAPE, "=«Race a player", "@«Continue", "[«End this game",
              "@«How to play", "=«Quick kills", BACKSPACE, "[«End this game", "@«End this game",
              "[«Yes, end", "@«Yes, end", "[«Your name", ".", "Ann\r", "[«Play again", "@«Scores",
              "=«Top ten"));
}

TEST(the_lobbies_have_room)
{
    tour(LONG("astro", "--duo"), LIST("=«Waiting for a partner"));
    tour(LONG("march", "--race"), LIST("=«Waiting for an opponent"));
}

TEST(the_demo_and_a_replay_have_room)
{
    tour(LONG("--demo"), LIST("=«SCORE"));
    tour(LONG("--replay", (SOURCE_DIR "/tests/samples/data/last.replay")), LIST("=«seek"));
}

TEST(scores_replays_and_statistics_have_room)
{
    const char *copy = "cp -R \"$0\" data && chmod -R u+w data && cat \"$1\" >data/history.log";
    ck_assert_int_eq(process_run(LIST("sh", "-c", copy, (SOURCE_DIR "/tests/samples/data"),
                                      (SOURCE_DIR "/tests/store/history/samples/history.log")),
                                 NULL, NULL, 0),
                     0);
    tour(LONG("--data", "data"),
         LIST("@«Scores", "=«Top ten", "t", "=«all time", BACKSPACE, "=«Quit", "@«Replays",
              "=«race", BACKSPACE, "=«Quit", "@«Statistics", "=«All games", RIGHT, "=«AVERAGE",
              ENTER, "=«totals", "*10"));
}
