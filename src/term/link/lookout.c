#include "term/link/lookout.h"

#include "sim/num.h"

#include <string.h>
#include <unistd.h>

/* A look runs a program, so it is made only when no key has lately shown the pane to be in front.
 */
#define WITNESS_GAP 0.3
#define LOOK_GAP 1.5     /* to follow the player to another client, whatever is on show */
#define FOLLOW_GAP 0.025 /* between looks at the connection, once frames have stopped */
#define KEY_DELAY 0.8    /* tmux sits on a lone Escape for half a second */

bool lookout_can_ask(const Lookout *lookout)
{
    return lookout->multiplexer == MULTIPLEXER_TMUX || lookout->multiplexer == MULTIPLEXER_SCREEN;
}

static void look(Lookout *lookout, double now)
{
    if (!lookout_can_ask(lookout) || errand_is_running(&lookout->errand))
        return;
    lookout->looked_at = now;
    pacer_mark(lookout->pacer);
    if (!multiplexer_ask(lookout->multiplexer, &lookout->errand) && !lookout->has_looked)
        lookout->multiplexer = MULTIPLEXER_BEYOND;
}

void lookout_open(Lookout *lookout, Pacer *pacer, bool named)
{
    *lookout = (Lookout){pacer, .login = login_of(getpid())};
    lookout->multiplexer = multiplexer_find(lookout->login.host, named);
    look(lookout, clock_seconds());
}

static void stop_following(Lookout *lookout)
{
    if (lookout->pacer->feedback == FEEDBACK_TRAFFIC)
        pacer_deafen(lookout->pacer);
}

static void drop_connection(Lookout *lookout)
{
    stop_following(lookout);
    connection_free(lookout->connection);
    lookout->connection = NULL;
    lookout->is_bypassed = false;
}

void lookout_close(Lookout *lookout)
{
    drop_connection(lookout);
    errand_abandon(&lookout->errand);
}

/* A connection that has closed stays as it last was: what it never delivered is a stall. */
static void follow(Lookout *lookout, double now)
{
    Traffic traffic;
    lookout->followed_at = now;
    if (lookout->connection && !lookout->is_bypassed &&
        connection_read(lookout->connection, &traffic))
        pacer_follow(lookout->pacer, now, &traffic);
}

static bool has_unwitnessed_ticks(const Lookout *lookout)
{
    const Pacer *pacer = lookout->pacer;
    return pacer->needs_witness && pacer->witnessed_tick != pacer->last_tick;
}

static double witness_time(const Lookout *lookout)
{
    return has_unwitnessed_ticks(lookout)
               ? num_max(lookout->looked_at, lookout->witnessed_at) + WITNESS_GAP
               : INFINITY;
}

void lookout_frame(Lookout *lookout, double now)
{
    if (now >= num_min(witness_time(lookout), lookout->looked_at + LOOK_GAP))
        look(lookout, now);
    follow(lookout, now);
}

void lookout_input(Lookout *lookout, double now)
{
    Traffic traffic;
    if (now == lookout->input_at)
        return;
    lookout->input_at = now;
    if (lookout->connection)
        lookout->is_bypassed =
            !connection_read(lookout->connection, &traffic) || traffic.since_input > KEY_DELAY;
    if (lookout->is_bypassed)
        stop_following(lookout);
    follow(lookout, now);

    /* Keys for a detached pane may be a script's, which no look will ever find. */
    const PaneState state = lookout->sighting.state;
    if (state == PANE_DETACHED)
        pacer_need_witness(lookout->pacer, false);
    if (state == PANE_IN_FRONT) {
        pacer_mark(lookout->pacer);
        pacer_witness(lookout->pacer);
        lookout->witnessed_at = now;
    }
    if ((state != PANE_IN_FRONT || lookout->is_bypassed) && now >= lookout->looked_at + WITNESS_GAP)
        look(lookout, now);
}

/* The last frames before a rest are seen to their end; after that nothing wakes the game. */
static double last_look_time(const Lookout *lookout)
{
    const bool wanted =
        lookout->sighting.state == PANE_IN_FRONT && !errand_is_running(&lookout->errand);
    return wanted ? witness_time(lookout) : INFINITY;
}

static double follow_time(const Lookout *lookout)
{
    const Pacer *pacer = lookout->pacer;
    const bool waits = pacer->feedback == FEEDBACK_TRAFFIC && pacer->count > 0 &&
                       lookout->followed_at < pacer_stall_time(pacer);
    return waits ? num_min(lookout->followed_at + FOLLOW_GAP, pacer_stall_time(pacer)) : INFINITY;
}

void lookout_prepare(const Lookout *lookout, PollSet *set)
{
    errand_prepare(&lookout->errand, set);
    poll_set_until(set, num_min(last_look_time(lookout), follow_time(lookout)));
}

/* Where the client is hidden from us, the login that the pane began in may still be the player's.
 */
static void change_client(Lookout *lookout, pid_t client)
{
    Login login = client > 0 ? login_of(client) : (Login){LOGIN_UNKNOWN};
    if (client != 0 && login.kind == LOGIN_UNKNOWN) {
        login = login_of(getpid());
        login.kind = login.kind == LOGIN_SSH ? LOGIN_SSH : LOGIN_UNKNOWN;
    }
    if (!lookout->connection || strcmp(login.ends, lookout->login.ends) != 0) {
        drop_connection(lookout);
        lookout->connection = connection_find(login.ends);
    }
    /* The far end of a tunnel acknowledges whatever becomes of the player. */
    if (lookout->connection && connection_is_loopback(lookout->connection))
        drop_connection(lookout);
    lookout->login = login;
}

static bool take_sighting(Lookout *lookout, double now)
{
    const Sighting before = lookout->sighting;
    const Sighting *seen = &lookout->sighting;
    lookout->sighting =
        multiplexer_read(lookout->multiplexer, lookout->errand.output, &before, lookout->drawn);
    if (seen->state != PANE_DETACHED)
        pacer_need_witness(lookout->pacer, seen->state != PANE_UNKNOWN);
    if (seen->state == PANE_IN_FRONT)
        pacer_witness(lookout->pacer);
    const bool lost = (seen->state == PANE_ASIDE || seen->state == PANE_DETACHED) &&
                      (before.state == PANE_IN_FRONT || has_unwitnessed_ticks(lookout));

    const pid_t client = seen->state == PANE_UNKNOWN ? -1 : seen->client;
    if (!lookout->has_looked || seen->client != before.client || seen->state != before.state)
        change_client(lookout, client);
    lookout->has_looked = true;
    follow(lookout, now);
    return lost;
}

bool lookout_collect(Lookout *lookout, const PollSet *set)
{
    const double now = set->ended;
    const bool lost = errand_collect(&lookout->errand, set) && take_sighting(lookout, now);
    if (now >= last_look_time(lookout))
        look(lookout, now);
    if (now >= follow_time(lookout))
        follow(lookout, now);
    return lost;
}

bool lookout_is_settled(const Lookout *lookout)
{
    return lookout->has_looked || !lookout_can_ask(lookout);
}

bool lookout_sees_player(const Lookout *lookout)
{
    const Pacer *pacer = lookout->pacer;
    const LoginKind login = lookout->login.kind;
    if (lookout->multiplexer == MULTIPLEXER_NONE)
        return login == LOGIN_LOCAL || (login == LOGIN_SSH && pacer->feedback == FEEDBACK_ECHOES);
    return pacer->needs_witness && (lookout->sighting.state == PANE_DETACHED ||
                                    login == LOGIN_LOCAL || pacer->feedback == FEEDBACK_TRAFFIC);
}
