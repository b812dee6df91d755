#include "net/survey.h"

#include "base/i18n.h"
#include "base/text.h"

#include <stdlib.h>
#include <unistd.h>

#define SCAN_SECONDS 1.0
#define TABLE_SCAN_SECONDS 2.0 /* every title screen on the machine does this */
#define PATIENCE_SECONDS 1.0

void survey_free(Survey *survey)
{
    for (int i = 0; i < survey->count; i++)
        channel_close(survey->at[i].channel, BYE_LEFT);
    free(survey->at);
    *survey = (Survey){survey->kiosk, survey->only_tables, survey->rest};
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
    for (Presence *known = survey->at; known && known < survey->at + survey->count; known++) {
        if (known->address.user != address->user)
            continue;
        of_user++;
        if (known->address.id == address->id) {
            known->present = true;
            if (!known->channel && !known->foreign)
                known->channel = channel_call(&known->address, survey->kiosk, "ask");
            return;
        }
    }
    if (of_user >= SURVEY_MOST_PER_USER || survey->count >= SURVEY_MOST)
        return;
    Channel *channel = channel_call(address, survey->kiosk, "ask");
    if (channel) {
        survey->at = xrealloc(survey->at, (size_t)survey->count + 1, sizeof *survey->at);
        survey->at[survey->count++] = (Presence){*address, .present = true, .channel = channel};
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
            channel_close(survey->at[i].channel, BYE_LEFT);
    const double usual = survey->only_tables ? TABLE_SCAN_SECONDS : SCAN_SECONDS;
    survey->next_scan = clock_seconds() + (survey->rest > 0 ? survey->rest : usual);
    return survey->count < before;
}

void survey_prepare(Survey *survey, PollSet *set)
{
    for (int i = 0; i < survey->count; i++)
        if (survey->at[i].channel)
            channel_prepare(survey->at[i].channel, set);
    poll_set_until(set, survey->next_scan);
}

/* A station sends one card, so there is no need to listen to much more. */
static bool hear(Presence *presence)
{
    Channel *channel = presence->channel;
    const Presence before = *presence;
    while (channel_next(channel)) {
        card_read(channel, &presence->card);
        presence->answered = true;
    }
    presence->who = channel->greeted || channel->ended ? channel->peer : presence->who;
    if (channel->ended || channel->reader.bytes > REPLAY_MAX_LINE) {
        presence->answered = true;
        presence->foreign = channel->bye == BYE_RELEASE;
        channel_close(channel, BYE_LEFT);
        presence->channel = NULL;
    }
    return !card_equal(&before.card, &presence->card);
}

bool survey_collect(Survey *survey, const PollSet *set)
{
    bool changed = false;
    for (int i = 0; i < survey->count; i++)
        if (survey->at[i].channel) {
            channel_collect(survey->at[i].channel, set);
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
    const Presence *a = first, *b = second;
    const int tables =
        (b->card.activity == ACTIVITY_WAITING) - (a->card.activity == ACTIVITY_WAITING);
    const int names = strcmp(a->who.name, b->who.name);
    return tables ? tables : names ? names : (int)(a->who.process - b->who.process);
}

static bool is_listed(const Survey *survey, const Presence *presence)
{
    return presence->card.activity != ACTIVITY_AWAY && presence->who.process != getpid() &&
           (!survey->kiosk || presence->who.guest) &&
           (!survey->only_tables || presence->card.activity == ACTIVITY_WAITING);
}

Presence *survey_list(const Survey *survey, int *count)
{
    Presence *list = xcalloc((size_t)survey->count + 1, sizeof *list);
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
static int appeal(const Presence *presence)
{
    const Activity activity = presence->card.activity;
    return activity == ACTIVITY_PLAYING ? 3 : activity == ACTIVITY_WAITING ? 1 : 2;
}

bool survey_find(bool kiosk, const char *name, bool table, Presence *found, Error *error)
{
    Survey survey = {kiosk, table};
    survey_wait(&survey);
    int best = 0;
    bool foreign = false;
    for (int i = 0; i < survey.count; i++) {
        const Presence *presence = &survey.at[i];
        if (!is_called(&presence->who, name))
            continue;
        foreign |= presence->foreign;
        if (is_listed(&survey, presence) && appeal(presence) > best) {
            best = appeal(presence);
            *found = *presence;
            found->channel = NULL;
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
