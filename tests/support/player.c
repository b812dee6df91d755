#include "support/player.h"

#include "base/text.h"
#include "support/files.h"

#include <stdlib.h>
#include <unistd.h>

#define REPEAT_SECONDS 0.04
#define LOOK_SECONDS 0.6

void configure(const char *lines)
{
    char text[1024];
    test_write(
        CONFIG,
        text_format(text, sizeof text,
                    "[sound]\nsound = off\n[player]\nshare_scores = no\ncontrols_shown = yes\n%s\n",
                    lines));
}

Pty *start(const char *const argv[], PtyOptions options)
{
    if (access(CONFIG, F_OK) != 0)
        configure("");
    return pty_start(argv, options);
}

Pty *start_at(const char *const argv[], const char *text)
{
    Pty *pty = start(argv, (PtyOptions){0});
    expect_text(pty, text);
    return pty;
}

void enter_game(Pty *pty)
{
    expect_text(pty, "Q quit");
    pty_tap(pty, K_ENTER);
    expect_text(pty, IN_GAME);
}

Pty *start_game(const char *const argv[], PtyOptions options)
{
    Pty *pty = start(argv, options);
    enter_game(pty);
    return pty;
}

void quit(Pty *pty)
{
    pty_send(pty, "\003");
    expect_clean_exit(pty, 0);
    pty_close(pty);
}

void look(Pty *pty)
{
    pty_run(pty, LOOK_SECONDS + pty_options(pty)->rtt_ms / 1000);
}

TextPlace place_of(Pty *pty, const char *text)
{
    const char *screen = pty_text(pty), *found = strstr(screen, text), *line = screen;
    if (!found)
        return (TextPlace){0, -1};
    int row = 0;
    for (; strchr(line, '\n') < found; row++)
        line = strchr(line, '\n') + 1;
    char before[2048];
    return (TextPlace){
        text_width(text_format(before, sizeof before, "%.*s", (int)(found - line), line)), row};
}

static bool shows_exactly(Pty *pty, const void *text)
{
    return strstr(pty_text(pty), text);
}

static bool has_changed(Pty *pty, const void *size)
{
    return pty_output(pty)->size != *(const size_t *)size;
}

/* The selected item's line, from its mark on. */
static const char *selection(Pty *pty, char *text, size_t size)
{
    const char *mark = strstr(pty_text(pty), "▸ ");
    return text_format(text, size, "%s", mark ? mark : "");
}

static bool has_moved(Pty *pty, const void *before)
{
    char now[24];
    return *selection(pty, now, sizeof now) && strcmp(now, before) != 0;
}

void move_to(Pty *pty, const char *label)
{
    enum { MOST_ITEMS = 40 };
    char wanted[64], before[24];
    text_format(wanted, sizeof wanted, "▸ %s", label);
    expect_text(pty, "▸ ");
    if (pty_shows(pty, IN_RESULTS))
        look(pty);
    for (int i = 0; i < MOST_ITEMS && !shows_exactly(pty, wanted); i++) {
        selection(pty, before, sizeof before);
        pty_tap(pty, K_DOWN);
        expect_that(pty, has_moved, before);
    }
    expect_text(pty, wanted);
}

void choose(Pty *pty, const char *label)
{
    move_to(pty, label);
    const size_t size = pty_output(pty)->size;
    pty_tap(pty, K_ENTER);
    expect_that(pty, has_changed, &size);
}

void end_game(Pty *pty)
{
    choose(pty, IN_PAUSE);
    expect_text(pty, "Yes, end it");
    choose(pty, "Yes, end it");
}

void click(Pty *pty, const char *text)
{
    expect_that(pty, shows_exactly, text);
    look(pty);
    const TextPlace at = place_of(pty, text);
    char events[64];
    pty_send(pty, text_format(events, sizeof events, "\033[<0;%d;%dM\033[<0;%d;%dm", at.column + 1,
                              at.row + 1, at.column + 1, at.row + 1));
}

static bool shows_line(Pty *pty, const void *context)
{
    const char *const *texts = context;
    for (const char *first = pty_text(pty); (first = strstr(first, texts[0])); first++) {
        const char *second = strstr(first + strlen(texts[0]), texts[1]);
        if (second && second < strchr(first, '\n'))
            return true;
    }
    return false;
}

void expect_line(Pty *pty, const char *first, const char *second)
{
    ck_assert_msg(expect_or_show(pty, pty_wait(pty, shows_line, LIST(first, second), PATIENCE)),
                  "no line has \"%s\" and \"%s\"", first, second);
}

static bool paused_itself(Pty *pty)
{
    return pty_shows(pty, "held up") || pty_shows(pty, "link stalled");
}

/* A pause that came by itself ignores what was typed before it could be seen. */
void resume(Pty *pty)
{
    expect_text(pty, IN_PAUSE);
    if (!pty_shows(pty, "saved game."))
        look(pty);
    pty_tap(pty, 'p');
    expect_gone(pty, IN_PAUSE);
}

/* Sends `keys`, if any, as a held key repeats. */
static bool play(Pty *pty, const char *keys, bool (*done)(Pty *, const void *), const void *context,
                 double seconds)
{
    for (const double limit = clock_seconds() + seconds; clock_seconds() < limit;) {
        if (paused_itself(pty))
            resume(pty);
        if (keys)
            pty_send(pty, keys);
        pty_run(pty, REPEAT_SECONDS);
        if (done && done(pty, context))
            return true;
    }
    return false;
}

void play_for(Pty *pty, double seconds)
{
    play(pty, NULL, NULL, NULL, seconds);
}

void play_until_text(Pty *pty, const char *text)
{
    ck_assert_msg(expect_or_show(pty, play(pty, NULL, shows_exactly, text, PATIENCE)),
                  "\"%s\" never showed", text);
}

long shown_score(Pty *pty)
{
    const char *at = strstr(pty_text(pty), "SCORE  ");
    long score = 0;
    if (!at)
        return -1;
    for (at += strspn(at, "SCORE "); (*at >= '0' && *at <= '9') || *at == ','; at++)
        score = *at == ',' ? score : score * 10 + *at - '0';
    return score;
}

static bool has_scored(Pty *pty, const void *unused)
{
    (void)unused;
    return shown_score(pty) > 0;
}

void play_until_scoring(Pty *pty)
{
    ck_assert_msg(expect_or_show(pty, play(pty, NULL, has_scored, NULL, PATIENCE)), "no score");
}

static bool is_under_way(Pty *pty, const void *unused)
{
    enum { SECONDS_WITHOUT_POINTS = 5 };
    (void)pty, (void)unused;
    if (count_saves() == 0)
        return false;
    const Replay saved = summary_of(newest_save().text);
    const int seconds = saved.outcome.score ? UNDER_WAY : SECONDS_WITHOUT_POINTS;
    return saved.outcome.ticks >= (uint32_t)(seconds * saved.rules->hz);
}

void play_until_under_way(Pty *pty)
{
    ck_assert_msg(expect_or_show(pty, play(pty, NULL, is_under_way, NULL, PATIENCE)), "no save");
}

static bool has_saved(Pty *pty, const void *buttons)
{
    (void)pty;
    return count_saves() && ticks_holding(newest_save().text, *(const unsigned *)buttons) > 0;
}

void play_until_saved(Pty *pty, const char *keys, unsigned buttons)
{
    ck_assert_msg(expect_or_show(pty, play(pty, keys, has_saved, &buttons, PATIENCE)),
                  "no tick has buttons %#x", buttons);
}

static bool paused_for(Pty *pty, const void *reason)
{
    return pty_shows(pty, IN_PAUSE) && (pty_shows(pty, reason) || paused_itself(pty));
}

/* The keys are sent again only if a loaded machine has paused the game before they came. */
void pause_by(Pty *pty, const char *keys, const char *reason)
{
    do {
        if (paused_itself(pty))
            resume(pty);
        pty_send(pty, keys);
        expect_that(pty, paused_for, reason);
    } while (paused_itself(pty));
    if (*keys == '\033')
        look(pty);
}

void pause_game(Pty *pty)
{
    pause_by(pty, "p", "PAUSED");
}

static bool sleeps(Pty *pty, const void *unused)
{
    (void)unused;
    const size_t bytes = pty_output(pty)->size;
    const long wakeups = process_usage(pty_process(pty)).wakeups;
    pty_run(pty, 1);
    return pty_output(pty)->size == bytes && process_usage(pty_process(pty)).wakeups == wakeups;
}

void expect_sleep(Pty *pty)
{
    expect_that(pty, sleeps, NULL);
}
