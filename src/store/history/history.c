#include "store/history/history.h"

#include "store/scores.h"

#include <stdlib.h>
#include <time.h>

/* Between two looks at the clock: about a millisecond's worth. */
enum { TICKS_AT_A_TIME = 2000 };

struct Backlog {
    Replay replay;
    uint64_t id;
    bool stored; /* a score from its file, whose tape this owns */
    Tallier *tallier;
    Backlog *next;
};

static void enqueue(History *history, const Replay *replay, uint64_t id, bool stored)
{
    Backlog **end = &history->backlog;
    while (*end)
        end = &(*end)->next;
    *end = xcalloc(1, sizeof **end);
    **end = (Backlog){*replay, id, stored};
}

static void dequeue(History *history)
{
    Backlog *first = history->backlog;
    history->backlog = first->next;
    tally_abandon(first->tallier);
    if (first->stored)
        tape_free(&first->replay.tape);
    free(first);
}

/* A score that cannot be read is left for the lists of scores to report. */
static void queue_scores(History *history, const Rules *rules, int players)
{
    Entries scores = scores_list_all(history->store, rules, players, NULL);
    for (int i = 0; i < scores.count; i++) {
        const char *path = scores.at[i].path.text;
        Replay replay;
        if (!log_has(&history->log, played_id(path)) && replay_read(path, &replay, &(Error){""}))
            enqueue(history, &replay, played_id(path), true);
    }
    entries_free(&scores);
}

History history_open(const Store *store, Messages *messages)
{
    History history = {.store = store};
    if (store->kiosk)
        return history;
    history.log = log_read(log_path(store).text, messages);
    for (int game = 0; game < rulebook_count(); game++)
        for (int players = 1; players <= PLAYERS_MAX; players++)
            queue_scores(&history, rulebook_at(game), players);
    return history;
}

void history_close(History *history)
{
    while (history->backlog)
        dequeue(history);
    log_free(&history->log);
}

void history_queue(History *history, const Match *match, const Label *label, uint64_t id)
{
    Replay replay = replay_of(match, label, ENDING_END);
    replay.label.date = time(NULL);
    enqueue(history, &replay, id, false);
}

static Played played_of(const Backlog *waiting, Tally tally)
{
    const Replay *replay = &waiting->replay;
    const bool ranked = replay_ranking(replay->rules, &replay->setup, &replay->label) == RANKED;
    if (!ranked)
        tally.medals = 0;
    return (Played){.id = waiting->id,
                    .game = rulebook_find(replay->rules->id),
                    .revision = replay->setup.revision,
                    .players = imax(replay->setup.players, 1),
                    .ranked = ranked,
                    .date = replay->label.date,
                    .daily = replay->label.daily,
                    .score = replay->outcome.score,
                    .wave = replay->outcome.wave,
                    .ticks = replay->outcome.ticks,
                    .tally = tally};
}

/* A stored score that cannot be written is found again next time, so it needs no message. */
static void enter(History *history, Backlog *waiting, Messages *messages)
{
    Error error;
    if (!replay_agrees(&waiting->replay, waiting->tallier->match, "", &error))
        return;
    Entrant *latest = &history->latest;
    latest->played = played_of(waiting, tally_end(waiting->tallier, &latest->curve));
    latest->best_before = history->log.bests[latest->played.game];
    waiting->tallier = NULL;
    if (!log_add(&history->log, history->store, &latest->played, &latest->curve, &error) &&
        !waiting->stored)
        messages_add(messages, &error);
}

bool history_work(History *history, double seconds, Messages *messages)
{
    const double deadline = clock_seconds() + seconds;
    while (history->backlog) {
        Backlog *first = history->backlog;
        const Replay *replay = &first->replay;
        if (!first->tallier)
            first->tallier =
                tally_begin(replay->rules, &replay->setup, replay->tape, replay->outcome.ticks);
        if (tally_work(first->tallier, TICKS_AT_A_TIME)) {
            enter(history, first, messages);
            dequeue(history);
        }
        if (clock_seconds() >= deadline)
            break;
    }
    return !history->backlog;
}

int history_furthest_wave(const Store *store, const Rules *rules)
{
    int wave = 1;
    Log log = store->kiosk ? (Log){0} : log_read(log_path(store).text, NULL);
    for (int i = 0; i < log.count; i++)
        if (log.games[i].ranked && rulebook_at(log.games[i].game) == rules)
            wave = imax(wave, log.games[i].wave);
    log_free(&log);
    Entries scores = scores_list_all(store, rules, 1, NULL);
    for (int i = 0; i < scores.count; i++)
        wave = imax(wave, scores.at[i].outcome.wave);
    entries_free(&scores);
    return wave;
}
