#include "store/store.h"

#include "base/i18n.h"
#include "base/text.h"
#include "store/board/board.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { BEGUN_SECONDS = 2, BEGUN_SECONDS_WITHOUT_POINTS = 5 };

void store_init(Store *store, const char *folder, bool kiosk)
{
    *store = (Store){
        .named = folder, .kiosk = kiosk, .board_log = BOARD_LOG, .board_helper = BOARD_HELPER};
    if (folder)
        store->folder = path_format("%s", folder);
    else
        store->folder = path_format("%s%s", path_xdg("XDG_DATA_HOME", ".local/share").text,
                                    kiosk ? "/kiosk" : "");
}

bool game_barely_begun(const Match *match)
{
    const Core *core = match_core(match);
    const int seconds = core->score > 0 ? BEGUN_SECONDS : BEGUN_SECONDS_WITHOUT_POINTS;
    return !core_ended(core) && core->ticks < (uint32_t)(seconds * match->rules->hz);
}

Path store_shelf(const Store *store, ShelfKind kind, const Rules *rules, int players)
{
    return path_format("%s/%s%s/%s", store->folder.text, players > 1 ? "pair-" : "",
                       kind == SHELF_SAVES ? "saves" : "scores", rules->id);
}

/* These sort by age. */
static Field unique_word(void)
{
    static long count;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Field word;
    text_format(word.text, sizeof word.text, "%s-%05d%09ld-%ld-%ld",
                field_of_day(day_of(now.tv_sec)).text, (int)(now.tv_sec % SECONDS_PER_DAY),
                now.tv_nsec, (long)getpid(), count++);
    return word;
}

Field store_new_name(void)
{
    Field name;
    text_format(name.text, sizeof name.text, "%s.replay", unique_word().text);
    return name;
}

bool store_write_failed(const Path *folder, Error *error)
{
    if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG || errno == EROFS || errno == EACCES)
        error_set(error, _("%s: games and scores cannot be saved: %s"), folder->text,
                  strerror(errno));
    return false;
}

bool store_set_aside(const char *path, const Error *cause, Messages *messages)
{
    const Path aside = path_format("%s.kept-%s", path, unique_word().text);
    if (link(path, aside.text) != 0 && rename(path, aside.text) != 0)
        return false;
    Error note;
    error_set(&note, _("%s; the file is kept as %s"), cause->text, strrchr(aside.text, '/') + 1);
    messages_add(messages, &note);
    return true;
}

Entry entry_of(const Replay *replay, const char *path)
{
    return (Entry){replay->rules,           replay->label, replay->outcome,
                   path_format("%s", path), replay->setup, LIVES_UNKNOWN};
}

Standing entry_standing(const Entry *entry)
{
    return (Standing){entry->outcome.score, entry->lives, entry->outcome.ticks};
}

void entries_add(Entries *entries, const Entry *entry)
{
    entries->at = xgrow(entries->at, entries->count, sizeof *entry);
    entries->at[entries->count++] = *entry;
}

void entries_free(Entries *entries)
{
    free(entries->at);
    *entries = (Entries){0};
}
