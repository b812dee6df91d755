#include "ui/pages/company/pair.h"

#include "base/text.h"

/* An honest program sends a line or two a tick. */
enum { LINES_AT_ONCE = 1000, LINES_PER_SECOND = 500 };

Play *pair_play(const App *app, const Pair *pair)
{
    Play *play = play_current(app);
    return play && play->serial == pair->serial ? play : NULL;
}

bool pair_is_top(const App *app, const Page *page)
{
    int top = app->depth - 1;
    while (top > 0 && app->pages[top]->closed)
        top--;
    return app->pages[top] == page;
}

void pair_uncover(App *app, const Page *page)
{
    for (int i = app->depth - 1; app->pages[i] != page; i--)
        page_close(app->pages[i]);
}

static void set_state(App *app, Pair *pair, PairState state)
{
    pair->state = state;
    pair->menu.selected = 0;
    pair->since = app->now;
    pair->first_line = pair->channel ? pair->channel->reader.line : 0;
    app->dirty = true;
}

/* The pair's dialog shows them. */
static void await_results(App *app, Play *play)
{
    (void)app;
    play->page.wake = INFINITY;
}

Play *pair_open_play(App *app, Pair *pair, const Session *session)
{
    Play *play = play_open_session(app, session);
    play->open_results = await_results;
    play->company = pair->status;
    play->answer = ANSWER_RESUME;
    pair->serial = play->serial;
    pair->dialog = NULL;
    pair->orphaned = false;
    return play;
}

Setup pair_setup(const App *app, const Pair *pair, Label *label)
{
    const Rules *rules = pair->game->rules;
    return rules_setup(rules, launch_setup(&(Launch){0}, app->settings, rules, label).seed);
}

static void begin_round(App *app, Pair *pair, PairState state)
{
    pair->again = pair->other_again = false;
    pair->feed = (Feed){0};
    pair->expects_game = !pair->hosts || pair->mode == MODE_RACE;
    set_state(app, pair, state);
}

void pair_start(App *app, Pair *pair, bool continues)
{
    Label label;
    const Setup setup = pair_setup(app, pair, &label);
    if (pair->mode == MODE_RACE)
        race_start(app, pair, &setup);
    else if (!duo_start(app, pair, continues))
        return;
    fprintf(pair->channel->out, "start %s %d\n", MODE_NAMES[pair->mode], 1 - pair->lockstep.seat);
    begin_round(app, pair, PAIR_PLAYING);
}

void pair_ask_again(Pair *pair)
{
    if (pair->channel && !pair->again)
        fputs("again\n", pair->channel->out);
    pair->again = true;
}

void pair_part(App *app, Pair *pair, Bye bye)
{
    if (!pair->channel)
        return;
    pair->channel->bye = bye;
    pair->farewell = channel_explain(pair->channel);
    channel_close(pair->channel, bye);
    pair->channel = NULL;
    pair->told_audience = (Audience){0};
    company_share_audience(app, &(Audience){0});
    Play *play = pair_play(app, pair);
    if (pair->state == PAIR_VISITED) {
        set_state(app, pair, PAIR_WAITING);
        return;
    }
    text_format(pair->status, sizeof pair->status, _("%s has left"), pair->other.name);
    const bool was_playing = pair->state == PAIR_PLAYING;
    set_state(app, pair, PAIR_ALONE);
    if (play && was_playing && pair->mode == MODE_DUO)
        duo_abandoned(app, pair, play, bye == BYE_DISAGREED);
}

void pair_decline(App *app, Pair *pair)
{
    station_decline(app->company->station, &pair->other);
    pair_part(app, pair, BYE_DECLINED);
    *pair->farewell.text = '\0';
}

static void take_start(App *app, Pair *pair)
{
    Channel *channel = pair->channel;
    uint64_t seat;
    if (!reader_takes(&channel->reader, MODE_NAMES[pair->mode])) {
        channel_unexpected(channel);
    } else if (reader_number(&channel->reader, "seat", 0, 1, &seat)) {
        pair->lockstep = lockstep_new((int)seat);
        pair->follower = (Follower){0};
        begin_round(app, pair, PAIR_LOADING);
    }
}

static void take_game(App *app, Pair *pair)
{
    Play *play = pair_play(app, pair);
    if (play)
        play->stage.ghost = NULL;
    ghost_free(&pair->ghost);
    pair->ghost = (Ghost){pair->follower.match, .live = true};
    name_fit(pair->ghost.name, pair->other.name);
    pair->expects_game = false;
    if (pair->ghost.match->rules != pair->game->rules ||
        (pair->mode == MODE_RACE && !race_take_ghost(app, pair)))
        pair_part(app, pair, BYE_RELEASE);
    else if (pair->mode == MODE_RACE)
        set_state(app, pair, PAIR_PLAYING);
}

static void take_feed(App *app, Pair *pair)
{
    Follower *follower = &pair->follower;
    const bool is_fed = pair->mode == MODE_RACE
                            ? pair->state == PAIR_LOADING || pair->state == PAIR_PLAYING
                            : pair->state == PAIR_LOADING && !follower->current;
    if (!is_fed || (follower_at_new_game(pair->channel) && !pair->expects_game)) {
        channel_unexpected(pair->channel);
        return;
    }
    const uint32_t before = follower->match ? tape_ticks(&follower->match->tape) : 0;
    const Followed followed = follower_take(follower, pair->channel);
    if (followed == FOLLOW_GAME)
        take_game(app, pair);
    else if (pair->mode == MODE_RACE && !race_hear(app, pair, followed, before))
        pair_part(app, pair, BYE_RELEASE);
}

static void take_line(App *app, Pair *pair)
{
    Reader *reader = &pair->channel->reader;
    const bool may_start = !pair->hosts && (pair->state == PAIR_ASKING || pair->again);
    const bool in_duo =
        pair->mode == MODE_DUO && (pair->state == PAIR_LOADING || pair->state == PAIR_PLAYING);
    if (reader_takes(reader, "watchers")) {
        pair->other_is_open = reader_takes(reader, "on");
    } else if (in_duo && reader_takes(reader, "watched")) {
        duo_hear_audience(app, pair);
    } else if (reader_takes(reader, "again")) {
        pair->other_again = pair->state == PAIR_PLAYING;
        app->dirty = true;
    } else if (may_start && reader_takes(reader, "start")) {
        take_start(app, pair);
    } else if (!in_duo || !lockstep_take(&pair->lockstep, pair->channel)) {
        take_feed(app, pair);
    }
}

static bool is_flooding(const App *app, const Pair *pair)
{
    return pair->state != PAIR_LOADING &&
           (double)(pair->channel->reader.line - pair->first_line) >
               LINES_AT_ONCE + LINES_PER_SECOND * (app->now - pair->since);
}

static void load_duo(App *app, Pair *pair, PollSet *set)
{
    Follower *follower = &pair->follower;
    const Match *match = follower->match;
    if (!follower_advance(follower, TAPE_MAX_TICKS)) {
        pair_part(app, pair, BYE_DISAGREED);
    } else if (match_core(match)->ticks < tape_ticks(&match->tape) &&
               !core_ended(match_core(match))) {
        poll_set_until(set, 0);
    } else if (follower->current) {
        if (duo_accept(app, pair))
            set_state(app, pair, PAIR_PLAYING);
        else
            pair_part(app, pair, BYE_RELEASE);
    }
}

static void receive_guest(App *app, Pair *pair)
{
    Channel *guest = station_take_guest(app->company->station);
    if (!guest || pair->state != PAIR_WAITING) {
        channel_close(guest, BYE_TAKEN);
        return;
    }
    pair->channel = guest;
    pair->hosts = true;
    pair->other = guest->peer;
    pair->told_open = pair->other_is_open = false;
    *pair->farewell.text = '\0';
    if (pair->mode == MODE_DUO)
        duo_find_save(app, pair);
    if (app->settings->bell && !app->settings->mute)
        terminal_ring(app->terminal);
    set_state(app, pair, PAIR_VISITED);
}

/* Leaving a game that only passed the time comes back to the table. */
static bool has_been_left(const App *app, Pair *pair)
{
    if (!pair->serial || pair_play(app, pair))
        return false;
    pair->serial = 0;
    pair->dialog = NULL;
    return pair->state > PAIR_VISITED || pair->orphaned || play_current(app);
}

/* What the station offers and shows. A Duo is two people's game, so both must allow watchers. */
static void announce(App *app, Pair *pair, const Play *play)
{
    Company *company = app->company;
    const bool open = company_allows_watchers(app);
    const bool passes_time = pair->state <= PAIR_VISITED && !pair->orphaned;
    if (pair->channel && open != pair->told_open)
        fprintf(pair->channel->out, "watchers %s\n", (pair->told_open = open) ? "on" : "off");
    company->table = pair->state == PAIR_WAITING
                         ? (Offer){pair->game->rules, pair->mode, pair->orphaned, pair->other.user}
                         : (Offer){0};
    company->mode = passes_time ? MODE_SOLO : pair->mode;
    company->withheld = play && pair->mode == MODE_DUO && !passes_time && !pair->other_is_open;
}

static bool needs_dialog(const Pair *pair, const Play *play)
{
    const bool held =
        pair->mode == MODE_DUO && pair->state == PAIR_PLAYING && !pair->lockstep.running;
    return play->state == PLAY_DONE || pair->state == PAIR_VISITED || pair->orphaned || held;
}

static void tend(App *app, Pair *pair, PollSet *set)
{
    if (pair->page.closed)
        return;
    if (has_been_left(app, pair)) {
        page_close(&pair->page);
        return;
    }
    receive_guest(app, pair);
    if (pair->hosts && pair->channel && pair->again && pair->other_again)
        pair_start(app, pair, false);
    if (pair->state == PAIR_LOADING && pair->mode == MODE_DUO && pair->follower.match)
        load_duo(app, pair, set);
    Play *play = pair_play(app, pair);
    if (play && pair->orphaned && play->state == PLAY_DONE) { /* it was ended while it waited */
        pair->orphaned = false;
        pair->state = pair->state == PAIR_WAITING ? PAIR_ALONE : pair->state;
    }
    if (play && pair->mode == MODE_RACE)
        race_tend(app, pair, play, set);
    else if (play && pair->state == PAIR_PLAYING)
        duo_tend(app, pair, play);
    if (pair->mode == MODE_DUO && pair->state == PAIR_PLAYING)
        duo_tell_audience(app, pair, set);
    if (play)
        pair_menu_show(app, pair, play, needs_dialog(pair, play));
    announce(app, pair, play);
}

static void prepare(App *app, void *context, PollSet *set)
{
    Pair *pair = context;
    const bool was_dirty = app->dirty;
    tend(app, pair, set);
    if (pair->channel)
        channel_prepare(pair->channel, set);
    /* The loop has already drawn, and settled its pages. */
    const Page *top = app->pages[app->depth - 1];
    if ((app->dirty && !was_dirty) || pair->page.closed || top->closed || top != app->entered)
        poll_set_until(set, 0);
}

static void collect(App *app, void *context, const PollSet *set)
{
    Pair *pair = context;
    if (pair->channel)
        channel_collect(pair->channel, set);
    while (pair->channel && channel_next(pair->channel))
        take_line(app, pair);
    /* First what they said, which may be that the game is over; then that they have gone. */
    tend(app, pair, &(PollSet){0});
    if (pair->channel && (pair->channel->ended || is_flooding(app, pair))) {
        pair_part(app, pair, pair->channel->ended ? pair->channel->bye : BYE_RELEASE);
        tend(app, pair, &(PollSet){0});
    }
}

static void enter(App *app, Page *page)
{
    tend(app, (Pair *)page, &(PollSet){0});
}

static void leave(App *app, Page *page)
{
    Pair *pair = (Pair *)page;
    Company *company = app->company;
    app_remove_listener(app, &pair->listener);
    roster_close(&pair->roster, app);
    channel_close(pair->channel, BYE_LEFT);
    channel_close(station_take_guest(company->station), BYE_TAKEN);
    ghost_free(&pair->ghost);
    menu_free(&pair->menu);
    company->table = (Offer){0};
    company->mode = MODE_SOLO;
    company->withheld = false;
    company_share_audience(app, &(Audience){0});
}

static Pair *push(App *app, const Game *game, Mode mode, PairState state)
{
    static const PageKind KIND = {
        .enter = enter, .leave = leave, .input = pair_menu_input, .draw = pair_menu_draw};
    app_close_from(app, &KIND);
    Pair *pair = app_push(app, &KIND, sizeof *pair);
    pair->listener = (Listener){prepare, collect, pair};
    pair->game = game;
    pair->mode = mode;
    app_add_listener(app, &pair->listener);
    roster_open(&pair->roster, app, &pair->page, true);
    set_state(app, pair, state);
    return pair;
}

void pair_host(App *app, const Game *game, Mode mode)
{
    push(app, game, mode, PAIR_WAITING);
}

void pair_join(App *app, const Presence *table)
{
    Pair *pair = push(app, game_of(table->card.rules), table->card.mode, PAIR_ASKING);
    pair->other = table->who;
    pair->channel = channel_call(&table->address, app->store->kiosk, "join");
    if (!pair->channel) {
        error_set(&pair->farewell, _("%s is no longer waiting for a partner."), table->who.name);
        pair->state = PAIR_ALONE;
    }
}
