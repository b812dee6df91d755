/* Two ships on one field: joins a Play to the lockstep, or to the wingman. */
#include "ui/pages/company/pair.h"

#include "base/text.h"
#include "store/saves.h"

#include <unistd.h>

/* How long a finished game waits for the other's word on it. */
#define LAST_WORD_SECONDS 3.0
#define NOTICEABLE_SECONDS 0.2
/* So that watchers who come and go cannot make this side flood the other. */
#define AUDIENCE_REST_SECONDS 0.25

static uint32_t ticks_of(const Play *play)
{
    return match_core(play->session.match)->ticks;
}

static SourceAnswer source_both(App *app, void *context, Match *match)
{
    Pair *pair = context;
    Play *play = pair_play(app, pair);
    Lockstep *lockstep = &pair->lockstep;
    if (pair->state != PAIR_PLAYING || !lockstep->running)
        return SOURCE_WAIT;
    if (!lockstep->offered)
        lockstep_offer(lockstep, pair->channel, match, session_seen(&play->session, app),
                       play_keys(app, play));
    if (!lockstep_answered(lockstep))
        return SOURCE_WAIT;
    /* Both get here at the same moment, so from now on neither waits long for the other's clock. */
    if (!lockstep->under_way)
        driver_start(&play->driver, app);
    lockstep_record(lockstep, match);
    return SOURCE_READY;
}

static SourceAnswer source_wingman(App *app, void *context, Match *match)
{
    Play *play = context;
    const int seat = play->stage.player;
    Input inputs[PLAYERS_MAX];
    inputs[seat] = play_keys(app, play);
    inputs[1 - seat] = play->stage.game->wingman(match->state, 1 - seat);
    match_cut(match);
    tape_append_duo(&match->tape, inputs[0], inputs[1], 1);
    return SOURCE_READY;
}

static void take_seat(App *app, Pair *pair, Play *play, int seat)
{
    play->driver = (Driver){source_both, pair, 1};
    play->stage.player = seat;
    play->awaits_partner = true;
    pair->orphaned = pair->told_over = false;
    session_rest(&play->session, app);
    session_wake(&play->session);
}

static Match *new_match(const App *app, const Pair *pair, Label *label)
{
    Setup setup = pair_setup(app, pair, label);
    setup.players = 2;
    name_fit(label->name, app->company->self.name);
    return match_new(pair->game->rules, &setup, (Tape){0});
}

/* Nothing is kept for a kiosk's guest. */
static bool is_between_users(const App *app, const Pair *pair)
{
    return !app->store->kiosk && !pair->other.guest;
}

static bool has_seats(const Label *label, int seat, uid_t other)
{
    return label->has_users && label->users[seat] == geteuid() && label->users[1 - seat] == other;
}

static Session new_session(App *app, const Pair *pair)
{
    Label label;
    Match *match = new_match(app, pair, &label);
    name_fit(label.partner, pair->other.name);
    label.has_users = is_between_users(app, pair);
    label.users[0] = geteuid();
    label.users[1] = pair->other.user;
    return session_start(app, match, &label, &(Launch){0});
}

bool duo_start(App *app, Pair *pair, bool continues)
{
    Play *play = pair_play(app, pair);
    int seat = play ? play->stage.player : 0;
    if (!continues || !pair->orphaned || !play) {
        Session session;
        if (!continues)
            session = new_session(app, pair);
        else if (!session_continue(&session, app, &pair->save, &(Launch){0}))
            return pair->has_save = false;
        seat = continues && !has_seats(&session.label, 0, pair->other.user);
        play = pair_open_play(app, pair, &session);
    }
    pair->lockstep = lockstep_new(seat);
    take_seat(app, pair, play, seat);
    return true;
}

static Entries list_saves(App *app, const Pair *pair)
{
    Messages messages = {0};
    const Entries saves = saves_list_pairs(app->store, pair->game->rules, &messages);
    app_notify_all(app, &messages);
    return saves;
}

static bool is_with(const Entry *save, uid_t other)
{
    return has_seats(&save->label, 0, other) || has_seats(&save->label, 1, other);
}

void duo_find_save(App *app, Pair *pair)
{
    Entries saves = list_saves(app, pair);
    pair->has_save = false;
    for (int i = 0; i < saves.count && !pair->has_save; i++) {
        pair->save = saves.at[i];
        pair->has_save = is_between_users(app, pair) && is_with(&pair->save, pair->other.user);
    }
    entries_free(&saves);
}

/* The host's copy of a saved game takes the place of the guest's, once it is safe on the disk. */
bool duo_accept(App *app, Pair *pair)
{
    Match *match = pair->ghost.match;
    const Label label = pair->follower.replay.label;
    const int seat = pair->lockstep.seat;
    if (match->setup.players != 2 ||
        (is_between_users(app, pair) ? !has_seats(&label, seat, pair->other.user)
                                     : label.has_users))
        return false;
    pair->ghost = (Ghost){0};
    pair->follower = (Follower){0};
    Entries saves = list_saves(app, pair);
    const Session session = session_start(app, match, &label, &(Launch){0});
    Play *play = pair_open_play(app, pair, &session);
    take_seat(app, pair, play, seat);
    for (int i = 0; i < saves.count && !play->session.save_failed; i++)
        if (saves.at[i].setup.seed == match->setup.seed && is_with(&saves.at[i], pair->other.user))
            saves_remove(&saves.at[i], &(Error){""});
    entries_free(&saves);
    return true;
}

static void go_back(App *app, Play *play, uint32_t ticks)
{
    if (ticks >= ticks_of(play))
        return;
    session_go_back(&play->session, app, ticks);
    session_rest(&play->session, app);
    stage_jumped(&play->stage);
    app->dirty = true;
}

static void finish(App *app, Pair *pair, Play *play)
{
    pair_uncover(app, &play->page);
    pair->dialog = NULL;
    play->answer = ANSWER_NONE;
    play_finish(app, play);
}

/* The score is ranked once both have seen the end, and have the same. */
static void await_last_word(App *app, Pair *pair, Play *play)
{
    Lockstep *lockstep = &pair->lockstep;
    if (!lockstep->offered && session_seen(&play->session, app) == ticks_of(play))
        lockstep_offer(lockstep, pair->channel, play->session.match, ticks_of(play), (Input){0});
    play->awaits_partner =
        !lockstep_answered(lockstep) &&
        !(lockstep->offered && app->now - lockstep->offered_at > LAST_WORD_SECONDS);
}

/* A newcomer's countdown is the longer, since it tells them how to steer. */
static void word_status(App *app, Pair *pair, Play *play)
{
    const Lockstep *lockstep = &pair->lockstep;
    const bool waits = lockstep->offered && !lockstep->under_way && play->state == PLAY_RUNNING &&
                       app->now - lockstep->offered_at > NOTICEABLE_SECONDS;
    char status[sizeof pair->status];
    text_format(status, sizeof status, waits ? _("Waiting for %s") : _("With %s"),
                pair->other.name);
    if (strcmp(status, pair->status) == 0)
        return;
    memcpy(pair->status, status, sizeof status);
    stage_jumped(&play->stage);
    app->dirty = true;
}

static void keep_step(App *app, Pair *pair, Play *play)
{
    Lockstep *lockstep = &pair->lockstep;
    if (lockstep->blamed)
        pair_halt(app, pair, play, BREAK_CLOCK);
    lockstep->blamed = false;
    go_back(app, play, lockstep_back_to(lockstep, ticks_of(play)));
    if (lockstep->interrupted && lockstep->theirs == ACTIVITY_STALLED)
        go_back(app, play, session_seen(&play->session, app));
    app->dirty |= lockstep->interrupted;
    word_status(app, pair, play);

    play->awaits_partner = true;
    if (lockstep_settle(lockstep, pair->channel, company_show(play, MODE_DUO).activity,
                        ticks_of(play)))
        return;
    if (play->state == PLAY_ENDING)
        await_last_word(app, pair, play);
    else if (lockstep_is_late(lockstep, app->now))
        lockstep_give_up(lockstep, pair->channel);
    else if (play->driver.answer == SOURCE_WAIT && lockstep_answered(lockstep))
        play->page.wake = app->now;
}

/* The host first sends the game as it stands. True until that has all gone. */
static bool is_sending(Pair *pair, const Play *play)
{
    Show show = company_show(play, MODE_DUO);
    show.activity = ACTIVITY_PLAYING;
    while (pair->hosts && !pair->feed.told && channel_flush(pair->channel)) {
        feed_owing(&pair->feed, &show);
        feed_send(&pair->feed, &show, pair->channel);
    }
    return pair->hosts && !pair->feed.told;
}

void duo_tend(App *app, Pair *pair, Play *play)
{
    Lockstep *lockstep = &pair->lockstep;
    if (play->state != PLAY_DONE && is_sending(pair, play))
        return;
    pair->channel->reader.bytes = 0; /* none of these lines is kept, so they have no limit */
    if (play->state != PLAY_DONE && lockstep->ended) {
        go_back(app, play, lockstep_back_to(lockstep, ticks_of(play)));
        if (!core_ended(match_core(play->session.match)))
            error_set(&pair->farewell, _("%s has ended the game."), pair->other.name);
        finish(app, pair, play);
    }
    if (play->state != PLAY_DONE)
        keep_step(app, pair, play);
    if (lockstep->disagreed) {
        pair_part(app, pair, BYE_DISAGREED);
    } else if (play->state == PLAY_DONE && !pair->told_over) {
        lockstep_end(pair->channel, ticks_of(play));
        pair->told_over = true;
    }
}

void duo_tell_audience(App *app, Pair *pair, PollSet *set)
{
    const Audience *audience = &app->company->audience, *told = &pair->told_audience;
    if (audience->count == told->count && strcmp(audience->names, told->names) == 0)
        return;
    if (app->now < pair->next_audience) {
        poll_set_until(set, pair->next_audience);
        return;
    }
    fprintf(pair->channel->out, "watched %d %s\n", audience->count, audience->names);
    pair->told_audience = *audience;
    pair->next_audience = app->now + AUDIENCE_REST_SECONDS;
}

void duo_hear_audience(App *app, Pair *pair)
{
    Reader *reader = &pair->channel->reader;
    uint64_t count;
    if (!reader_number(reader, "watched", 0, STATION_MOST_PEERS, &count))
        return;
    Audience audience = {(int)count};
    text_clean(audience.names, sizeof audience.names, field_trim(reader->rest));
    company_share_audience(app, &audience);
}

void duo_abandoned(App *app, Pair *pair, Play *play, bool disagreed)
{
    if (play->state == PLAY_DONE)
        return;
    if (disagreed)
        play->session.label.ranking = UNRANKED_DISAGREED;
    if (disagreed || core_ended(match_core(play->session.match))) {
        finish(app, pair, play);
        return;
    }
    if (pair->lockstep.running && pair->lockstep.under_way)
        go_back(app, play, pair->lockstep.their_seen);
    session_rest(&play->session, app);
    pair->orphaned = true;
    pair->state = PAIR_WAITING;
}

/* An orphaned game stays saved for the two as it stood. The wingman's own is not saved. */
void duo_take_wingman(App *app, Pair *pair)
{
    Play *play = pair_play(app, pair);
    if (pair->orphaned) {
        save_close(play->session.save);
        play->session.save = NULL;
        pair->orphaned = false;
        pair->state = PAIR_ALONE;
        *pair->farewell.text = '\0';
    } else {
        Session session = {0};
        session.match = new_match(app, pair, &session.label);
        session_go_back(&session, app, 0);
        play = pair_open_play(app, pair, &session);
    }
    play->session.label.ranking = UNRANKED_WINGMAN;
    play->awaits_partner = false;
    play->driver = (Driver){source_wingman, play, 1};
}
