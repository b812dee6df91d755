/* Two games on one seed: each player is fed the other's, as a ghost and then to watch. */
#include "ui/pages/company/pair.h"

#include "base/text.h"
#include "ui/pages/company/spectator.h"

typedef struct {
    Spectator spectator;
    Pair *pair;
    int64_t to_beat;
} RacePage;

void race_start(App *app, Pair *pair, const Setup *setup)
{
    Label label;
    pair_setup(app, pair, &label);
    const Session session =
        session_start(app, match_new(pair->game->rules, setup, (Tape){0}), &label, &(Launch){0});
    pair_open_play(app, pair, &session);
    pair->has_watched = pair->decided = false;
    pair->rewound = 0;
}

static bool is_fair(const Rules *rules, const Setup *setup)
{
    return setup->revision == rules->revision && setup->players == 1 && setup->wave == 1 &&
           !rules_changed(rules, setup);
}

/* The guest's game begins with the host's ghost. */
bool race_take_ghost(App *app, Pair *pair)
{
    const Match *ghost = pair->ghost.match;
    if (!is_fair(ghost->rules, &ghost->setup))
        return false;
    if (!pair->hosts)
        race_start(app, pair, &ghost->setup);
    Play *play = pair_play(app, pair);
    if (!play || play->session.match->setup.seed != ghost->setup.seed)
        return false;
    play->stage.ghost = &pair->ghost;
    stage_jumped(&play->stage);
    return true;
}

/* What is taken back has to be played again here, so it may not be more than there was time for. */
bool race_hear(App *app, Pair *pair, Followed followed, uint32_t ticks_before)
{
    if (pair->spectator)
        spectator_hear((Spectator *)pair->spectator, app, followed);
    app->dirty |= followed == FOLLOW_STATUS && !app->moving;
    if (followed == FOLLOW_BACK)
        pair->rewound += ticks_before - tape_ticks(&pair->follower.match->tape);
    return (double)pair->rewound <= (app->now - pair->since + 1) * pair->game->rules->hz;
}

static bool has_ghost(const Pair *pair, const Play *play)
{
    return play->stage.ghost && pair->follower.match;
}

static bool is_all_played(const Match *match)
{
    return core_ended(match_core(match)) || match_core(match)->ticks == tape_ticks(&match->tape);
}

/* The player's own game owes nothing to the other's, so it goes on as any other. */
static void call_off(App *app, Pair *pair, Play *play)
{
    pair_part(app, pair, BYE_DISAGREED);
    error_set(&pair->farewell, _("The race is off: your program and that of %s disagree about it."),
              pair->other.name);
    if (pair->spectator)
        pair_uncover(app, &play->page);
    play->stage.ghost = NULL;
    play->company = NULL;
    app->dirty = true;
    if (play->state != PLAY_DONE)
        app_notify(app, &pair->farewell);
}

/* The other's score is what their tape comes to here, not what they say. */
static void decide(App *app, Pair *pair, Play *play, PollSet *set)
{
    const Match *ghost = pair->ghost.match;
    if (!follower_advance(&pair->follower, TAPE_MAX_TICKS)) {
        call_off(app, pair, play);
    } else if (!is_all_played(ghost)) {
        poll_set_until(set, 0);
    } else {
        const int64_t lead = match_core(play->session.match)->score - match_core(ghost)->score;
        pair->wins += lead > 0;
        pair->losses += lead < 0;
        pair->decided = app->dirty = true;
        pair->menu.selected = 0;
    }
}

static void await_other(App *app, Pair *pair, Play *play, PollSet *set)
{
    const Spectator *spectator = (const Spectator *)pair->spectator;
    const bool over = pair->follower.activity == ACTIVITY_OVER;
    if (spectator) {
        if (spectator->disagrees)
            call_off(app, pair, play);
        else if ((over || !pair->channel) && spectator->live && is_all_played(pair->ghost.match))
            page_close(pair->spectator);
    } else if (over) {
        decide(app, pair, play, set);
    } else if (pair->channel && !pair->has_watched) {
        race_watch(app, pair);
    }
}

static void word_status(Pair *pair, const Play *play)
{
    const Activity activity = has_ghost(pair, play) ? pair->follower.activity : ACTIVITY_PLAYING;
    text_format(pair->status, sizeof pair->status,
                activity == ACTIVITY_OVER  ? _("%s has finished")
                : !pair->channel           ? _("%s has left")
                : activity > ACTIVITY_OVER ? _("%s has paused")
                                           : _("Racing %s"),
                pair->other.name);
}

void race_tend(App *app, Pair *pair, Play *play, PollSet *set)
{
    const Show show = company_show(play, MODE_RACE);
    if (pair->state == PAIR_PLAYING && feed_owing(&pair->feed, &show) != OWES_NOTHING)
        feed_send(&pair->feed, &show, pair->channel);
    word_status(pair, play);
    if (!has_ghost(pair, play) || pair->decided)
        return;
    pair->ghost.live = pair->channel && pair->follower.activity != ACTIVITY_OVER;
    if (!follower_agrees(&pair->follower))
        call_off(app, pair, play);
    else if (play->state == PLAY_DONE)
        await_other(app, pair, play, set);
}

static Caption write_caption(const App *app, const void *page)
{
    Caption caption = spectator_caption(app, page);
    caption.to_beat = &((const RacePage *)page)->to_beat;
    return caption;
}

static void draw(App *app, Page *page)
{
    spectator_draw((Spectator *)page, app, write_caption, NULL);
}

/* The match is only borrowed from the ghost. */
static void leave(App *app, Page *page)
{
    (void)app;
    RacePage *race = (RacePage *)page;
    race->spectator.viewer.stage.match = NULL;
    stage_close(&race->spectator.viewer.stage);
    race->pair->spectator = NULL;
}

void race_watch(App *app, Pair *pair)
{
    static const PageKind KIND = {
        .leave = leave, .input = spectator_input, .update = spectator_update, .draw = draw};
    RacePage *race = app_push(app, &KIND, sizeof *race);
    race->pair = pair;
    race->to_beat = match_core(pair_play(app, pair)->session.match)->score;
    pair->spectator = (Page *)race;
    pair->has_watched = true;
    spectator_open(&race->spectator, app, &pair->follower, pair->other.name);
}
