#include "store/config/config_file.h"
#include "store/config/inifile.h"
#include "store/support.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define OWN ".config/astro-defender/config.ini"

/* Of files that must have no bad line. */
static ConfigFile load(void)
{
    ConfigFile config;
    Messages messages = {0};
    config_file_load(&config, "system.ini", NULL, &messages);
    if (messages.count)
        ck_abort_msg("%s", messages.lines[0]);
    return config;
}

static void save(ConfigFile *config)
{
    Error error;
    ck_assert_msg(config_file_save(config, &error), "%s", error.text);
}

static const char *const SPELLINGS[] = {
    "[display]\nfps=30\nfocus=on\nglow=off\n[classic]\nbomb_rate=0.25\n",
    "\xEF\xBB\xBF[display]\r\nfps=30\r\nfocus=yes\r\nglow=no\r\n[classic]\r\nbomb_rate=.25",
    "\u00A0[display]\nfps\u00A0=\u00A030\u00A0;\nfocus=on\nglow=off\n[classic]\nbomb_rate=0.25",
    "[DISPLAY]\rFPS: 30\rFocus=TRUE\rGlow=False\r[Classic]\rBomb_Rate=25e-2\r",
    " [ display ] ;\n\tfps\t=\t30 \n  focus = 1 # c\n\n#\n glow=0 ;\n[classic]\n bomb_rate=.25\n",
    "[display]\nfps = \"30\"\nfocus = 'on' ; c\nglow=on\nglow=\"off\"\n[classic]\nbomb_rate='0.25'",
};

TEST_EACH(a_file_as_people_save_it_reads_like_a_clean_one, COUNT(SPELLINGS))
{
    test_write(OWN, SPELLINGS[_i]);
    const Settings settings = load().settings;
    ck_assert(settings.fps == 30 && settings.focus && !settings.glow);
    const int rate = field_find_tunable(rules_of("classic"), "bomb_rate");
    ck_assert(settings_setup(&settings, rulebook_find("classic"), 1).tunables[rate] == 0.25);
}

TEST(every_bad_line_is_reported_and_the_rest_applies)
{
    static const char *const LINES[][2] = {
        {"stars = off", "stars belongs under [display]"},
        {"[display]"},
        {"fps = 0", "fps must be a whole number from 1 to 60, not \"0\""},
        {"nonsense", "expected [section] or name = value"},
        {"= 3", "expected [section] or name = value"},
        {"cells = \x1b[2J", "cells must be one of auto, half, sextant, ascii, not \"?[2J\""},
        {"theme = none", "there is no theme called \"none\""},
        {"colour = red", "there is no setting called \"colour\" under [display]"},
        {"glow = off"},
        {"[keys", "expected [section] or name = value"},
        {"[keys]"},
        {"fire = f"},
        {"bomb = F", "\"F\" is already the key for fire"},
        {"laser = p", "P and Escape always pause the game, and cannot be bound"},
        {"quit = hyper", "there is no key called \"hyper\""},
        {"[classic]"},
        {"bomb_rate = 7", "bomb_rate must be a number from 0 to 1, not \"7\""},
        {"[theme neon]"},
        {"ship = red", "a built-in theme cannot be changed"},
    };
    char text[1000] = "", expected[200];
    for (int i = 0; i < COUNT(LINES); i++)
        text_format(text + strlen(text), sizeof text - strlen(text), "%s\n", LINES[i][0]);
    test_write("a.ini", text);
    ConfigFile config;
    Messages messages = {0};
    ck_assert(config_file_load(&config, "system.ini", "a.ini", &messages));
    int count = 0;
    for (int i = 0; i < COUNT(LINES); i++)
        if (LINES[i][1]) {
            ck_assert_int_lt(count, messages.count);
            text_format(expected, sizeof expected, "a.ini:%d: %s", i + 1, LINES[i][1]);
            ck_assert_str_eq(messages.lines[count++], expected);
        }
    ck_assert_int_eq(messages.count, count);
    ck_assert(config.settings.fps == 60 && !config.settings.glow);
    ck_assert(config.settings.keys[ACTION_FIRE] == 'f' && config.settings.keys[ACTION_BOMB] == 'x');
    messages_free(&messages);
}

TEST(no_file_sets_a_secret_rule)
{
    for (int game = 0; game < rulebook_count(); game++)
        for (int i = 0; i < rulebook_at(game)->tunable_count; i++) {
            const Tunable *rule = &rulebook_at(game)->tunables[i];
            char text[200];
            test_write(OWN, text_format(text, sizeof text, "[%s]\n%s = %g", rulebook_at(game)->id,
                                        rule->name, rule->max));
            ConfigFile config;
            config_file_load(&config, "system.ini", NULL, NULL);
            ck_assert(config.settings.tunables[game][i] ==
                      (rule->secret ? rule->standard : rule->max));
        }
}

TEST(no_color_picks_a_theme_only_where_no_file_does_and_is_never_saved)
{
    setenv("NO_COLOR", "1", 1);
    ConfigFile config = load();
    ck_assert_str_eq(config.settings.theme, "monochrome");
    config.settings.fps = 20;
    save(&config);
    ck_assert_str_eq(test_read(OWN), "[display]\nfps = 20\n");
    test_write("system.ini", "[display]\ntheme = neon\n");
    config = load();
    ck_assert_str_eq(config.settings.theme, "neon");
}

TEST(the_keyboard_is_one_line_and_comes_before_the_keys_wherever_it_stands)
{
    ConfigFile config = load();
    settings_use_keyboard(&config.settings, KEYBOARD_AZERTY);
    save(&config);
    ck_assert_str_eq(test_read(OWN), "[controls]\nkeyboard = azerty\n");
    test_write(OWN, "[keys]\nleft = a\n[controls]\nkeyboard = azerty\n");
    ck_assert_uint_eq(load().settings.keys[ACTION_LEFT], 'a');
}

TEST(a_themes_name_may_hold_a_no_break_space_and_a_hash)
{
    test_write(OWN,
               "[display]\ntheme = \"a\u00A0b #2\"\n[theme a\u00A0b #2]\u00A0; c\nship = red\n");
    const ConfigFile config = load();
    ck_assert_str_eq(settings_theme(&config.settings)->name, "a\u00A0b #2");
}

TEST(a_name_that_shows_nothing_is_no_name)
{
    test_write(OWN, "[player]\nname = \u200B\u3164 \u2800\u0301\n");
    const ConfigFile config = load();
    ck_assert_str_eq(config.settings.name, "");
}

TEST(a_value_of_any_length_is_replaced_whole)
{
    char text[1000];
    test_write(OWN, text_format(text, sizeof text, "[player]\nname = %0600d\n", 7));
    ConfigFile config = load();
    name_fit(config.settings.name, "Ann");
    save(&config);
    ck_assert_str_eq(test_read(OWN), "[player]\nname = Ann\n");
}

TEST(only_the_players_own_changes_are_saved)
{
    test_write("system.ini", "[display]\nfps = 20\nstars = off\nglow = off\n");
    ConfigFile config = load();
    Error error;
    ck_assert(config_file_override(&config, "language", "ja", &error));
    ck_assert(!config_file_override(&config, "fps", "61", &error));
    ck_assert(config.settings.language > LANGUAGE_EN && config.settings.fps == 20);
    save(&config);
    ck_assert_int_eq(count_files(".config"), 0);
    config.settings.stars = true;
    save(&config);
    ck_assert_str_eq(test_read(OWN), "[display]\nstars = on\n");
    ck_assert(load().settings.stars && !load().settings.glow);
}

TEST(saving_keeps_comments_unknown_keys_and_line_endings)
{
    test_write(OWN, "\xEF\xBB\xBF; mine\r\n[Display]\r\n FPS  : '30' ; slow\r\nfuture = 1\r\n\r\n"
                    "# next\r\n[other]\r\nfps = 1\r\nbad line");
    ConfigFile config;
    config_file_load(&config, "system.ini", NULL, NULL);
    config.settings.fps = 45;
    config.settings.glow = false;
    config.settings.mute = true;
    save(&config);
    ck_assert_str_eq(test_read(OWN),
                     "\xEF\xBB\xBF; mine\r\n[Display]\r\n FPS  : 45 ; slow\r\nfuture = 1\r\n"
                     "glow = off\r\n\r\n# next\r\n[other]\r\nfps = 1\r\nbad line\r\n\r\n"
                     "[sound]\r\nmute = on\r\n");
}

TEST(a_line_that_was_refused_for_a_clash_cannot_take_a_key_that_is_bound_later)
{
    test_write(OWN, "[keys]\nbomb = j\nlaser = j\n");
    ConfigFile config;
    Error error;
    config_file_load(&config, "system.ini", NULL, NULL);
    ck_assert(settings_bind(&config.settings, ACTION_FIRE, 'j', &error));
    save(&config);
    const Settings next = load().settings;
    ck_assert(next.keys[ACTION_FIRE] == 'j' && next.keys[ACTION_LASER] == 'z');
}

TEST(saving_keeps_the_link_and_the_mode)
{
    test_write("dotfiles/real.ini", "");
    test_write(OWN, "");
    ck_assert(chmod("dotfiles/real.ini", 0640) == 0 && unlink(OWN) == 0);
    ck_assert_int_eq(symlink("../../dotfiles/real.ini", OWN), 0);
    ConfigFile config = load();
    config.settings.konami = true;
    save(&config);
    struct stat status;
    ck_assert(lstat(OWN, &status) == 0 && S_ISLNK(status.st_mode));
    ck_assert(stat(OWN, &status) == 0 && (status.st_mode & 0777) == 0640);
    ck_assert_str_eq(test_read("dotfiles/real.ini"), "[player]\nkonami = on\n");
}

static const char *const NAMES[] = {"a ;b",      "#1",  "\"q\"", "it's",
                                    "a\\\" ; x", "a\\", "=[]:",  "星"};

TEST_EACH(any_name_comes_back, COUNT(NAMES))
{
    test_write(OWN, "[player]\nname = ; who\n");
    ConfigFile config = load();
    ck_assert_str_eq(config.settings.name, "");
    name_fit(config.settings.name, NAMES[_i]);
    save(&config);
    config = load();
    ck_assert_str_eq(config.settings.name, NAMES[_i]);
    ASSERT_HAS(test_read(OWN), " ; who\n");
}

static void change_at_random(Settings *settings, Rng *rng)
{
    static const Key KEYS[] = {'a', 'd', 'z',  'x',   ' ',  ';', '#',
                               '=', '"', '\\', 0x444, K_F1, K_UP};
    static const char *const THEME_NAMES[] = {"one", "One", "夜 #2", "a=\"b\""};
    const char *name = THEME_NAMES[rng_below(rng, COUNT(THEME_NAMES))];
    const int index = rng_below(rng, settings_theme_count(settings));
    const int role = rng_below(rng, ROLE_COUNT);
    const Key key = KEYS[rng_below(rng, COUNT(KEYS))];
    Theme *theme = settings_theme_edit(settings, index);
    Error error;
    switch (rng_below(rng, 8)) {
    case 0:
        settings_theme_create(settings, name, settings_theme_at(settings, index), &error);
        break;
    case 1:
        settings_theme_rename(settings, index, name, &error);
        break;
    case 2:
        settings_theme_delete(settings, index);
        break;
    case 3:
        settings_theme_use(settings, index);
        if (theme)
            theme->hues[role] = (Hue)rng_below(rng, HUE_COUNT);
        break;
    case 4:
        setting_step(settings, &SETTINGS[rng_below(rng, SETTING_COUNT)], 1);
        break;
    default:
        settings_bind(settings, (Action)rng_below(rng, ACTION_COUNT), key, &error);
    }
}

TEST(whatever_is_changed_comes_back)
{
    test_write("system.ini", "[keys]\nfire = z\n");
    test_write(OWN, "[keys]\nbomb = a\n");
    ConfigFile config = load();
    const Settings *live = &config.settings;
    Rng rng = {2};
    for (int round = 0; round < 200; round++) {
        for (int i = rng_below(&rng, 4); i >= 0; i--)
            change_at_random(&config.settings, &rng);
        save(&config);
        const Settings read = load().settings;
        for (int i = 0; i < SETTING_COUNT; i++) {
            const Field got = setting_text(&read, &SETTINGS[i]);
            const Field wanted = setting_text(live, &SETTINGS[i]);
            ck_assert_str_eq(got.text, wanted.text);
        }
        ck_assert_int_eq(read.theme_count, live->theme_count);
        for (int i = 0; i < live->theme_count; i++) {
            const Theme *theme = &live->themes[i];
            const Theme *got = settings_theme_at(&read, settings_theme_find(&read, theme->name));
            ck_assert(strcmp(got->name, theme->name) == 0 && got->palette == theme->palette);
            ck_assert_mem_eq(got->hues, theme->hues, sizeof theme->hues);
        }
    }
}

TEST(a_deleted_theme_leaves_its_comments)
{
    test_write(OWN, "[theme x] ; one\n; two\nship = red ; three\n[sound]\n");
    ConfigFile config = load();
    settings_theme_delete(&config.settings, PALETTE_COUNT);
    save(&config);
    ck_assert_str_eq(test_read(OWN), "; one\n; two\n; three\n[sound]\n");
}

static void change_one(void *data)
{
    ConfigFile *config = data;
    Error error;
    if (!config_file_save(config, &error))
        _exit(EXIT_FAILURE);
}

TEST(copies_that_save_at_once_lose_nothing_of_each_others)
{
    const ConfigFile start = load();
    pid_t copies[ACTION_COUNT];
    for (int i = 0; i < COUNT(copies); i++) {
        ConfigFile config = start;
        Error error;
        settings_bind(&config.settings, (Action)i, 0x430 + i, &error);
        settings_theme_create(&config.settings, setting_of_action(i)->name, &THEMES[0], &error);
        copies[i] = start_job(change_one, &config);
    }
    for (int i = 0; i < COUNT(copies); i++)
        await_job(copies[i]);
    const Settings settings = load().settings;
    ck_assert_int_eq(settings.theme_count, ACTION_COUNT);
    for (int i = 0; i < ACTION_COUNT; i++)
        ck_assert_uint_eq(settings.keys[i], 0x430 + i);
}

TEST(a_kill_at_any_point_leaves_the_old_settings_or_the_new)
{
    const char *old = "[display]\nfps = 10\n", *new = "[display]\nfps = 20\n";
    test_write(OWN, old);
    ConfigFile config = load();
    config.settings.fps = 20;
    for (int n = 0; kill_job_at(n, change_one, &config); n++) {
        ck_assert(strcmp(test_read(OWN), old) == 0 || strcmp(test_read(OWN), new) == 0);
        test_write(OWN, old);
    }
    ck_assert_str_eq(test_read(OWN), new);
}

TEST(a_file_that_cannot_be_read_is_never_overwritten)
{
    test_write(OWN, "\xFF\xFE[");
    ck_assert_int_eq(truncate(OWN, 4), 0);
    ConfigFile config;
    Messages messages = {0};
    Error error;
    ck_assert(config_file_load(&config, "system.ini", NULL, &messages) && messages.count == 1);
    ASSERT_HAS(messages.lines[0], "config.ini: this is not UTF-8");
    config.settings.fps = 1;
    ck_assert(!config_file_save(&config, &error) && file_size(OWN) == 4);

    static char large[(INIFILE_MAX_KIB << 10) + 2];
    test_write("large", memset(large, '\n', sizeof large - 1));
    ck_assert(!config_file_load(&config, "system.ini", "large", &messages));
    ck_assert(!config_file_load(&config, "system.ini", "none", &messages));
    ASSERT_HAS(messages.lines[1], "large: the file is over the limit");
    ASSERT_HAS(messages.lines[2], "none: No such file");
    messages_free(&messages);
}

static void save_to_protected_file(void *unused)
{
    (void)unused;
    test_write(OWN, "");
    ck_assert_int_eq(chmod(OWN, 0400), 0);
    ConfigFile config = load();
    config.settings.fps = 1;
    Error error;
    ck_assert(!config_file_save(&config, &error) && file_size(OWN) == 0);
    ASSERT_HAS(error.text, "config.ini: Permission denied");
    ck_assert_int_eq(chmod(OWN, 0600), 0);
    save(&config);
    ck_assert_int_eq(load().settings.fps, 1);
}

TEST(a_change_that_cannot_be_saved_waits_for_the_next_try)
{
    run_unprivileged(save_to_protected_file);
}

TEST(read_only_settings_are_not_saved)
{
    ConfigFile config = load();
    config.read_only = true;
    config.settings.fps = 1;
    save(&config);
    ck_assert_int_eq(count_files(".config"), 0);
}
