/* Settings, keys and themes: applied at once, and remembered. */
#include "support/files.h"
#include "support/player.h"

#include "store/config/config_file.h"
#include "ui/pages/settings/settings_rows.h"

#include <unistd.h>

static Settings remembered(void)
{
    static ConfigFile config;
    Messages messages = {0};
    config_file_load(&config, "/dev/null", CONFIG, &messages);
    ck_assert_msg(messages.count == 0, "%s", messages.lines[0]);
    return config.settings;
}

static Pty *start_in_settings(const char *const argv[], const char *item, const char *text)
{
    Pty *pty = start_at(argv, ON_TITLE);
    click(pty, "Settings");
    expect_text(pty, "Cell shape");
    if (item) {
        choose(pty, item);
        expect_text(pty, text);
    }
    return pty;
}

static void back_to(Pty *pty, const char *text)
{
    pty_tap(pty, K_ESCAPE);
    expect_text(pty, text);
}

TEST(every_setting_on_the_page_can_be_changed_and_is_remembered)
{
    static const char *const LABELS[] = {
        "Steering",   "Auto-fire", "Mouse",         "Theme",          "Shake",
        "Stars",      "Glow",      "Score pop-ups", "Particles",      "Flashes",
        "Focus mode", "Mute",      "Music volume",  "Effects volume", "Pause when idle"};
    Pty *pty = start_in_settings(LIST(GAME), NULL, NULL);
    for (int i = 0; i < COUNT(LABELS); i++) {
        move_to(pty, LABELS[i]);
        pty_tap(pty, K_RIGHT);
    }
    move_to(pty, "Share scores");
    ck_assert(!pty_mode(pty, 1000));
    const Settings s = remembered();
    ck_assert(!s.shake && !s.stars && !s.glow && !s.popups && !s.particles && !s.flashes);
    ck_assert(s.focus && s.mute && !s.mouse);
    ck_assert(s.music_volume == 70 && s.effects_volume == 90 && s.idle_pause == 20);
    ck_assert(s.steering == STEERING_TAP && s.auto_fire == AUTO_FIRE_ON);
    ck_assert_int_eq(settings_theme_index(&s), PALETTE_SAFE);
    quit(pty);
}

TEST(every_setting_with_a_label_has_a_row_whose_description_fits_the_smallest_window)
{
    enum { NARROWEST = 44 };
    int listed = 0, labelled = 0;
    for (const SettingsRow *row = SETTINGS_ROWS; row < SETTINGS_ROWS + SETTINGS_ROW_COUNT; row++) {
        listed += row->setting && setting_find(NULL, row->setting)->label;
        if (row->about)
            ck_assert_msg(draw_paragraph(NULL, (Rect){.w = NARROWEST}, 0, false, row->about) <= 2,
                          "%s", row->about);
    }
    for (int i = 0; i < SETTING_COUNT; i++)
        labelled += SETTINGS[i].label && SETTINGS[i].type != SETTING_KEY;
    ck_assert_int_eq(listed, labelled);
}

TEST(the_selected_row_is_described_and_headings_are_passed_over)
{
    Pty *pty = start_in_settings(LIST(GAME), NULL, NULL);
    pty_tap(pty, K_DOWN);
    expect_text(pty, "▸ Steering");
    expect_text(pty, "a dodge runs on");
    pty_tap(pty, K_LEFT);
    expect_text(pty, "runs until Down");
    pty_tap(pty, K_UP);
    expect_text(pty, "▸ Language");
    quit(pty);
}

TEST(steering_can_be_tried_and_changed_in_a_game_that_leaves_nothing_behind)
{
    Pty *pty = start_in_settings(LIST(GAME), "Try the steering", "Trying: smart");
    pty_tap(pty, K_TAB);
    pty_tap(pty, K_TAB);
    expect_text(pty, "↓ stop");
    pty_send(pty, "\033[5~");
    expect_text(pty, "W A S D move");
    back_to(pty, "Cell shape");
    expect_line(pty, "Steering", "latch");
    quit(pty);
    ck_assert_int_ne(access(DATA, F_OK), 0);
}

TEST(a_change_in_mid_game_applies_at_once)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    pause_game(pty);
    choose(pty, "Settings");
    expect_text(pty, "Cell shape");
    move_to(pty, "Auto-fire");
    pty_tap(pty, K_LEFT);
    move_to(pty, "Cell shape");
    pty_tap(pty, K_LEFT);
    expect_text(pty, "> Cell shape");
    back_to(pty, IN_PAUSE);
    expect_text(pty, "Space fire");
    expect_gone(pty, "▀");
    pty_send(pty, "m");
    expect_text(pty, "muted");
    quit(pty);
    ck_assert(remembered().mute);
}

TEST(overrides_are_shown_but_never_saved)
{
    configure("# my note\n[display]\nfps = 50");
    Pty *pty = start_in_settings(
        ARCADE("--fps", "30", "--cells", "half", "--lang", "en", "--bandwidth", "640"), NULL, NULL);
    click(pty, "Glow");
    expect_line(pty, "Glow", "off");
    move_to(pty, "Bandwidth");
    expect_line(pty, "Frames a second", "30");
    expect_line(pty, "Bandwidth", "640");
    quit(pty);
    const Settings s = remembered();
    ck_assert(!s.glow && s.fps == 50 && s.bandwidth == 0);
    ck_assert(s.cells == CELLS_AUTO && s.language == LANGUAGE_AUTO);
    ck_assert(strstr(test_read(CONFIG), "# my note"));
}

static void bind(Pty *pty, const char *action, Key key, const char *label)
{
    choose(pty, action);
    expect_text(pty, "press a key");
    pty_tap(pty, key);
    expect_gone(pty, "press a key");
    expect_line(pty, action, label);
}

TEST(an_action_can_be_bound_to_a_key_outside_ascii)
{
    Pty *pty = start_in_settings(LIST(GAME), "Change keys", "Aim up");
    bind(pty, "Bomb", U'ж', "Ж");
    quit(pty);
    pty = start_game(ARCADE("astro"), (PtyOptions){0});
    expect_text(pty, "Ж BOMB");
    play_until_saved(pty, "Ж", BUTTON_BOMB);
    quit(pty);
}

TEST(no_action_is_left_without_a_key_and_p_cannot_be_bound)
{
    Pty *pty = start_in_settings(LIST(GAME), "Change keys", "Aim up");
    bind(pty, "Laser", 'q', "Q");
    expect_line(pty, "Quit", "Z");
    choose(pty, "Bomb");
    pty_tap(pty, 'p');
    expect_text(pty, "cannot");
    pty_tap(pty, K_ESCAPE);
    expect_line(pty, "Bomb", "X");
    choose(pty, "Reset all");
    expect_line(pty, "Quit", "Q");
    quit(pty);
    ck_assert_uint_eq(remembered().keys[ACTION_LASER], 'z');
}

TEST(binding_quit_to_enter_does_not_lock_the_menus)
{
    configure("[keys]\nquit = enter");
    Pty *pty = start_at(LIST(GAME), ON_TITLE);
    pty_tap(pty, K_ENTER);
    expect_text(pty, IN_GAME);
    play_for(pty, 0.1);
    pty_tap(pty, K_ENTER);
    expect_clean_exit(pty, 0);
    pty_close(pty);
}

TEST(a_theme_can_be_created_edited_renamed_and_deleted)
{
    Pty *pty = start_in_settings(LIST(GAME), "Edit themes", "New theme");
    choose(pty, "New theme");
    pty_send(pty, "neon\r");
    expect_text(pty, "already");
    pty_send(pty, " quiet\r");
    expect_text(pty, "Enemy shots");
    pty_tap(pty, K_RIGHT);
    choose(pty, "Rename");
    expect_text(pty, "Name of the theme");
    Settings s = remembered();
    ck_assert_str_eq(settings_theme(&s)->name, "neon quiet");
    ck_assert_int_ne(settings_theme(&s)->hues[ROLE_SHIP], HUE_NONE);

    pty_send(pty, "夜\r");
    expect_gone(pty, "Name of the theme");
    s = remembered();
    ck_assert_str_eq(settings_theme(&s)->name, "夜");
    ck_assert_int_eq(s.theme_count, 1);

    choose(pty, "Delete");
    expect_text(pty, "Enter again");
    ck_assert_int_eq(remembered().theme_count, 1);
    pty_tap(pty, K_ENTER);
    expect_text(pty, "New theme");
    ck_assert_int_eq(remembered().theme_count, 0);
    quit(pty);
}

TEST(a_built_in_theme_is_used_but_not_edited)
{
    Pty *pty = start_in_settings(LIST(GAME), "Edit themes", "New theme");
    choose(pty, THEMES[PALETTE_MONO].name);
    back_to(pty, "Cell shape");
    expect_line(pty, "Theme", THEMES[PALETTE_MONO].name);
    quit(pty);
}

TEST(a_bad_line_is_named_and_the_rest_applies)
{
    configure("[display]\nglow = maybe\nstars = no");
    Pty *pty = start_at(LIST(GAME), "config.ini:7:");
    click(pty, "Settings");
    expect_line(pty, "Stars", "off");
    quit(pty);
}
