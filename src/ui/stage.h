/* A match as it is seen and heard, whoever plays it: the player, the autopilot or a replay. */
#ifndef UI_STAGE_H
#define UI_STAGE_H

#include "gfx/font.h"
#include "sim/match.h"
#include "ui/app.h"
#include "ui/chase.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/legend.h"

typedef struct {
    const Game *game;
    Match *match;
    Entries scores;
    Chase chase;        /* the stage frees its rivals */
    int player;         /* whose screen it is, in a game for two */
    const Ghost *ghost; /* or NULL; call stage_jumped() after setting it, or the rivals */
    Fx fx;
    Sky sky;
    double rolling_score; /* rolls up to the real one */
    Layout layout;        /* as last drawn */
    Buttons buttons;      /* the readings that can be clicked, as last drawn */
    Canvas surround;      /* the text round the field, as last drawn */
    int surround_age;     /* in ticks */
} Stage;

/* The stage takes over the match. */
void stage_open(Stage *stage, App *app, Match *match);
void stage_close(Stage *stage);

/* Moves the effects on by a tick, and starts those of the match's events, which it uses up. */
void stage_perform(Stage *stage, App *app, bool aloud);

/* The match has been moved to another tick. */
void stage_jumped(Stage *stage);

const Hum *stage_hum(const Stage *stage);

/* What is said beside the field. */
typedef struct {
    const char *status; /* or NULL */
    Hints hints;
    const char *watchers;   /* NULL or empty if there are none */
    const int64_t *to_beat; /* an opponent's final score, or NULL */
} Caption;

typedef Caption CaptionWriter(const App *app, const void *page);

/* `area` is as wide as the canvas. The caption is asked for only when the readings are redrawn. */
void stage_draw(Stage *stage, App *app, Rect area, CaptionWriter *write, const void *page);

/* GAME OVER, or YOU WIN, across the field. */
void stage_draw_ending(const Stage *stage);
void stage_draw_ending_over(const Stage *stage, const char *line);

/* Dims the field and opens a dialog on it, under a headline if there is room. */
Rect stage_dialog(const Stage *stage, Canvas *canvas, int w, int h, Hue hue, Heading title);

/* Why a game will not be ranked, translated; NULL if it will. */
const char *ranking_note(Ranking ranking);

#endif
