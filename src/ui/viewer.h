/*
 * What the pages that only show a game have in common: seeking, speed, pausing, and the line of
 * progress under the field.
 */
#ifndef UI_VIEWER_H
#define UI_VIEWER_H

#include "ui/driver.h"

/* The first member of such a page. */
typedef struct {
    Page page;
    Stage stage;
    Driver driver;
    uint32_t length;
    int speed;
    bool paused;
    Rect bar;
} Viewer;

static inline uint32_t viewer_ticks(const Viewer *viewer)
{
    return match_core(viewer->stage.match)->ticks;
}

/* The stage takes over the match. The source's context is the viewer. */
void viewer_open(Viewer *viewer, App *app, Match *match, Source *source);

void viewer_set_paused(Viewer *viewer, const App *app, bool paused);

/* Plays on at the game's own speed. */
void viewer_play(Viewer *viewer, const App *app);

/* True if the event has moved the game, or changed how it runs. It may close the page. */
bool viewer_input(Viewer *viewer, App *app, const TermEvent *event);

/* `state`, if not NULL, stands where the speed would. The caption writer is given the viewer. */
void viewer_draw(Viewer *viewer, App *app, const char *state, CaptionWriter *write);

#endif
