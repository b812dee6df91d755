/* A game that ends enters the history, and its tally is on the results page. */
#include "games/game.h"
#include "store/history/log.h"
#include "store/saves.h"
#include "support/files.h"
#include "support/player.h"

/* A saved March that the autopilot has won goes straight to its results. */
static void save_won_march(Label label)
{
    const Game *game = game_at(rulebook_find("march"));
    Match *match = NULL;
    for (uint64_t seed = 1; !match || match_core(match)->phase != PHASE_WON; seed++) {
        const Setup setup = rules_setup(game->rules, seed);
        match_free(match);
        match = match_new(game->rules, &setup, (Tape){0});
        while (match_play(match, game->pilot(match->state)))
            ;
    }
    Store store;
    Save *save;
    Error error;
    store_init(&store, DATA, false);
    ck_assert(save_create(&store, match, &label, &save, &error));
    ck_assert(save_upto(save, match, match_core(match)->ticks, &error));
    save_close(save);
    match_free(match);
}

static Pty *start_at_results(PtyOptions options)
{
    Pty *pty = start(ARCADE("march"), options);
    expect_text(pty, "▸ Continue");
    pty_tap(pty, K_ENTER);
    expect_line(pty, "KILLS", " 96");
    return pty;
}

static int count_games(void)
{
    Log log = log_read(DATA "/history.log", NULL);
    const int count = log.count;
    log_free(&log);
    return count;
}

TEST_EACH(the_results_have_the_tally_and_announce_a_medal_once, 2)
{
    static const PtyOptions SIZES[] = {{50, 18}, {80, 23}};
    for (int game = 1; game <= 2; game++) {
        save_won_march((Label){0});
        Pty *pty = start_at_results(SIZES[_i]);
        expect_line(pty, "ENDED BY", "victory");
        expect_text(pty, "Your name");
        ck_assert(pty_shows(pty, "New medal") == (game == 1));
        expect_sleep(pty);
        quit(pty);
        ck_assert_int_eq(count_games(), game);
    }
}

TEST(an_unranked_game_is_tallied_but_wins_nothing)
{
    save_won_march((Label){.ranking = UNRANKED_PRACTICE});
    Pty *pty = start_at_results((PtyOptions){0});
    expect_text(pty, IN_RESULTS);
    ck_assert(!pty_shows(pty, "New medal"));
    quit(pty);
    ck_assert_int_eq(count_games(), 1);
}
