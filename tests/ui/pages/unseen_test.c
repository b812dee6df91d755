/* Where nothing shows whether frames reach the player, as in mosh, the last key is their sign. */
#include "support/files.h"
#include "support/player.h"

enum { HZ = 60 };

static const PtyOptions MUTE = {.env = LIST("SSH_CONNECTION=127.0.0.1 1 127.0.0.1 2"),
                                .never_answers = true};

/* Continues a game three seconds before its ship is hit, and then touches no key. */
static Pty *sit_still_before(const char *game, Moment moment, PtyOptions options, Core *saved)
{
    *saved = save_game(game, moment, 3);
    Pty *pty = start_game(ARCADE(game), options);
    resume(pty);
    return pty;
}

static Core quit_to_save(Pty *pty)
{
    pty_send(pty, "\003");
    expect_exit(pty, 0);
    pty_close(pty);
    return end_of(newest_save().text);
}

TEST(a_pause_for_idleness_goes_back_to_just_after_the_last_key)
{
    Core saved;
    configure("[controls]\nauto_fire = off\nidle_pause = 6");
    Pty *pty = sit_still_before("astro", AT_FIRST_DEATH, MUTE, &saved);
    play_until_text(pty, "No key was pressed");
    const Core now = quit_to_save(pty);
    ck_assert_int_eq(now.lives, saved.lives);
    ck_assert_uint_le(now.ticks, saved.ticks + 2 * HZ);
}

TEST(sitting_still_in_plain_sight_undoes_no_death)
{
    Core saved;
    configure("[controls]\nauto_fire = off\nidle_pause = 6");
    Pty *pty = sit_still_before("astro", AT_FIRST_DEATH, (PtyOptions){0}, &saved);
    play_until_text(pty, "No key was pressed");
    ck_assert_int_lt(quit_to_save(pty).lives, saved.lives);
}

TEST(a_game_that_ends_unseen_is_over_only_when_a_key_comes)
{
    Core saved;
    configure("[controls]\nauto_fire = off");
    Pty *pty = sit_still_before("classic", AT_GAME_OVER, MUTE, &saved);
    play_until_text(pty, "Press any key");
    pty_run(pty, 1.5);
    ck_assert_int_eq(count_scores(), 0);
    pty_send(pty, " ");
    expect_text(pty, "Your name");
    ck_assert_int_eq(count_scores(), 1);
    pty_close(pty);
}

TEST(a_game_that_ends_unseen_and_is_hung_up_on_can_be_continued)
{
    Core saved;
    configure("[controls]\nauto_fire = off");
    Pty *pty = sit_still_before("classic", AT_GAME_OVER, MUTE, &saved);
    play_until_text(pty, "Press any key");
    pty_hang_up(pty);
    expect_exit(pty, 0);
    pty_close(pty);
    ck_assert_int_eq(count_scores(), 0);
    ck_assert_int_eq(end_of(newest_save().text).lives, saved.lives);
}
