#include "net/station.h"

#include <stdlib.h>
#include <unistd.h>

/* Three ticks go in each write: a third of the cost, for a delay that nobody notices. */
#define BATCH_SECONDS 0.04
#define TICK_SECONDS 0.025 /* the game wakes within this long anyway */
/* The rests after taking callers, and after a piece of history, bound what a flood can cost. */
#define DOOR_REST_SECONDS 0.01
#define HISTORY_REST_SECONDS 0.001
#define DECLINE_SECONDS 60.0

enum { CALLERS_AT_ONCE = 16, MOST_DECLINED = 16 };

/* An asker is kept until their card is out of date, so they need never wake a game that rests. */
typedef enum { ROLE_CALLER, ROLE_ASKER, ROLE_WATCHER } Role;

typedef struct {
    Channel *channel;
    Role role;
    Feed feed;
    Card card; /* that an asker was given */
} Peer;

struct Station {
    bool kiosk;
    Address address;
    int listener;
    Programme programme; /* of which the match must not be used after the sleep */
    Card playing;
    Peer peers[STATION_MOST_PEERS];
    int count;
    bool watchers_changed;
    Channel *guest;
    double next_batch, next_history, next_callers;
    int turn; /* the peer that last had history */
    struct {
        Person person;
        double until;
    } declined[MOST_DECLINED];
    unsigned declined_count;
};

Station *station_open(bool kiosk)
{
    Station *station = xcalloc(1, sizeof *station);
    station->kiosk = kiosk;
    station->address = (Address){geteuid(), .sign = SIGN_COUNT};
    station->listener = -1;
    return station;
}

static Channel *detach(Station *station, int index)
{
    Peer *peer = &station->peers[index];
    Channel *channel = peer->channel;
    station->watchers_changed |= peer->role == ROLE_WATCHER;
    memmove(peer, peer + 1, (size_t)(--station->count - index) * sizeof *peer);
    return channel;
}

static void drop(Station *station, int index, Bye bye)
{
    channel_close(detach(station, index), bye);
}

void station_close(Station *station)
{
    if (station->listener >= 0)
        close(station->listener);
    while (station->count > 0)
        drop(station, station->count - 1, BYE_LEFT);
    channel_close(station->guest, BYE_LEFT);
    free(station);
}

bool station_listens(const Station *station)
{
    return station->listener >= 0;
}

static bool may_watch(const Station *station, uid_t user)
{
    return station->programme.open || user == station->address.user;
}

static bool may_join(const Station *station, uid_t user)
{
    const Offer *table = &station->programme.table;
    return table->rules && (!table->reserved || table->user == user);
}

static Card card_for(const Station *station, uid_t user)
{
    const Offer *table = &station->programme.table;
    if (may_join(station, user))
        return (Card){ACTIVITY_WAITING, table->rules, table->mode, .wave = 1};
    return may_watch(station, user) ? station->playing : (Card){0};
}

static Card card_of(const Show *show)
{
    if (!show->match)
        return (Card){0};
    const Core *core = match_core(show->match);
    return (Card){show->activity, show->match->rules, show->mode,
                  core->ticks,    core->score,        core->wave};
}

static void hang_sign(Station *station)
{
    const Programme *programme = &station->programme;
    const Sign sign = programme->table.rules ? SIGN_TABLE : programme->open ? SIGN_OPEN : SIGN_OWN;
    if (sign == station->address.sign)
        return;
    if (station->listener >= 0)
        close(station->listener);
    station->address.sign = sign;
    station->listener = address_listen(&station->address);
}

static void drop_outdated(Station *station)
{
    for (int i = station->count - 1; i >= 0; i--) {
        const Peer *peer = &station->peers[i];
        const uid_t user = peer->channel->peer.user;
        const Card card = card_for(station, user);
        if (peer->role == ROLE_ASKER && !card_equal(&peer->card, &card))
            drop(station, i, BYE_LEFT);
        else if (peer->role == ROLE_WATCHER && !may_watch(station, user))
            drop(station, i, BYE_PRIVATE);
    }
}

/* Those who are far behind take turns, with one piece between two sleeps. */
static void feed_watchers(Station *station, PollSet *set)
{
    const Show *show = &station->programme.show;
    const double now = clock_seconds();
    const bool batch_due = now >= station->next_batch;
    const int first = station->turn + 1;
    for (int i = 0; i < station->count; i++) {
        const int index = (first + i) % station->count;
        Peer *peer = &station->peers[index];
        const Owing owing =
            peer->role == ROLE_WATCHER ? feed_owing(&peer->feed, show) : OWES_NOTHING;
        if (owing == OWES_NOTHING || peer->channel->size > 0)
            continue;
        if (owing == OWES_HISTORY) {
            if (now >= station->next_history) {
                feed_send(&peer->feed, show, peer->channel);
                station->turn = index;
                station->next_history = clock_seconds() + HISTORY_REST_SECONDS;
            }
            poll_set_until(set, station->next_history);
        } else if (owing == OWES_NEWS || batch_due) {
            feed_send(&peer->feed, show, peer->channel);
            station->next_batch = now + BATCH_SECONDS;
        } else {
            poll_set_until(set, station->next_batch + TICK_SECONDS);
        }
    }
}

void station_prepare(Station *station, const Programme *programme, PollSet *set)
{
    station->programme = *programme;
    station->playing = card_of(&programme->show);
    hang_sign(station);
    drop_outdated(station);
    feed_watchers(station, set);
    for (int i = 0; i < station->count; i++)
        channel_prepare(station->peers[i].channel, set);
    if (clock_seconds() >= station->next_callers)
        poll_set_add(set, station->listener, POLLIN);
    else
        poll_set_until(set, station->next_callers);
    if (station->watchers_changed)
        poll_set_until(set, 0);
}

static int count_of(const Station *station, uid_t user)
{
    int count = 0;
    for (int i = 0; i < station->count; i++)
        count += station->peers[i].channel->peer.user == user;
    return count;
}

/* The oldest who is not watching gives way: one of the user's own, if they have had their share. */
static bool make_room(Station *station, uid_t user)
{
    const bool had_share =
        user != station->address.user && count_of(station, user) >= STATION_MOST_PER_USER;
    if (!had_share && station->count < STATION_MOST_PEERS)
        return true;
    for (int i = 0; i < station->count; i++) {
        const Peer *peer = &station->peers[i];
        if (peer->role != ROLE_WATCHER && (!had_share || peer->channel->peer.user == user)) {
            drop(station, i, BYE_FULL);
            return true;
        }
    }
    return false;
}

static void take_callers(Station *station, double now)
{
    for (int i = 0; i < CALLERS_AT_ONCE; i++) {
        Channel *channel = channel_open(address_accept(station->listener), station->kiosk);
        if (!channel)
            break;
        const uid_t user = channel->peer.user;
        if (!may_watch(station, user) && !may_join(station, user))
            channel_close(channel, BYE_PRIVATE);
        else if (!make_room(station, user))
            channel_close(channel, BYE_FULL);
        else
            station->peers[station->count++] = (Peer){channel};
    }
    station->next_callers = now + DOOR_REST_SECONDS;
}

static bool is_declined(const Station *station, const Person *person)
{
    for (int i = 0; i < MOST_DECLINED; i++)
        if (station->declined[i].until > clock_seconds() &&
            person_is(&station->declined[i].person, person))
            return true;
    return false;
}

static void let_in(Station *station, int index)
{
    const Person *person = &station->peers[index].channel->peer;
    if (is_declined(station, person))
        drop(station, index, BYE_DECLINED);
    else if (!may_join(station, person->user) || station->guest)
        drop(station, index, BYE_TAKEN);
    else
        station->guest = detach(station, index);
}

/* A peer makes one request, and says no more. */
static void hear(Station *station, int index)
{
    Peer *peer = &station->peers[index];
    Channel *channel = peer->channel;
    while (channel_next(channel)) {
        const bool is_new = peer->role == ROLE_CALLER;
        if (is_new && reader_takes(&channel->reader, "join")) {
            let_in(station, index);
            return;
        }
        if (is_new && reader_takes(&channel->reader, "ask")) {
            peer->role = ROLE_ASKER;
            peer->card = card_for(station, channel->peer.user);
            card_send(channel, &peer->card);
        } else if (is_new && reader_takes(&channel->reader, "watch")) {
            if (!may_watch(station, channel->peer.user)) {
                drop(station, index, BYE_PRIVATE);
                return;
            }
            peer->role = ROLE_WATCHER;
            station->watchers_changed = true;
        } else {
            channel_unexpected(channel);
        }
    }
    if (channel->ended || channel->reader.bytes > REPLAY_MAX_LINE)
        drop(station, index, BYE_LEFT);
}

bool station_collect(Station *station, const PollSet *set)
{
    for (int i = station->count - 1; i >= 0; i--) {
        channel_collect(station->peers[i].channel, set);
        hear(station, i);
    }
    if (poll_set_result(set, station->listener))
        take_callers(station, set->ended);
    const bool changed = station->watchers_changed;
    station->watchers_changed = false;
    return changed;
}

const Person *station_watcher(const Station *station, int index)
{
    for (int i = 0; i < station->count; i++)
        if (station->peers[i].role == ROLE_WATCHER && index-- == 0)
            return &station->peers[i].channel->peer;
    return NULL;
}

Channel *station_take_guest(Station *station)
{
    Channel *guest = station->guest;
    station->guest = NULL;
    return guest;
}

void station_decline(Station *station, const Person *person)
{
    const unsigned slot = station->declined_count++ % MOST_DECLINED;
    station->declined[slot].person = *person;
    station->declined[slot].until = clock_seconds() + DECLINE_SECONDS;
}
