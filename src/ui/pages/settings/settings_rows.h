/* What the settings page lists: its groups, their rows, and what each row is for. */
#ifndef UI_PAGES_SETTINGS_SETTINGS_ROWS_H
#define UI_PAGES_SETTINGS_SETTINGS_ROWS_H

#include "ui/app.h"

/* A heading if it has neither a setting nor a page. Texts are marked with N_(). */
typedef struct {
    const char *setting; /* its name */
    const char *about;   /* at most two lines of 44 columns */
    const char *label;   /* if it is not a setting */
    void (*open)(App *app);
} SettingsRow;

extern const SettingsRow SETTINGS_ROWS[];
extern const int SETTINGS_ROW_COUNT;

/* Translated. For the steering it describes the choice in force, on this terminal. */
const char *settings_row_about(const App *app, const SettingsRow *row);

#endif
