/* The real program, at other keyboards and for a player who has never seen it. */
#include "support/files.h"
#include "support/player.h"

TEST(a_russian_layout_steers_and_pauses_and_an_input_method_brings_a_hint)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    play_until_saved(pty, "ф", BUTTON_LEFT);
    pause_by(pty, "з", IN_PAUSE);
    pty_send(pty, "日");
    expect_text(pty, "cannot place");
    quit(pty);
}

TEST(alt_with_a_key_does_not_quit_or_close_the_name_field)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    play_until_saved(pty, "\033qd", BUTTON_RIGHT);
    play_until_scoring(pty);
    pause_game(pty);
    end_game(pty);
    expect_text(pty, "Your name");
    look(pty);
    pty_send(pty, "Anna\033\177bel\r");
    expect_text(pty, IN_RESULTS);
    quit(pty);
    ck_assert_str_eq(summary_of(newest_score().text).label.name, "Annabel");
}

TEST_EACH(an_arrow_split_after_its_escape_is_a_step_on_a_slow_link_or_under_kitty, 2)
{
    Pty *pty = _i ? start_game(ARCADE("astro"), (PtyOptions){.kitty = true})
                  : start_game(ARCADE("astro", "--bandwidth", "128"), (PtyOptions){0});
    play_until_saved(pty, "\033[C", BUTTON_RIGHT);
    pty_send(pty, "\033");
    pty_run(pty, 0.15);
    pty_send(pty, "[D");
    play_until_saved(pty, "", BUTTON_LEFT);
    quit(pty);
}

TEST(a_french_locale_is_offered_azerty_once)
{
    const PtyOptions french = {.env = LIST("LANG=fr_FR.UTF-8", "LC_ALL=fr_FR.UTF-8")};
    Pty *pty = start(ARCADE("astro"), french);
    expect_text(pty, "Which keyboard");
    choose(pty, "AZERTY");
    expect_text(pty, "W laser");
    quit(pty);
    ck_assert(strstr(test_read(CONFIG), "keyboard = azerty"));

    pty = start(ARCADE("astro"), french);
    expect_text(pty, "A quit");
    pty_tap(pty, K_ENTER);
    expect_text(pty, IN_GAME);
    play_until_saved(pty, "q", BUTTON_LEFT);
    quit(pty);
}

TEST_EACH(only_the_first_countdown_says_how_this_terminal_steers, 2)
{
    test_write(CONFIG, "[sound]\nsound = off\n");
    Pty *pty = start(ARCADE("astro"), (PtyOptions){.kitty = _i});
    expect_text(pty, _i ? "Space fire" : "auto-fire");
    pty_tap(pty, K_ENTER);
    expect_text(pty, _i ? "Hold a key to move" : "Tap to step");
    expect_text(pty, "The mouse steers exactly");
    play_until_saved(pty, "\033[D", BUTTON_LEFT);
    ck_assert(!pty_shows(pty, "The mouse steers exactly"));
    quit(pty);
    ck_assert(strstr(test_read(CONFIG), "controls_shown = on"));
}

TEST(the_bomb_among_the_readings_can_be_clicked)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    play_until_under_way(pty);
    click(pty, "BOMB");
    play_until_saved(pty, "", BUTTON_BOMB);
    ck_assert(!pty_mode(pty, 1003));
    quit(pty);
}
