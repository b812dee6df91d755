/* The template and the Japanese catalogue are whole, and each language fits the room it is given.
 */
#include "base/i18n.h"
#include "base/text.h"
#include "games/game.h"
#include "games/rulebook.h"
#include "languages.h"
#include "sim/match.h"
#include "support/pty.h"
#include "support/test.h"

#include <string.h>

static const char *const FAULTS[] = {"--untranslated", "--only-fuzzy", "--only-obsolete"};

TEST_EACH(no_text_is_untranslated_fuzzy_or_obsolete, COUNT(FAULTS))
{
    char out[2048];
    ck_assert_msg(
        process_run(LIST("msgmerge", "--quiet", "--no-fuzzy-matching", "-o", "merged.po",
                         (SOURCE_DIR "/po/ja.po"), (BUILD_DIR "/generated/astro-defender.pot")),
                    NULL, out, sizeof out) == 0,
        "%s", out);
    ck_assert_int_eq(process_run(LIST("msgattrib", FAULTS[_i], "merged.po"), NULL, out, sizeof out),
                     0);
    const char *after_header = strstr(out, "\n\n");
    ck_assert_msg(!after_header, "run \"make update-po\" and fill in po/ja.po:%s", after_header);
}

TEST(potfiles_lists_every_file_that_has_a_text)
{
    char out[2048];
    ck_assert_msg(process_run(LIST("diff", (SOURCE_DIR "/po/POTFILES.in"),
                                   (BUILD_DIR "/generated/POTFILES.in")),
                              NULL, out, sizeof out) == 0,
                  "run \"make update-po\":\n%s", out);
}

static const char *const CODES[] = {LANGUAGE_CODES};
enum { LANGUAGES = COUNT(CODES) - LANGUAGE_EN };

static void speak(int index)
{
    const Language language = (Language)(LANGUAGE_EN + index);
    i18n_init(GAME);
    /* This program, unlike the game, is not beside the catalogues. */
    bindtextdomain(PACKAGE, BUILD_DIR "/catalogues");
    i18n_use(language);
    ck_assert_msg(strcmp(i18n_name(language), CODES[language]) != 0,
                  "po/%s.po must translate \"English\" as its language's own name",
                  CODES[language]);
}

static void assert_fits(const char *text, int columns)
{
    if (text_width(text) > columns)
        ck_abort_msg("\"%s\" is wider than %d columns", text, columns);
}

/* As games/game.h and games/hud.h state them. */
enum { BLURB_COLUMNS = 46, LEGEND_COLUMNS = 14, LABEL_COLUMNS = 9, BAR_LABEL_COLUMNS = 8 };

TEST_EACH(blurbs_and_legends_fit, LANGUAGES)
{
    speak(_i);
    for (int i = 0; i < rulebook_count(); i++) {
        const Game *game = game_at(i);
        assert_fits(_(game->blurb), BLURB_COLUMNS);
        assert_fits(_(game->lives_label), LABEL_COLUMNS);
        assert_fits(game->wave_label ? _(game->wave_label) : "", LABEL_COLUMNS);
        for (int entry = 0; entry < game->legend_count; entry++)
            assert_fits(_(game->legend[entry].text), LEGEND_COLUMNS);
    }
}

static void assert_labels_fit(void (*read)(Hud *, const void *), const void *state)
{
    Hud hud = {0};
    if (read)
        read(&hud, state);
    for (const HudItem *item = hud.items; item < hud.items + hud.count; item++)
        if (item->kind != HUD_GAP)
            assert_fits(item->label, item->kind == HUD_BAR ? BAR_LABEL_COLUMNS : LABEL_COLUMNS);
}

TEST_EACH(the_labels_of_readings_fit, LANGUAGES)
{
    enum { BOSS_WAVE = 5, SECONDS = 90 };
    speak(_i);
    for (int i = 0; i < rulebook_count(); i++) {
        const Game *game = game_at(i);
        Setup setup = rules_setup(game->rules, 1);
        setup.wave = imin(BOSS_WAVE, game->rules->last_wave);
        Match *match = match_new(game->rules, &setup, (Tape){0});
        for (int tick = 0;
             tick < SECONDS * game->rules->hz && match_play(match, game->pilot(match->state));
             tick++)
            assert_labels_fit(game->hud, match->state);
        match_free(match);
    }
}

TEST_EACH(the_help_fits_eighty_columns, LANGUAGES)
{
    char out[16384], *rest;
    ck_assert_int_eq(
        process_run(LIST(GAME, "--help", "--lang", CODES[LANGUAGE_EN + _i]), NULL, out, sizeof out),
        0);
    for (const char *line = strtok_r(out, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        assert_fits(line, 80);
}
