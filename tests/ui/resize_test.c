/* Any page, at any size from 1 by 1 up. This is worth most under a sanitiser. */
#include "support/files.h"
#include "support/player.h"

#include "games/rulebook.h"

enum { RESIZES = 24, MOST_STEPS = 6 };

/* What to click from the title, and then what the page shows. */
static const struct {
    const char *clicks[MOST_STEPS], *text;
} PAGES[] = {
    {{NULL}, ON_TITLE},
    {{"how to play"}, "Saved games"},
    {{"how to play", "Saved games"}, "Del delete"},
    {{"Daily challenge"}, "one seed"},
    {{"Scores"}, "Top ten"},
    {{"Replays"}, "(last game)"},
    {{"Replays", "(last game)"}, "seek"},
    {{"Help"}, "Click in the field"},
    {{"Help", "Practice, ghosts"}, "Start at any wave"},
    {{"Two players", "Duo: two"}, "Waiting for a partner"},
    {{"Settings"}, "Cell shape"},
    {{"Settings", "Change keys"}, "Aim up"},
    {{"Settings", "Edit themes"}, "New theme"},
    {{"Settings", "Edit themes", "New theme"}, "Name of the theme"},
    {{"Settings", "Edit themes", "mine"}, "Enemy shots"},
    {{"Astro Defender"}, IN_PAUSE},
    {{"Astro Defender", "End this game", "End this game", "Yes, end it", "Yes, end it"},
     "Your name"},
};

static bool has_redrawn(Pty *pty, const void *size)
{
    return pty_output(pty)->size > *(const size_t *)size;
}

/* The extremes, the edge of what is playable, and sizes by chance, most of them small. */
static void resize_often(Pty *pty, uint64_t seed)
{
    static const int FIXED[][2] = {{1, 1},   {500, 200}, {1, 200},  {500, 1},
                                   {50, 18}, {50, 200},  {500, 18}, {49, 17}};
    Rng rng = {seed};
    for (int i = 0; i < RESIZES; i++) {
        const size_t size = pty_output(pty)->size;
        const int scale = i % 8 ? 1 : 4, columns = 1 + rng_below(&rng, 125 * scale);
        const int rows = 1 + rng_below(&rng, 50 * scale);
        if (i < COUNT(FIXED))
            pty_resize(pty, FIXED[i][0], FIXED[i][1]);
        else
            pty_resize(pty, columns, rows);
        pty_wait(pty, has_redrawn, &size, 1);
        pty_run(pty, 0.02);
    }
    pty_resize(pty, 2, 2);
    pty_resize(pty, 80, 24);
}

TEST_EACH(resizing_does_no_harm_on_any_page, COUNT(PAGES))
{
    configure("[theme mine]\nship = red");
    save_game("astro", AT_GAME_OVER, 0);
    quit(start_game(ARCADE("astro"), (PtyOptions){0}));
    save_game("astro", AT_FIRST_DEATH, 1);
    Pty *pty = start_at(LIST(GAME), ON_TITLE);
    for (const char *const *text = PAGES[_i].clicks; *text; text++)
        click(pty, *text);
    expect_text(pty, PAGES[_i].text);
    resize_often(pty, _i + 1);
    expect_text(pty, PAGES[_i].text);
    quit(pty);
}

TEST_EACH(resizing_does_no_harm_to_any_running_game, rulebook_count())
{
    Pty *pty = start_at(
        ARCADE(rulebook_at(_i)->id, "--demo", "--cells", _i % 2 ? "sextant" : "half"), "Demo");
    resize_often(pty, _i + 1);
    expect_text(pty, "Demo");
    quit(pty);
}
