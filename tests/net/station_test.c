/* A station and its peers, all in this process. */
#include "games/rulebook.h"
#include "net/follower.h"
#include "net/station.h"
#include "net/survey.h"
#include "support/test.h"

#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define PATIENCE 30.0

enum { STRANGER = 1, ANOTHER = 2 };

static Station *station;
static Programme programme;
static Match *game;
static Address address;

typedef struct {
    Channel *channel;
    Follower follower;
    Match *match;
    int backs;
} Watcher;

static void serve(double seconds)
{
    PollSet set = {0};
    poll_set_clear(&set);
    poll_set_until(&set, clock_seconds() + seconds);
    station_prepare(station, &programme, &set);
    poll_set_sleep(&set);
    station_collect(station, &set);
    poll_set_free(&set);
}

static void note_address(const Address *found, void *count)
{
    address = *found;
    ++*(int *)count;
}

static int count_addresses(void)
{
    int count = 0;
    address_each(note_address, &count);
    return count;
}

static void new_game(uint64_t seed)
{
    static const Label LABEL = {.name = "typed name"};
    const Setup setup = rules_setup(rulebook_at(0), seed);
    match_free(game);
    game = match_new(rulebook_at(0), &setup, (Tape){0});
    programme.show = (Show){game, &LABEL, programme.show.serial + 1, ACTIVITY_PLAYING};
}

static bool open_station(bool open)
{
    station = station_open(false);
    programme.open = open;
    new_game(1);
    serve(0);
    if (!station_listens(station)) {
        test_skip("games cannot find each other on this system");
        return false;
    }
    ck_assert_int_eq(count_addresses(), 1);
    return true;
}

static void close_station(void)
{
    station_close(station);
    match_free(game);
}

static void play(int ticks)
{
    static Rng rng;
    while (ticks-- > 0)
        match_play(game, (Input){BUTTON_FIRE, true, (int16_t)rng_below(&rng, 480), 500});
}

/* The kernel notes who connects by the effective id. */
static Channel *call_as(uid_t user, const char *request)
{
    const uid_t own = geteuid();
    ck_assert(seteuid(user) == 0);
    Channel *channel = channel_call(&address, false, request);
    ck_assert(seteuid(own) == 0 && channel);
    return channel;
}

static bool is_root(void)
{
    if (geteuid() != 0)
        test_skip("only root can be several users");
    return geteuid() == 0;
}

static void listen_on(Channel *channel)
{
    PollSet set = {0};
    channel_prepare(channel, &set);
    poll_set_sleep(&set);
    channel_collect(channel, &set);
    poll_set_free(&set);
}

static void catch_up(Watcher *watcher)
{
    const double until = clock_seconds() + PATIENCE;
    do {
        ck_assert(clock_seconds() < until && !watcher->channel->ended);
        serve(0.001);
        for (listen_on(watcher->channel); channel_next(watcher->channel);) {
            const Followed followed = follower_take(&watcher->follower, watcher->channel);
            watcher->backs += followed == FOLLOW_BACK;
            if (followed == FOLLOW_GAME) {
                match_free(watcher->match);
                watcher->match = watcher->follower.match;
            }
        }
        ck_assert(!watcher->follower.match || follower_advance(&watcher->follower, TAPE_MAX_TICKS));
    } while (!watcher->follower.current || watcher->follower.activity != programme.show.activity ||
             match_hash(watcher->match) != match_hash(game));
}

static void stop_watching(Watcher *watcher)
{
    channel_close(watcher->channel, BYE_LEFT);
    match_free(watcher->match);
}

/* Returns how many lines came before the end. */
static int await_end(Channel *channel)
{
    int lines = 0;
    for (const double until = clock_seconds() + PATIENCE; !channel->ended; serve(0.001)) {
        ck_assert(clock_seconds() < until);
        for (listen_on(channel); channel_next(channel);)
            lines++;
    }
    return lines;
}

TEST(a_watcher_gets_the_game_so_far_its_rewinds_and_the_next_but_no_typed_name)
{
    if (!open_station(false))
        return;
    play(900);
    Watcher watcher = {call_as(geteuid(), "watch")};
    catch_up(&watcher);
    ck_assert_str_eq(watcher.follower.replay.label.name, "");
    match_cut_at(game, 700);
    serve(0);
    play(300);
    programme.show.activity = ACTIVITY_STALLED;
    catch_up(&watcher);
    ck_assert_int_eq(watcher.backs, 1);
    new_game(2);
    catch_up(&watcher);
    stop_watching(&watcher);
    close_station();
    ck_assert_int_eq(count_addresses(), 0);
}

TEST(a_stopped_watcher_holds_up_nobody_and_catches_up_afterwards)
{
    if (!open_station(false))
        return;
    Watcher stopped = {call_as(geteuid(), "watch")}, lively = {call_as(geteuid(), "watch")};
    catch_up(&stopped);
    for (uint64_t seed = 2; seed < 60; seed++) { /* more than its socket holds */
        new_game(seed);
        play(600);
        catch_up(&lively);
    }
    ck_assert(station_watcher(station, 1));
    catch_up(&stopped);
    stop_watching(&stopped);
    stop_watching(&lively);
    close_station();
}

TEST(a_watcher_notices_a_state_that_differs)
{
    if (!open_station(false))
        return;
    play(100);
    ((Core *)game->state)->rng.state++;
    Watcher watcher = {call_as(geteuid(), "watch")};
    while (!watcher.follower.current) {
        serve(0.001);
        for (listen_on(watcher.channel); channel_next(watcher.channel);)
            follower_take(&watcher.follower, watcher.channel);
    }
    watcher.match = watcher.follower.match;
    ck_assert(!follower_advance(&watcher.follower, TAPE_MAX_TICKS));
    stop_watching(&watcher);
    close_station();
}

TEST(a_stranger_learns_nothing_of_a_private_game_even_at_its_table)
{
    if (!is_root() || !open_station(false))
        return;
    for (int round = 0; round < 3; round++) {
        Channel *channel = call_as(STRANGER, round == 0 ? "ask" : "watch");
        ck_assert(await_end(channel) == 0 && channel->bye == BYE_PRIVATE);
        channel_close(channel, BYE_LEFT);
        programme.table.rules = round == 1 ? game->rules : NULL;
        serve(0);
        count_addresses();
    }
    close_station();
}

TEST(one_user_cannot_take_up_every_place)
{
    if (!is_root() || !open_station(true))
        return;
    Channel *crowd[STATION_MOST_PEERS];
    for (int i = 0; i < COUNT(crowd); i++)
        crowd[i] = call_as(STRANGER, "watch");
    Watcher other = {call_as(ANOTHER, "watch")};
    catch_up(&other);
    ck_assert(station_watcher(station, STATION_MOST_PER_USER));
    ck_assert(!station_watcher(station, STATION_MOST_PER_USER + 1));
    ck_assert(await_end(crowd[COUNT(crowd) - 1]) == 0 && crowd[COUNT(crowd) - 1]->bye == BYE_FULL);
    for (int i = 0; i < COUNT(crowd); i++)
        channel_close(crowd[i], BYE_LEFT);
    stop_watching(&other);
    close_station();
}

TEST(a_name_that_claims_another_user_is_not_believed)
{
    Address forged = {geteuid() + 1, .sign = SIGN_OPEN};
    const int listener = address_listen(&forged);
    Survey survey = {0};
    survey_wait(&survey);
    ck_assert(survey.count == 0 && address_connect(&forged) < 0);
    close(listener);
}

static const char *const NONSENSE[] = {"\033[2J\n", "astro-defender live 2\nwatch\n",
                                       "astro-defender live 1\nwatch\nwatch\n",
                                       "astro-defender live 1\nsteer\n", "#\n"};

TEST_EACH(a_peer_that_talks_nonsense_or_floods_is_dropped, COUNT(NONSENSE))
{
    if (!open_station(false))
        return;
    const int fd = address_connect(&address);
    const double until = clock_seconds() + PATIENCE;
    bool open = true;
    while (open) {
        ck_assert(clock_seconds() < until);
        for (int i = 0; i < 100; i++)
            send(fd, NONSENSE[_i], strlen(NONSENSE[_i]), MSG_NOSIGNAL);
        serve(0.001);
        open = recv(fd, (char[4096]){0}, 4096, 0) != 0;
    }
    ck_assert(!station_watcher(station, 0));
    close(fd);
    close_station();
}

TEST(another_protocol_is_named_as_such)
{
    int ends[2];
    static const char GREETING[] = "astro-defender live 2 and more\n";
    ck_assert(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 &&
              write(ends[1], GREETING, strlen(GREETING)) > 0);
    Channel *channel = channel_open(ends[0], false);
    if (!channel) {
        test_skip("games cannot find each other on this system");
        return;
    }
    listen_on(channel);
    ck_assert(!channel_next(channel) && channel->bye == BYE_RELEASE);
    const Error why = channel_explain(channel);
    ck_assert(strstr(why.text, "runs another release") && strstr(why.text, "protocol 2"));
    channel_close(channel, BYE_LEFT);
}
