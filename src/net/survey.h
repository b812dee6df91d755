/* Who is playing on this machine, of those who allow it to be known. It keeps itself up to date. */
#ifndef NET_SURVEY_H
#define NET_SURVEY_H

#include "net/card.h"

enum { SURVEY_MOST = 600, SURVEY_MOST_PER_USER = 250 };

typedef struct {
    Address address;
    Person who;
    Card card;
    bool foreign; /* it is of a release that this one cannot talk to */
    bool answered, present;
    Channel *channel; /* open until the card is out of date */
} Presence;

/* Set the first three, and zero the rest. */
typedef struct {
    bool kiosk; /* its guests learn only of each other */
    bool only_tables;
    double rest; /* seconds between scans; 0 for the usual */
    Presence *at;
    int count;
    double next_scan;
} Survey;

void survey_free(Survey *survey);

/* Call both around every sleep. survey_collect is true if anything has changed. */
void survey_prepare(Survey *survey, PollSet *set);
bool survey_collect(Survey *survey, const PollSet *set);

/* Sleeps until all have answered, or for as long as a game that is running could take. */
void survey_wait(Survey *survey);

/* Those in a game or at a table: tables first, and then by name. The list is the caller's. */
Presence *survey_list(const Survey *survey, int *count);

/* Finds the game to watch, or the table to join, of "LOGIN" or "LOGIN:PROCESS". */
bool survey_find(bool kiosk, const char *name, bool table, Presence *found, Error *error);

#endif
