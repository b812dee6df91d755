#include "net/survey.h"

#include "base/i18n.h"
#include "base/text.h"

#include <stdlib.h>
#include <unistd.h>

#define SCAN_SECONDS 1.0
#define PATIENCE_SECONDS 1.0

void survey_free(Survey *survey)
{
    for (int i = 0; i < survey->count; i++)
        wire_close(survey->at[i].wire, BYE_LEFT);
    free(survey->at);
    *survey = (Survey){survey->kiosk, survey->only_tables};
}

static bool is_of_interest(const Survey *survey, const Address *address)
{
    const bool own = address->user == geteuid();
    if (survey->kiosk && !own)
        return false;
    return address->sign == SIGN_TABLE ||
           (!survey->only_tables && (address->sign == SIGN_OPEN || (own && !survey->kiosk)));
}

static void visit(const Address *address, void *context)
{
    Survey *survey = context;
    if (!is_of_interest(survey, address))
        return;
    int of_user = 0;
    for (Sighting *known = survey->at; known && known < survey->at + survey->count; known++) {
        if (known->address.user != address->user)
            continue;
        of_user++;
        if (known->address.id == address->id) {
            known->present = true;
            if (!known->wire && !known->foreign)
                known->wire = wire_call(&known->address, survey->kiosk, "ask");
            return;
        }
    }
    if (of_user >= SURVEY_MOST_PER_USER || survey->count >= SURVEY_MOST)
        return;
    Wire *wire = wire_call(address, survey->kiosk, "ask");
    if (wire) {
        survey->at = xrealloc(survey->at, (size_t)survey->count + 1, sizeof *survey->at);
        survey->at[survey->count++] = (Sighting){*address, .present = true, .wire = wire};
    }
}

/* True if any has gone. */
static bool scan(Survey *survey)
{
    for (int i = 0; i < survey->count; i++)
        survey->at[i].present = false;
    address_each(visit, survey);
    const int before = survey->count;
    survey->count = 0;
    for (int i = 0; i < before; i++)
        if (survey->at[i].present)
            survey->at[survey->count++] = survey->at[i];
        else
            wire_close(survey->at[i].wire, BYE_LEFT);
    survey->next_scan = clock_seconds() + SCAN_SECONDS;
    return survey->count < before;
}

void survey_prepare(Survey *survey, PollSet *set)
{
    for (int i = 0; i < survey->count; i++)
        if (survey->at[i].wire)
            wire_prepare(survey->at[i].wire, set);
    poll_set_until(set, survey->next_scan);
}

/* A station sends one card, so there is no need to listen to much more. */
static bool hear(Sighting *sighting)
{
    Wire *wire = sighting->wire;
    const Sighting before = *sighting;
    while (wire_next(wire)) {
        card_read(wire, &sighting->card);
        sighting->answered = true;
    }
    sighting->who = wire->greeted || wire->ended ? wire->peer : sighting->who;
    if (wire->ended || wire->reader.bytes > REPLAY_MAX_LINE) {
        sighting->answered = true;
        sighting->foreign = wire->bye == BYE_RELEASE;
        wire_close(wire, BYE_LEFT);
        sighting->wire = NULL;
    }
    return !card_equal(&before.card, &sighting->card);
}

bool survey_collect(Survey *survey, const PollSet *set)
{
    bool changed = false;
    for (int i = 0; i < survey->count; i++)
        if (survey->at[i].wire) {
            wire_collect(survey->at[i].wire, set);
            changed |= hear(&survey->at[i]);
        }
    return (set->ended >= survey->next_scan && scan(survey)) || changed;
}

static bool all_answered(const Survey *survey)
{
    for (int i = 0; i < survey->count; i++)
        if (!survey->at[i].answered)
            return false;
    return true;
}

void survey_wait(Survey *survey)
{
    PollSet set = {0};
    const double until = clock_seconds() + PATIENCE_SECONDS;
    for (scan(survey); !all_answered(survey) && clock_seconds() < until;) {
        poll_set_clear(&set);
        poll_set_until(&set, until);
        survey_prepare(survey, &set);
        poll_set_sleep(&set);
        survey_collect(survey, &set);
    }
    poll_set_free(&set);
}

static int in_order(const void *first, const void *second)
{
    const Sighting *a = first, *b = second;
    const int tables =
        (b->card.activity == ACTIVITY_WAITING) - (a->card.activity == ACTIVITY_WAITING);
    const int names = strcmp(a->who.name, b->who.name);
    return tables ? tables : names ? names : (int)(a->who.process - b->who.process);
}

static bool is_listed(const Survey *survey, const Sighting *sighting)
{
    return sighting->card.activity != ACTIVITY_AWAY && sighting->who.process != getpid() &&
           (!survey->kiosk || sighting->who.guest) &&
           (!survey->only_tables || sighting->card.activity == ACTIVITY_WAITING);
}

Sighting *survey_list(const Survey *survey, int *count)
{
    Sighting *list = xcalloc((size_t)survey->count + 1, sizeof *list);
    *count = 0;
    for (int i = 0; i < survey->count; i++)
        if (is_listed(survey, &survey->at[i]))
            list[(*count)++] = survey->at[i];
    qsort(list, (size_t)*count, sizeof *list, in_order);
    return list;
}

static bool is_called(const Person *person, const char *name)
{
    const size_t length = strcspn(person->name, ":");
    char full[NAME_SIZE + 24];
    text_format(full, sizeof full, "%.*s:%ld", (int)length, person->name, (long)person->process);
    return strcmp(full, name) == 0 || (strlen(name) == length && strncmp(full, name, length) == 0);
}

/* Of a user's several games, one that is moving is the one to see. */
static int appeal(const Sighting *sighting)
{
    const Activity activity = sighting->card.activity;
    return activity == ACTIVITY_PLAYING ? 3 : activity == ACTIVITY_WAITING ? 1 : 2;
}

bool survey_find(bool kiosk, const char *name, bool table, Sighting *found, Error *error)
{
    Survey survey = {kiosk, table};
    survey_wait(&survey);
    int best = 0;
    bool foreign = false;
    for (int i = 0; i < survey.count; i++) {
        const Sighting *sighting = &survey.at[i];
        if (!is_called(&sighting->who, name))
            continue;
        foreign |= sighting->foreign;
        if (is_listed(&survey, sighting) && appeal(sighting) > best) {
            best = appeal(sighting);
            *found = *sighting;
            found->wire = NULL;
        }
    }
    survey_free(&survey);
    return best > 0 ||
           error_set(error,
                     foreign ? _("%s runs another release, which does not work with this one.")
                     : table ? _("%s is not waiting for a partner (see --who)")
                             : _("%s is not playing, or does not allow watchers (see --who)"),
                     name);
}
