#include "store/config/settings.h"
#include "store/support.h"

static Settings standard(void)
{
    Settings settings;
    settings_reset(&settings);
    return settings;
}

TEST(every_setting_starts_at_the_default_in_its_table)
{
    const Settings settings = standard();
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Field text = setting_text(&settings, &SETTINGS[i]);
        ck_assert_str_eq(text.text, SETTINGS[i].standard);
        ck_assert_ptr_eq(setting_find(SETTINGS[i].section, SETTINGS[i].name), &SETTINGS[i]);
    }
    for (Action action = 0; action < ACTION_COUNT; action++)
        ck_assert_uint_eq(setting_of_action(action)->offset,
                          offsetof(Settings, keys) + action * sizeof(Key));
    ck_assert(settings.shake && settings.stars && settings.glow && settings.popups &&
              settings.particles && !settings.mute);
    for (int game = 0; game < rulebook_count(); game++) {
        const Setup setup = settings_setup(&settings, game, 1);
        ck_assert(!rules_changed(rulebook_at(game), &setup));
    }
}

TEST(numbers_stop_at_their_ends_and_choices_wrap)
{
    Settings settings = standard();
    const Setting *fps = setting_find(NULL, "fps");
    setting_step(&settings, fps, 1);
    ck_assert_int_eq(settings.fps, 60);
    for (int i = 0; i < 20; i++)
        setting_step(&settings, fps, -1);
    ck_assert_int_eq(settings.fps, 1);
    setting_step(&settings, fps, 1);
    ck_assert_int_eq(settings.fps, 5);
    setting_step(&settings, setting_find(NULL, "cells"), -1);
    setting_step(&settings, setting_find(NULL, "theme"), -1);
    setting_step(&settings, setting_find(NULL, "glow"), 1);
    ck_assert(settings.cells == CELLS_ASCII && !settings.glow);
    ck_assert_int_eq(settings_theme(&settings)->palette, PALETTE_MONO);
}

TEST(an_action_that_loses_its_key_goes_back_to_its_default)
{
    Settings settings = standard();
    Error error;
    ck_assert(settings_bind(&settings, ACTION_FIRE, 0x424, &error)); /* a capital letter */
    ck_assert_int_eq(settings_action(&settings, 0x444), ACTION_FIRE);
    ck_assert(settings_bind(&settings, ACTION_BOMB, 0x444, &error));
    ck_assert(settings.keys[ACTION_BOMB] == 0x444 && settings.keys[ACTION_FIRE] == ' ');
}

TEST(taking_a_default_key_swaps_the_two)
{
    Settings settings = standard();
    Error error;
    ck_assert(settings_bind(&settings, ACTION_FIRE, 'z', &error));
    ck_assert(settings.keys[ACTION_FIRE] == 'z' && settings.keys[ACTION_LASER] == ' ');
}

TEST(every_action_always_has_a_key_of_its_own)
{
    Settings settings = standard();
    Error error;
    Rng rng = {1};
    for (int i = 0; i < 2000; i++) {
        const Action action = (Action)rng_below(&rng, ACTION_COUNT);
        const Key key = (Key)('a' + rng_below(&rng, 26));
        ck_assert_int_eq(settings_bind(&settings, action, key, &error), key != 'p');
        for (Action each = 0; each < ACTION_COUNT; each++)
            ck_assert_int_eq(settings_action(&settings, settings.keys[each]), each);
    }
    static const Key REFUSED[] = {'P', K_ESCAPE, K_NONE, 3};
    for (int i = 0; i < COUNT(REFUSED); i++)
        ck_assert(!settings_bind(&settings, ACTION_FIRE, REFUSED[i], &error));
}

TEST(built_in_themes_cannot_be_changed)
{
    Settings settings = standard();
    Error error;
    ck_assert(!settings_theme_edit(&settings, 0) && !settings_theme_delete(&settings, 0));
    ck_assert(!settings_theme_rename(&settings, 0, "mine", &error));
    ck_assert(!settings_theme_create(&settings, "NEON", &THEMES[0], &error));
}

TEST(the_theme_in_use_survives_changes_to_the_list)
{
    Settings settings = standard();
    Error error;
    char name[THEME_NAME_SIZE];
    for (int i = 0; i <= OWN_THEMES_MAX; i++)
        ck_assert_int_eq(settings_theme_create(&settings, text_format(name, sizeof name, "t%d", i),
                                               &THEMES[PALETTE_SAFE], &error),
                         i < OWN_THEMES_MAX);
    settings_theme_use(&settings, PALETTE_COUNT + 1);
    ck_assert(settings_theme_delete(&settings, PALETTE_COUNT));
    ck_assert(!settings_theme_rename(&settings, PALETTE_COUNT, " ", &error));
    ck_assert(!settings_theme_rename(&settings, PALETTE_COUNT, "a]", &error));
    ck_assert(!settings_theme_rename(&settings, PALETTE_COUNT, "T2", &error));
    ck_assert(settings_theme_rename(&settings, PALETTE_COUNT, " 夜 ", &error));
    ck_assert_str_eq(settings_theme(&settings)->name, "夜");
    ck_assert(settings_theme_delete(&settings, PALETTE_COUNT));
    ck_assert_ptr_eq(settings_theme(&settings), &THEMES[PALETTE_SAFE]);
}

static bool parses(Settings *settings, const char *name, const char *text)
{
    Error error;
    return setting_parse(settings, setting_find(NULL, name), text, &error);
}

TEST(keys_may_go_by_their_other_names)
{
    static const struct {
        const char *name;
        Key key;
    } NAMES[] = {{"Return", K_ENTER},
                 {"Del", K_DELETE},
                 {"PgDn", K_PAGE_DOWN},
                 {"Page_Up", K_PAGE_UP},
                 {"page up", K_PAGE_UP},
                 {"ArrowLeft", K_LEFT},
                 {"up-arrow", K_UP},
                 {"Space bar", ' '},
                 {"comma", ','},
                 {"-", '-'},
                 {"_", '_'},
                 {"←", U'←'}};
    for (int i = 0; i < COUNT(NAMES); i++) {
        Settings settings = standard();
        ck_assert_msg(parses(&settings, "fire", NAMES[i].name), "%s", NAMES[i].name);
        ck_assert_uint_eq(settings.keys[ACTION_FIRE], NAMES[i].key);
    }
    Settings settings = standard();
    ck_assert(!parses(&settings, "fire", "Esc") && !parses(&settings, "fire", "returns"));
}

TEST(a_theme_may_be_spelled_the_american_way_unless_that_names_one_of_the_players)
{
    static const char *const SPELLINGS[] = {"color-blind", "Colorblind", "colour blind"};
    Settings settings = standard();
    for (int i = 0; i < COUNT(SPELLINGS); i++) {
        ck_assert(parses(&settings, "theme", "high_contrast"));
        ck_assert(parses(&settings, "theme", SPELLINGS[i]));
        ck_assert_str_eq(settings.theme, "colour-blind");
    }
    ck_assert(!parses(&settings, "theme", "color"));
    Error error;
    ck_assert(settings_theme_create(&settings, "color-blind", &THEMES[0], &error));
    ck_assert(parses(&settings, "theme", "color-blind"));
    ck_assert_int_eq(settings_theme_index(&settings), PALETTE_COUNT);
}

TEST(one_setting_moves_the_keys_for_azerty_and_back)
{
    Settings settings = standard();
    ck_assert(parses(&settings, "keyboard", "AZERTY"));
    const Key *keys = settings.keys;
    ck_assert(keys[ACTION_UP] == 'z' && keys[ACTION_LEFT] == 'q' && keys[ACTION_DOWN] == 's' &&
              keys[ACTION_RIGHT] == 'd' && keys[ACTION_LASER] == 'w' && keys[ACTION_QUIT] == 'a');
    setting_step(&settings, setting_find(NULL, "keyboard"), 1);
    const Settings plain = standard();
    ck_assert_mem_eq(keys, plain.keys, sizeof plain.keys);
}

TEST(a_change_of_keyboard_leaves_chosen_keys_alone)
{
    Settings settings = standard();
    ck_assert(parses(&settings, "laser", "c") && parses(&settings, "bomb", "z"));
    ck_assert(parses(&settings, "quit", "f10") && parses(&settings, "keyboard", "azerty"));
    const Key *keys = settings.keys;
    ck_assert(keys[ACTION_LASER] == 'c' && keys[ACTION_BOMB] == 'z' && keys[ACTION_UP] == 'w');
    ck_assert(keys[ACTION_LEFT] == 'q' && keys[ACTION_QUIT] == K_F1 + 9);
}
