/* Each of these puts a page on top. */
#ifndef UI_PAGES_PAGES_H
#define UI_PAGES_PAGES_H

#include "sim/match.h"
#include "ui/app.h"
#include "ui/widgets/menu.h"

void title_open(App *app, const Game *selected);

void game_page_open(App *app, const Game *game);
void game_page_open_for_two(App *app, const Game *game); /* with its first such item selected */
void how_to_play_open(App *app, const Game *game);

/* What those two show: the game's logo, point values and keys, over a menu. */
void how_to_play_draw(App *app, const Game *game, Menu *menu, int beat);

void daily_open(App *app, const Game *selected);
void help_open(App *app);
void guide_open(App *app);
void scores_open(App *app, const Game *game);
void saves_open(App *app, const Game *game);
void replays_open(App *app);
void settings_open(App *app);
void keys_open(App *app);
void themes_open(App *app);
void theme_editor_open(App *app, int theme);

/* A theme's name as the screen shows it. */
const char *theme_title(const Settings *settings, int index);

/* The autopilot plays game after game. As the title's attraction it ends soon, or at any key. */
void demo_open(App *app, const Game *game, bool attraction);

/* Takes over the replay's tape. */
void replay_page_open(App *app, Replay *replay, const char *path);
void replay_page_open_entry(App *app, const Entry *entry);

/* Asks for a line of text, until `accept` takes it or the player gives up. */
typedef bool PromptAccept(App *app, int subject, const char *text, Error *error);
void prompt_open(App *app, const char *title, const char *offer, PromptAccept *accept, int subject);

#endif
