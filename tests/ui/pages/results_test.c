/* The end of a game: what is recorded, what is passed on, and who is next to beat. */
#include "base/text.h"
#include "support/files.h"
#include "support/player.h"

#include <inttypes.h>

static bool has_written(Pty *pty, const void *text)
{
    return strstr(pty_output(pty)->bytes, text);
}

static void accept_name(Pty *pty)
{
    expect_text(pty, "Your name");
    look(pty);
    pty_tap(pty, K_ENTER);
    expect_text(pty, IN_RESULTS);
}

TEST_EACH(the_recording_of_a_finished_game_survives_an_unfinished_one, 2)
{
    const Core over = save_game("astro", AT_GAME_OVER, 0);
    Pty *pty = start_game(ARCADE("astro", "--record", "kept.replay"), (PtyOptions){0});
    accept_name(pty);
    pty_tap(pty, K_ENTER);
    expect_gone(pty, IN_RESULTS);
    if (_i)
        play_for(pty, 5.5);
    quit(pty);
    ck_assert_uint_eq(end_of("kept.replay").ticks, over.ticks);
    ck_assert_int_eq(count_saves(), _i);
    ck_assert((end_of(DATA "/last.replay").ticks == over.ticks) == !_i);
}

TEST(the_result_is_copied_with_one_key_and_printed_after_quitting)
{
    save_game("astro", AT_GAME_OVER, 0);
    char command[64];
    text_format(command, sizeof command, "astro-defender astro --seed %" PRIu64,
                summary_of(newest_save().text).setup.seed);
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    accept_name(pty);
    pty_send(pty, "c");
    expect_that(pty, has_written, "\033]52;c;QXN0cm8gRGVmZW5kZXI6"); /* "Astro Defender:" */
    pty_send(pty, "q");
    expect_clean_exit(pty, 0);
    expect_text(pty, command);
    pty_close(pty);
}

TEST(with_no_board_the_rival_is_the_players_own_top_ten)
{
    save_game("astro", AT_GAME_OVER, 0);
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    accept_name(pty);
    pty_tap(pty, K_ENTER);
    expect_line(pty, "NEXT", "#1");
    quit(pty);
}

TEST(where_there_is_no_sound_the_pause_offers_the_bell_which_rings_for_a_hit)
{
    configure("[controls]\nauto_fire = off");
    save_game("astro", AT_FIRST_DEATH, 0.5);
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    ck_assert(!has_written(pty, "\a"));
    choose(pty, "Terminal bell");
    quit(pty);
    pty = start_game(ARCADE("astro"), (PtyOptions){0});
    resume(pty);
    expect_that(pty, has_written, "\a");
    quit(pty);
}
