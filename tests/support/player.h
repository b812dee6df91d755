/*
 * A player at the real program. On a loaded machine a game pauses itself now and then, so whatever
 * here waits during play also resumes.
 */
#ifndef SUPPORT_PLAYER_H
#define SUPPORT_PLAYER_H

#include "support/expect.h"

#define ARCADE(...) LIST(GAME, __VA_ARGS__)
#define CONFIG ".config/astro-defender/config.ini"

/* Texts that tell which page is up. */
#define ON_TITLE "? how to play"
#define ON_GAME_PAGE "▸ Play"
#define IN_GAME "sound off"
#define IN_PAUSE "End this game"
#define IN_RESULTS "Play again"

/* Writes the player's settings: no sound, nothing for the board, no first countdown; then `lines`.
 */
void configure(const char *lines);

/* pty_start, with those settings if there are none yet. */
Pty *start(const char *const argv[], PtyOptions options);

/* The same, and waits for a text. */
Pty *start_at(const char *const argv[], const char *text);

/* The same, and presses Enter on the first page. */
Pty *start_game(const char *const argv[], PtyOptions options);

/* Presses Enter where the screen offers it, and waits for the game. */
void enter_game(Pty *pty);

/* Ctrl-C must end it cleanly. Frees the Pty. */
void quit(Pty *pty);

/* Moves to a menu's item with the Down key; and presses Enter. */
void move_to(Pty *pty, const char *label);
void choose(Pty *pty, const char *label);

/* From the pause menu. */
void end_game(Pty *pty);

/* Takes as long as a person does to notice a page: sooner input counts as meant for the last. */
void look(Pty *pty);

typedef struct {
    int column, row;
} TextPlace;

/* Row -1 if it is not shown. Letter case counts. */
TextPlace place_of(Pty *pty, const char *text);

/* Clicks the start of a text. */
void click(Pty *pty, const char *text);

/* Waits for a line that has both texts. */
void expect_line(Pty *pty, const char *first, const char *second);

void play_for(Pty *pty, double seconds);
void play_until_text(Pty *pty, const char *text);
void play_until_scoring(Pty *pty);

/* Until the newest save is of a game that is no longer barely begun. */
void play_until_under_way(Pty *pty);

/* Repeats `keys` until the newest save has a tick with all those buttons. */
void play_until_saved(Pty *pty, const char *keys, unsigned buttons);

/* Sends `keys` to the running game, which must then pause and show `reason`. */
void pause_by(Pty *pty, const char *keys, const char *reason);
void pause_game(Pty *pty);
void resume(Pty *pty);

/* The number after SCORE; -1 if there is none. */
long shown_score(Pty *pty);

/* Waits for a whole second in which the program neither writes nor wakes. */
void expect_sleep(Pty *pty);

#endif
