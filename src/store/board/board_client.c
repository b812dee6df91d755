#include "store/board/board_client.h"

#include "base/i18n.h"
#include "base/text.h"
#include "games/rulebook.h"
#include "store/board/helper.h"
#include "store/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* In a session of its own, so that a hang-up does not stop it, and with no parent to wait for it.
 */
static _Noreturn void detach_helper(const char *helper, const char *uid, const char *fingerprint,
                                    int input, int output)
{
    const int null = open("/dev/null", O_RDWR | O_CLOEXEC);
    sigset_t none;
    sigemptyset(&none);
    if (setsid() >= 0 && fork() == 0 && dup2(input < 0 ? null : input, STDIN_FILENO) >= 0 &&
        dup2(output, STDOUT_FILENO) >= 0 && dup2(null, STDERR_FILENO) >= 0 &&
        sigprocmask(SIG_SETMASK, &none, NULL) == 0)
        execl(helper, helper, uid, fingerprint, (char *)NULL);
    _exit(EXIT_SUCCESS);
}

/* With both arguments, or else an input. Returns what it prints, or -1. */
static int run_helper(const Store *store, const char *uid, const char *fingerprint, int input)
{
    int ends[2];
    if (pipe(ends) != 0)
        return -1;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    const pid_t child = fork();
    if (child == 0)
        detach_helper(store->board_helper, uid, fingerprint, input, ends[1]);
    close(ends[1]);
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR)
        ;
    return ends[0];
}

Submission board_submit(const Store *store, const Entry *entry)
{
    if (store->kiosk || !entry->rules || access(store->board_helper, X_OK) != 0 ||
        access(store->board_log, F_OK) != 0)
        return (Submission){BOARD_SILENT, -1};
    const int replay = file_open(entry->path.text, O_RDONLY);
    if (replay < 0)
        return (Submission){BOARD_FAILED, -1};
    const int answer = run_helper(store, NULL, NULL, replay);
    close(replay);
    if (answer < 0)
        return (Submission){BOARD_FAILED, -1};
    fcntl(answer, F_SETFL, O_NONBLOCK);
    return (Submission){BOARD_PENDING, answer};
}

bool board_collect(Submission *submission)
{
    Field word = {""};
    if (submission->verdict != BOARD_PENDING ||
        (read(submission->fd, word.text, sizeof word.text - 1) < 0 && errno == EAGAIN))
        return false;
    board_abandon(submission);
    word.text[strcspn(word.text, "\n")] = '\0';
    const int verdict = field_find(word.text, VERDICT_NAMES, BOARD_VERDICT_COUNT);
    submission->verdict = verdict < 0 ? BOARD_FAILED : (Verdict)verdict;
    return true;
}

void board_abandon(Submission *submission)
{
    if (submission->verdict != BOARD_PENDING)
        return;
    close(submission->fd);
    *submission = (Submission){BOARD_SILENT, -1};
}

const char *board_verdict_text(Verdict verdict)
{
    static const char *const TEXTS[BOARD_VERDICT_COUNT] = {
        [BOARD_PENDING] = N_("The machine's board is checking it"),
        [BOARD_ADDED] = N_("It is on the machine's board"),
        [BOARD_ADDED_BARE] = N_("On the board, without its replay"),
        [BOARD_AWAITS_PARTNER] = N_("On the board once your partner sends it too"),
        [BOARD_NOT_OVER] = N_("Not on the board: it was ended early"),
        [BOARD_NOT_BEST] = N_("Your best on the board still stands"),
        [BOARD_NOT_A_PAIR] = N_("Not on the board: a pair is two users"),
        [BOARD_REPEAT] = N_("This game is already on the board"),
        [BOARD_OVER_QUOTA] = N_("Not on the board: you have reached its limit"),
        [BOARD_UNSOUND] = N_("Not on the board: it failed the check"),
        [BOARD_FAILED] = N_("Not on the board: its helper failed"),
    };
    return TEXTS[verdict] ? _(TEXTS[verdict]) : NULL;
}

/* NULL if that user has no replay of it on the board. */
static FILE *open_replay(const Store *store, uint32_t uid, uint64_t fingerprint)
{
    Field user, game;
    const int fd =
        run_helper(store, text_format(user.text, sizeof user.text, "%" PRIu32, uid),
                   text_format(game.text, sizeof game.text, "%" PRIu64, fingerprint), -1);
    FILE *file = fd < 0 ? NULL : fdopen(fd, "r");
    if (!file || ungetc(getc(file), file) != EOF)
        return file;
    fclose(file);
    return NULL;
}

bool board_fetch(const Store *store, const Record *record, Replay *replay, Error *error)
{
    *replay = (Replay){0};
    FILE *file = open_replay(store, record->uid, record->fingerprint);
    if (!file && record->pair)
        file = open_replay(store, record->partner_uid, record->fingerprint);
    if (!file)
        return error_set(error, _("The board has no replay of this game by %s"), record->user);
    const bool read = replay_read_stream(file, record->user, replay, error);
    fclose(file);
    const bool second = record->pair && replay->label.users[0] != record->uid;
    name_fit(replay->label.name, second ? record->partner : record->user);
    name_fit(replay->label.partner, second ? record->user : record->partner);
    return read;
}

bool board_check(const Store *store, const Record *record, Error *error)
{
    Replay replay;
    if (!board_fetch(store, record, &replay, error))
        return false;
    Record played = {0};
    Match *match = replay_start(&replay);
    const Verdict verdict = board_judge(&replay, match, record->user, &played, error);
    match_free(match);
    return (verdict == BOARD_ADDED && played.fingerprint == record->fingerprint &&
            played.score == record->score) ||
           error_set(error, _("The replay does not bear out this score by %s"), record->user);
}

static void supply_replay(const Store *store, const Record *record)
{
    FILE *kept = open_replay(store, record->uid, record->fingerprint);
    if (kept) {
        fclose(kept);
        return;
    }
    /* The record is the first game that reached that score. */
    Entries scores = scores_list(store, record->rules, NULL);
    const Entry *first = NULL;
    for (const Entry *entry = scores.at; entry && entry < scores.at + scores.count; entry++)
        if (entry->outcome.score == record->score &&
            (!first || entry->label.date < first->label.date))
            first = entry;
    Submission submission = first ? board_submit(store, first) : (Submission){0};
    board_abandon(&submission);
    entries_free(&scores);
}

void board_supply_replays(const Store *store)
{
    Board board = board_load(store, NULL);
    for (int game = 0; game < rulebook_count(); game++) {
        Board ranked = board_rank(&board, (Contest){rulebook_at(game)});
        for (int i = 0; i < ranked.count; i++)
            if (ranked.at[i].uid == getuid() && ranked.at[i].lives == LIVES_UNKNOWN)
                supply_replay(store, &ranked.at[i]);
        board_free(&ranked);
    }
    board_free(&board);
}
