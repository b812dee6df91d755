/* The player's own themes. */
#include "base/text.h"
#include "store/config/settings.h"

#include <strings.h>

int settings_theme_count(const Settings *settings)
{
    return PALETTE_COUNT + settings->theme_count;
}

const Theme *settings_theme_at(const Settings *settings, int index)
{
    return index < PALETTE_COUNT ? &THEMES[index] : &settings->themes[index - PALETTE_COUNT];
}

int settings_theme_find(const Settings *settings, const char *name)
{
    for (int i = 0; i < settings_theme_count(settings); i++)
        if (strcasecmp(settings_theme_at(settings, i)->name, name) == 0)
            return i;
    return -1;
}

void settings_theme_use(Settings *settings, int index)
{
    memcpy(settings->theme, settings_theme_at(settings, index)->name, THEME_NAME_SIZE);
}

int settings_theme_index(const Settings *settings)
{
    return imax(settings_theme_find(settings, settings->theme), 0);
}

const Theme *settings_theme(const Settings *settings)
{
    return settings_theme_at(settings, settings_theme_index(settings));
}

Theme *settings_theme_edit(Settings *settings, int index)
{
    return index < PALETTE_COUNT ? NULL : &settings->themes[index - PALETTE_COUNT];
}

/* Names the theme that has, or will have, that index. The name has to suit a section's heading. */
static bool give_name(const Settings *settings, int index, Theme *theme, const char *text,
                      Error *error)
{
    Field clean;
    text_clean(clean.text, sizeof clean.text, text);
    const char *name = field_trim(clean.text);
    if (!*name)
        return error_set(error, _("a theme needs a name"));
    if (strlen(name) >= THEME_NAME_SIZE)
        return error_set(error, _("that name is too long for a theme"));
    if (strpbrk(name, "];"))
        return error_set(error, _("the name of a theme cannot hold ] or ;"));
    const int namesake = settings_theme_find(settings, name);
    if (namesake >= 0 && namesake != index)
        return error_set(error, _("there is already a theme called \"%s\""), name);
    text_clean(theme->name, sizeof theme->name, name);
    return true;
}

bool settings_theme_create(Settings *settings, const char *name, const Theme *model, Error *error)
{
    if (settings->theme_count == OWN_THEMES_MAX)
        return error_set(error, _("there is only room for %d themes of your own"), OWN_THEMES_MAX);
    Theme theme = *model;
    if (!give_name(settings, settings_theme_count(settings), &theme, name, error))
        return false;
    settings->themes[settings->theme_count++] = theme;
    return true;
}

bool settings_theme_rename(Settings *settings, int index, const char *name, Error *error)
{
    Theme *theme = settings_theme_edit(settings, index);
    if (!theme)
        return error_set(error, _("a built-in theme cannot be changed"));
    const bool in_use = settings_theme_index(settings) == index;
    if (!give_name(settings, index, theme, name, error))
        return false;
    if (in_use)
        settings_theme_use(settings, index);
    return true;
}

bool settings_theme_delete(Settings *settings, int index)
{
    Theme *theme = settings_theme_edit(settings, index);
    if (!theme)
        return false;
    if (settings_theme_index(settings) == index)
        settings_theme_use(settings, (int)theme->palette);
    const int after = settings_theme_count(settings) - index - 1;
    memmove(theme, theme + 1, (size_t)after * sizeof *theme);
    settings->themes[--settings->theme_count] = (Theme){0};
    return true;
}
