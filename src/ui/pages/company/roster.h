/* A page's list of who is there. It is kept fresh only while that page is on top. */
#ifndef UI_PAGES_COMPANY_ROSTER_H
#define UI_PAGES_COMPANY_ROSTER_H

#include "net/survey.h"
#include "ui/app.h"

typedef struct {
    Listener listener;
    const Page *page;
    Survey survey;
    Presence *at; /* as survey_list has them */
    int count;
} Roster;

void roster_open(Roster *roster, App *app, const Page *page, bool only_tables);
void roster_close(Roster *roster, App *app);

/* "ann is waiting for a partner: Astro Defender". */
Error roster_invitation(const Presence *table);

#endif
