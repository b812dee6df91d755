/* A guest's visit to a public arcade: a seat among so many, for so long. */
#ifndef CLI_KIOSK_H
#define CLI_KIOSK_H

#include "ui/app.h"

/* Linux allows no more pseudo-terminals than this unless it is told to. */
enum { KIOSK_MOST_SEATS = 4096 };

/*
 * Takes one of `seats` in the store's folder, until the process ends in any way. With 0 there is no
 * limit. False if all are taken, or cannot be counted.
 */
bool kiosk_take_seat(const Store *store, int seats, Error *error);

typedef enum { VISIT_YOUNG, VISIT_WARNED, VISIT_SIGNING } VisitStage;

typedef struct {
    Listener listener;
    VisitStage stage;
    double ends;
    int warning;        /* its place among the notices */
    uint32_t last_game; /* the serial of the one that was open when time was up */
} Visit;

/*
 * Closes the arcade after so many minutes, with a warning first, and a moment afterwards to sign
 * the score. With 0 there is no limit. The visit must last as long as app_run.
 */
void kiosk_limit_visit(Visit *visit, App *app, double minutes);

#endif
