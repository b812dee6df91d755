/* The running arcade: a stack of pages, and the loop that feeds the top one and draws it. */
#ifndef UI_APP_H
#define UI_APP_H

#include "audio/audio.h"
#include "games/game.h"
#include "store/config/config_file.h"
#include "store/store.h"
#include "term/terminal.h"
#include "ui/ghost.h"
#include "ui/input/control_context.h"
#include "ui/input/keys.h"
#include "ui/input_guard.h"
#include "ui/launch.h"
#include "ui/share.h"
#include "ui/widgets/notices.h"
#include "ui/widgets/widgets.h"

typedef struct App App;
typedef struct Page Page;

/* Why the player may not be seeing the game. */
typedef enum {
    BREAK_NONE,
    BREAK_FOCUS,
    BREAK_SUSPEND,
    BREAK_TOO_SMALL,
    BREAK_IDLE,
    BREAK_CLOCK, /* the process was held up */
    BREAK_LINK,
    BREAK_HIDDEN, /* tmux or screen shows something else */
    BREAK_UNSEEN, /* no key has come, and nothing else tells whether the player is there */
    BREAK_SAVED,  /* it is a saved game, just opened */
    BREAK_COUNT
} Break;

/* Any but `draw` may be NULL. */
typedef struct {
    void (*enter)(App *app, Page *page); /* it is on top, for the first time or again */
    void (*leave)(App *app, Page *page); /* it is about to be freed */
    void (*input)(App *app, Page *page, const TermEvent *event);
    void (*update)(App *app, Page *page);
    void (*draw)(App *app, Page *page);
    void (*interrupt)(App *app, Page *page, Break why); /* whether or not it is on top */
    bool overlay;                                       /* the page under it is drawn first */
} PageKind;

/* The first member of each page's own struct. What it asks for counts while it is on top. */
struct Page {
    const PageKind *kind;
    double wake; /* when to update it next; infinite while nothing moves */
    Music music;
    const Hum *hum;
    bool silent;
    bool only_shows; /* nobody plays, so it may be being recorded */
    bool tracks_mouse;
    bool typing;    /* text is being entered */
    bool owns_keys; /* it gets even the keys that quit and mute */
    bool steers;    /* it has no menu, so the keys of menus can be bound to those */
    int fps;        /* if not 0, fewer frames will do */
    bool surprises; /* the player has not asked for it, even if a key brought it up */
    bool unchanged; /* its last update left nothing new to draw */
    bool closed;
};

/*
 * Something with descriptors or deadlines of its own, which the loop serves whichever page is on
 * top. Its `collect` sets `dirty` if there is news to draw.
 */
typedef struct Listener Listener;
struct Listener {
    void (*prepare)(App *app, void *context, PollSet *set);       /* before each sleep */
    void (*collect)(App *app, void *context, const PollSet *set); /* and after it */
    void *context;
    Listener *next;
};

enum { MOST_PAGES = 16 };

struct App {
    ConfigFile *config;
    Settings *settings;
    const Store *store;
    Launch launch;      /* what the command line asks of every new game */
    const char *record; /* where it wants the replay, or NULL */
    int kiosk_idle;     /* seconds without input after which a kiosk closes */

    Terminal *terminal;
    const TermCaps *caps;
    Audio *audio;
    Detail detail; /* that the link has room for */
    bool moving;   /* another frame will follow the one being drawn at once */
    Canvas canvas;
    Sky sky;
    Notices notices;
    struct Company *company; /* the other players on this machine */
    char watchers[96];       /* a line that says who is watching, or empty */
    uint32_t games_opened;
    Share share;            /* of the last game finished, to print after quitting */
    bool recorded_finished; /* the recording holds such a game */
    Ghost ghost; /* the last replay chosen to race, kept since its file may be replaced */
    double now, last_input;
    uint32_t shown_tick; /* of the game being drawn, for the terminal to confirm */
    bool failed;         /* something that the command line asked for could not be done */

    Page **pages;
    int depth;
    Page *entered;
    InputGuard guard;
    Leftover leftover;
    Listener *listeners;
    Buttons buttons; /* the top page's */
    SoundMode sound_mode;
    AudioStatus sound_status;
    double next_frame;
    bool dirty, hung_up;
};

/* Takes over the terminal. The first six members are the caller's to set; zero the rest. */
bool app_open(App *app, Error *error);

/* Runs until the last page closes, and gives the terminal back. The notices remain. */
void app_run(App *app);

/* Puts a zeroed page of that size on top. Beyond MOST_PAGES it closes again, with a notice. */
void *app_push(App *app, const PageKind *kind, size_t size);

/* The page is freed once the event in hand has been dealt with. */
void page_close(Page *page);
void app_quit(App *app);

/* Closes the lowest page of that kind, if there is one, and all above it. */
void app_close_from(App *app, const PageKind *kind);

/* The listener must last until it is removed, which no listener's `collect` may do to another. */
void app_add_listener(App *app, Listener *listener);
void app_remove_listener(App *app, const Listener *listener);

/* Call after changing the settings: it saves them. */
void app_keep_settings(App *app);

enum { WATCHERS_KEY = 'v' };
void app_toggle_watchers(App *app);

void app_notify(App *app, const Error *error);

/* Shows and frees a list. */
void app_notify_all(App *app, Messages *messages);

/*
 * Writes the replay that --record asked for, if it did. An unfinished game never replaces a
 * finished one of this run, and one that was barely begun replaces nothing.
 */
void app_record(App *app, const Match *match, const Label *label, bool finished);

/* How a game would be steered here, for hints outside it. */
ControlContext app_controls(const App *app, const Game *game);

/* What the settings ask for and the link has room for. */
Decor app_decor(const App *app);

/* Hints in the middle of an area, which can be clicked. A page has one such line. */
void app_draw_buttons(App *app, Rect area, const Hint *hints, int count);

/* Stars and nebulae over the whole screen, as they stand at that time. */
void app_draw_sky(App *app, double seconds);

#endif
