#include "ui/share.h"

#include "base/text.h"
#include "ui/stage.h"

#include <inttypes.h>

Share share_of(const Match *match, const Label *label)
{
    const Game *game = game_of(match->rules);
    const Core *core = match_core(match);
    const Setup *setup = &match->setup;
    const char *unranked = ranking_note(replay_ranking(match->rules, setup, label));
    char wave[48] = "", note[96] = "", start[24] = "";
    if (game->wave_label)
        text_format(wave, sizeof wave, ", %s %d", _(game->wave_label), core->wave);
    if (unranked)
        text_format(note, sizeof note, " (%s)", unranked);
    else if (label->daily)
        text_format(note, sizeof note, " (%s %s)", _("Daily challenge"),
                    field_of_day(label->daily).text);
    if (setup->wave > 1)
        text_format(start, sizeof start, " --wave %d", setup->wave);
    Share share;
    text_format(share.text, sizeof share.text,
                "%s: %s%s, %s%s\n" PACKAGE " %s --seed %" PRIu64 "%s", game->title,
                format_score(core->score).text, wave,
                field_of_duration(core->ticks, match->rules->hz).text, note, match->rules->id,
                setup->seed, start);
    return share;
}
