#include "store/config/config_file.h"

#include "base/text.h"
#include "store/config/inifile.h"

#include <fcntl.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define THEME_PREFIX "theme "
#define PALETTE "palette"

enum { LOCK_PATIENCE_MS = 5000 };

/* The name in a section like "theme NAME", or NULL. */
static const char *theme_of(const char *section)
{
    const size_t length = strlen(THEME_PREFIX);
    return strncasecmp(section, THEME_PREFIX, length) == 0 ? section + length : NULL;
}

static bool unknown(const IniLine *line, Error *error)
{
    const Setting *elsewhere = setting_find(NULL, line->name);
    if (elsewhere)
        return error_set(error, _("%s belongs under [%s]"), elsewhere->name, elsewhere->section);
    return error_set(error, _("there is no setting called \"%s\" under [%s]"), line->name,
                     line->section);
}

static bool apply_theme(Settings *settings, const IniLine *line, Error *error)
{
    const char *palettes[PALETTE_COUNT];
    for (int i = 0; i < PALETTE_COUNT; i++)
        palettes[i] = THEMES[i].name;
    const int role = field_find(line->name, ROLE_NAMES, ROLE_COUNT);
    if (role < 0 && strcasecmp(line->name, PALETTE) != 0)
        return unknown(line, error);
    int choice;
    if (!settings_choose(line->name, line->value, role < 0 ? palettes : HUE_NAMES,
                         role < 0 ? PALETTE_COUNT : HUE_COUNT, &choice, error))
        return false;

    int index = settings_theme_find(settings, theme_of(line->section));
    if (index < 0) {
        index = settings_theme_count(settings);
        if (!settings_theme_create(settings, theme_of(line->section), &THEMES[0], error))
            return false;
    }
    Theme *theme = settings_theme_edit(settings, index);
    if (!theme)
        return error_set(error, _("a built-in theme cannot be changed"));
    if (role < 0)
        theme->palette = (Palette)choice;
    else
        theme->hues[role] = (Hue)choice;
    return true;
}

static bool apply_tunable(Settings *settings, int game, const IniLine *line, Error *error)
{
    const Rules *rules = rulebook_at(game);
    const int i = field_find_tunable(rules, line->name);
    if (i < 0 || rules->tunables[i].secret)
        return unknown(line, error);
    return field_to_tunable(line->value, &rules->tunables[i], &settings->tunables[game][i], error);
}

static bool is_keyboard(const Setting *setting)
{
    return setting == setting_find("controls", "keyboard");
}

/* `bound` marks the actions that this file has given a key. */
static bool apply_entry(Settings *settings, const IniLine *line, bool *bound, Error *error)
{
    const int game = rulebook_find(line->section);
    if (game >= 0)
        return apply_tunable(settings, game, line, error);
    const Setting *setting = setting_find(line->section, line->name);
    if (!setting)
        return unknown(line, error);
    if (is_keyboard(setting)) { /* which is in force already */
        Settings trial = *settings;
        return setting_parse(&trial, setting, line->value, error);
    }
    if (setting->type != SETTING_KEY)
        return setting_parse(settings, setting, line->value, error);

    const Action action = setting_action(setting);
    const Action holder = settings_action(settings, key_from_name(line->value));
    if (holder != ACTION_COUNT && holder != action && bound[holder])
        return error_set(error, _("\"%s\" is already the key for %s"), line->value,
                         setting_of_action(holder)->name);
    if (!setting_parse(settings, setting, line->value, error))
        return false;
    bound[action] = true;
    return true;
}

/*
 * What other lines build on, wherever it stands: a theme may be chosen above its section, and the
 * keyboard moves the keys that [keys] starts from. Bad lines are reported in their turn.
 */
static void apply_groundwork(Settings *settings, const IniFile *ini)
{
    Error later;
    for (const IniLine *line = ini->lines; line && line < ini->lines + ini->count; line++)
        if (line->kind == LINE_ENTRY && theme_of(line->section))
            apply_theme(settings, line, &later);
        else if (line->kind == LINE_ENTRY && is_keyboard(setting_find(line->section, line->name)))
            setting_parse(settings, setting_find(line->section, line->name), line->value, &later);
}

static void apply(Settings *settings, const IniFile *ini, const char *path, Messages *messages)
{
    Error cause, error;
    apply_groundwork(settings, ini);

    bool bound[ACTION_COUNT] = {false};
    for (int i = 0; i < ini->count; i++) {
        const IniLine *line = &ini->lines[i];
        bool good = true;
        if (line->kind == LINE_BAD)
            good = error_set(&cause, _("expected [section] or name = value"));
        else if (line->kind == LINE_ENTRY)
            good = theme_of(line->section) ? apply_theme(settings, line, &cause)
                                           : apply_entry(settings, line, bound, &cause);
        if (!good) {
            error_set(&error, "%s:%d: %s", path, i + 1, cause.text);
            messages_add(messages, &error);
        }
    }
}

static bool load(Settings *settings, const char *path, bool required, Messages *messages)
{
    IniFile ini;
    Error error;
    if (!inifile_read(&ini, path, &error)) {
        if (required || !file_is_missing(path))
            messages_add(messages, &error);
        return !required;
    }
    apply(settings, &ini, path, messages);
    inifile_free(&ini);
    return true;
}

bool config_file_load(ConfigFile *config, const char *system_file, const char *file,
                      Messages *messages)
{
    config->read_only = false;
    config->path = file ? path_format("%s", file)
                        : path_format("%s/config.ini", path_xdg("XDG_CONFIG_HOME", ".config").text);
    settings_reset(&config->system);
    settings_heed_environment(&config->system);
    load(&config->system, system_file, false, messages);
    config->settings = config->system;
    const bool loaded = load(&config->settings, config->path.text, file != NULL, messages);
    config->saved = config->settings;
    return loaded;
}

bool config_file_override(ConfigFile *config, const char *name, const char *value, Error *error)
{
    const Setting *setting = setting_find(NULL, name);
    if (!setting)
        return error_set(error, _("there is no setting called \"%s\""), name);
    return setting_parse(&config->settings, setting, value, error) &&
           setting_parse(&config->saved, setting, value, error);
}

static bool differs(const Settings *a, const Settings *b, const Setting *setting)
{
    return strcmp(setting_text(a, setting).text, setting_text(b, setting).text) != 0;
}

static void put_setting(IniFile *ini, const Settings *settings, const Setting *setting)
{
    inifile_set(ini, setting->section, setting->name, setting_text(settings, setting).text);
}

static Settings as_stored(const IniFile *ini, const ConfigFile *config)
{
    Settings stored = config->system;
    apply(&stored, ini, "", NULL);
    return stored;
}

/*
 * Another copy may have bound other keys meanwhile, so the changes are made again to what the file
 * now says. Each key that is then not the system's is spelled out, which leaves no clash to settle.
 */
static void put_keys(IniFile *ini, const ConfigFile *config)
{
    if (memcmp(config->settings.keys, config->saved.keys, sizeof config->saved.keys) == 0)
        return;
    const Settings stored = as_stored(ini, config);
    Settings merged = stored, base = config->system;
    settings_use_keyboard(&base, merged.keyboard);
    Error never;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (config->settings.keys[action] != config->saved.keys[action])
            settings_bind(&merged, action, config->settings.keys[action], &never);
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (merged.keys[action] != stored.keys[action] || merged.keys[action] != base.keys[action])
            put_setting(ini, &merged, setting_of_action(action));

    /* A line that was refused for a clash may have come into force, now that its rival is gone. */
    const Settings result = as_stored(ini, config);
    if (memcmp(result.keys, merged.keys, sizeof merged.keys) != 0)
        for (Action action = 0; action < ACTION_COUNT; action++)
            put_setting(ini, &merged, setting_of_action(action));
}

/* By the exact name, so that a change of letter case is saved as a rename. */
static const Theme *own_theme(const Settings *settings, const char *name)
{
    for (int i = 0; i < settings->theme_count; i++)
        if (strcmp(settings->themes[i].name, name) == 0)
            return &settings->themes[i];
    return NULL;
}

static void put_themes(IniFile *ini, const Settings *now, const Settings *before)
{
    char section[INIFILE_WORD_SIZE];
    for (int i = 0; i < before->theme_count; i++) {
        if (own_theme(now, before->themes[i].name))
            continue;
        text_format(section, sizeof section, THEME_PREFIX "%s", before->themes[i].name);
        inifile_remove(ini, section, PALETTE);
        for (int role = 0; role < ROLE_COUNT; role++)
            inifile_remove(ini, section, ROLE_NAMES[role]);
    }
    for (int i = 0; i < now->theme_count; i++) {
        const Theme *theme = &now->themes[i], *old = own_theme(before, theme->name);
        text_format(section, sizeof section, THEME_PREFIX "%s", theme->name);
        if (!old || theme->palette != old->palette)
            inifile_set(ini, section, PALETTE, THEMES[theme->palette].name);
        for (int role = 0; role < ROLE_COUNT; role++)
            if (theme->hues[role] != (old ? old->hues[role] : HUE_NONE))
                inifile_set(ini, section, ROLE_NAMES[role], HUE_NAMES[theme->hues[role]]);
    }
}

static void put_changes(IniFile *ini, const ConfigFile *config)
{
    const Settings *now = &config->settings, *before = &config->saved;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (SETTINGS[i].type != SETTING_KEY && differs(now, before, &SETTINGS[i]))
            put_setting(ini, now, &SETTINGS[i]);
    put_keys(ini, config);
    put_themes(ini, now, before);
    for (int game = 0; game < rulebook_count(); game++) {
        const Rules *rules = rulebook_at(game);
        for (int i = 0; i < rules->tunable_count; i++)
            if (!rules->tunables[i].secret && now->tunables[game][i] != before->tunables[game][i])
                inifile_set(ini, rules->id, rules->tunables[i].name,
                            field_of_real(now->tunables[game][i]).text);
    }
}

/* Tries the changes on an empty file. A deleted theme would leave no mark on one. */
static bool has_changes(const ConfigFile *config)
{
    IniFile ini = {0};
    put_changes(&ini, config);
    const bool any = ini.count > 0;
    inifile_free(&ini);
    return any || config->settings.theme_count != config->saved.theme_count ||
           memcmp(config->settings.keys, config->saved.keys, sizeof config->saved.keys) != 0;
}

bool config_file_save(ConfigFile *config, Error *error)
{
    const char *path = config->path.text;
    struct stat status;
    const bool is_stream = stat(path, &status) == 0 && !S_ISREG(status.st_mode) &&
                           !S_ISDIR(status.st_mode); /* as in --config /dev/null */
    if (config->read_only || is_stream || !has_changes(config))
        return true;
    if (!file_make_folders(path, error))
        return false;
    const int lock = file_lock(path, O_RDWR | O_CREAT, LOCK_PATIENCE_MS);
    if (lock < 0)
        return error_errno(error, path);

    IniFile ini;
    bool saved = inifile_read(&ini, path, error);
    if (saved) {
        put_changes(&ini, config);
        saved = file_replace(path, inifile_print, &ini, error);
    }
    if (saved)
        config->saved = config->settings;
    inifile_free(&ini);
    close(lock);
    return saved;
}
