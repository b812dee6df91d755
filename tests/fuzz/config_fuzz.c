/*
 * Any configuration gives usable settings, and keeps a change that is saved into it. As a list of
 * refused words, any text leaves the words after it in force.
 */
#include "fuzz/fuzz.h"
#include "store/config/config_file.h"
#include "store/guests.h"

const char FUZZ_SAMPLES[] = SOURCE_DIR "/tests/samples/*.ini";

static void require_usable(const Settings *settings)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        Settings copy = *settings;
        Error error;
        REQUIRE(
            setting_parse(&copy, &SETTINGS[i], setting_text(settings, &SETTINGS[i]).text, &error));
    }
    for (Action action = 0; action < ACTION_COUNT; action++)
        REQUIRE(settings_action(settings, settings->keys[action]) == action);
    REQUIRE(fuzz_is_printable(settings->name) && fuzz_is_printable(settings->theme));
}

static void try_as_refused_words(const uint8_t *data, size_t size)
{
    static NameRules rules;
    Error error;
    fuzz_write("words", data, size);
    FILE *words = fopen("words", "a");
    REQUIRE(words && fputs("\nend\n", words) >= 0 && fclose(words) == 0);
    if (!guests_read_refused(&rules, "words", &error))
        return;
    char name[NAME_SIZE], *text = memcpy(xcalloc(size + 1, 1), data, size);
    rules.initials = size % 2;
    REQUIRE(!guests_make_name(&rules, "3nD", name, &error));
    REQUIRE(!guests_make_name(&rules, text, name, &error) ||
            (fuzz_is_printable(name) &&
             text_width(name) <= (rules.initials ? INITIALS : NAME_COLUMNS)));
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_as_refused_words(data, size);
    fuzz_write("config.ini", data, size);
    ConfigFile config, again;
    Messages messages = {0};
    const bool readable = config_file_load(&config, "none", "config.ini", &messages);
    for (int i = 0; i < messages.count; i++)
        REQUIRE(fuzz_is_printable(messages.lines[i]));
    messages_free(&messages);
    require_usable(&config.settings);

    Settings *settings = &config.settings;
    Error error;
    settings->glow = !settings->glow;
    name_fit(settings->name, "a ;\"b");
    settings_bind(settings, ACTION_FIRE, K_F12, &error);
    settings_theme_rename(settings, settings_theme_count(settings) - 1, "renamed", &error);
    REQUIRE(config_file_save(&config, &error) == readable);
    if (readable) {
        REQUIRE(config_file_load(&again, "none", "config.ini", NULL));
        REQUIRE(again.settings.glow == settings->glow && again.settings.fps == settings->fps);
        REQUIRE(strcmp(again.settings.name, settings->name) == 0);
        REQUIRE(memcmp(again.settings.keys, settings->keys, sizeof settings->keys) == 0);
    }
    return 0;
}
