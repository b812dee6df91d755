#include "ui/pages/stats/figures.h"

#include "base/text.h"
#include "games/game.h"
#include "ui/widgets/widgets.h"

static const char *const FATES[FATE_COUNT] = {
    [FATE_LEFT] = N_("your choice"),      [FATE_WON] = N_("victory"),
    [FATE_SHOT] = N_("a shot"),           [FATE_AIMED_SHOT] = N_("aimed shot"),
    [FATE_DIVER] = N_("a diver"),         [FATE_BEAM] = N_("boss's beam"),
    [FATE_COLLISION] = N_("a collision"), [FATE_INVASION] = N_("invasion"),
};

static void add(Hud *hud, const char *label, Hue hue, bool known, const char *value)
{
    hud_value(hud_add(hud, (HudItem){HUD_TEXT, label, NULL, known ? hue : HUE_STEEL}), "%s",
              known ? value : "-");
}

/* Rounded down, so that 100% means no miss. */
static void add_accuracy(Hud *hud, int64_t hits, int64_t shots)
{
    Short value;
    text_format(value.text, sizeof value.text, "%d%%", shots ? (int)(100 * hits / shots) : 0);
    add(hud, _("ACCURACY"), HUE_CYAN, shots > 0, value.text);
}

static void add_combo(Hud *hud, int kills, int multiplier)
{
    Short value = format_score(kills);
    if (multiplier > 1)
        text_format(value.text, sizeof value.text, "%s (×%d)", format_score(kills).text,
                    multiplier);
    add(hud, _("COMBO"), HUE_PINK, kills > 0, value.text);
}

static void add_fate(Hud *hud, const char *label, bool known, Fate fate)
{
    const Hue hue = fate == FATE_WON ? HUE_GREEN : fate == FATE_LEFT ? HUE_WHITE : HUE_ORANGE;
    add(hud, label, hue, known, _(FATES[fate]));
}

void figures_of_game(Hud *hud, const Played *played)
{
    const Played shown = played ? *played : (Played){0};
    const Tally *tally = &shown.tally;
    add_accuracy(hud, tally->all.hits, tally->all.shots);
    add(hud, _("KILLS"), HUE_WHITE, played, format_score(tally->all.kills).text);
    add_combo(hud, tally->combo, tally->multiplier);
    add(hud, _("TIME"), HUE_WHITE, played,
        field_of_duration(shown.ticks, rulebook_at(shown.game)->hz).text);
    add_fate(hud, _("ENDED BY"), played, tally->fate);
}

static Fate usual_fate(const Totals *totals)
{
    Fate usual = 0;
    for (Fate fate = 0; fate < FATE_COUNT; fate++)
        if (totals->fates[fate] >= totals->fates[usual])
            usual = fate;
    return usual;
}

static int most_played(const Statistics *statistics)
{
    int most = 0;
    for (int game = 0; game < rulebook_count(); game++)
        if (statistics->games[game].seconds > statistics->games[most].seconds)
            most = game;
    return most;
}

static void add_scores(Hud *hud, const Totals *totals)
{
    const char *wave_label = game_of(totals->rules)->wave_label;
    add(hud, _("BEST"), HUE_YELLOW, totals->competing, format_score(totals->best).text);
    add(hud, _("AVERAGE"), HUE_WHITE, totals->competing,
        format_score(totals->mean < (double)totals->best ? llround(totals->mean) : totals->best)
            .text);
    if (wave_label)
        add(hud, _(wave_label), HUE_WHITE, totals->ranked,
            format_score(totals->furthest_wave).text);
}

void figures_of_totals(Hud *hud, const Statistics *statistics, int game)
{
    const Totals *totals = statistics_of(statistics, game);
    add(hud, _("GAMES"), HUE_WHITE, true, format_score(totals->games).text);
    add(hud, _("TIME"), HUE_WHITE, true,
        field_of_duration((uint32_t)num_min(totals->seconds, UINT32_MAX), 1).text);
    if (game == ALL_GAMES) {
        const int favourite = most_played(statistics);
        add(hud, _("DAYS"), HUE_WHITE, true, format_score(statistics->days_played).text);
        add(hud, _("MOSTLY"), figures_hue(favourite), totals->games, figures_title(favourite));
    } else {
        add_scores(hud, totals);
    }
    add(hud, _("KILLS"), HUE_WHITE, true, format_score(totals->kills).text);
    add_accuracy(hud, totals->hits, totals->shots);
    if (game != ALL_GAMES)
        add_combo(hud, totals->combo, totals->multiplier);
    add_fate(hud, _("USUAL END"), totals->games, usual_fate(totals));
}

const char *figures_title(int game)
{
    return game == ALL_GAMES ? _("All games") : game_at(game)->title;
}

Hue figures_hue(int game)
{
    return game == ALL_GAMES ? HUE_YELLOW : game_at(game)->hue;
}
