#include "ui/pages/settings/settings_rows.h"

#include "ui/pages/pages.h"
#include "ui/pages/settings/tryout_page.h"

const SettingsRow SETTINGS_ROWS[] = {
    {"language", N_("Auto follows the locale.")},

    {.label = N_("Controls")},
    {"steering"},
    {NULL, N_("A game that does not count, in which Tab changes the steering."),
     N_("Try the steering…"), tryout_open},
    {"auto_fire", N_("Auto fires for you where the terminal cannot tell that a key is held.")},
    {"mouse", N_("Off leaves the mouse to the terminal, for selecting text.")},
    {"keyboard", N_("Azerty moves the keys to Z Q S D, the laser to W, and quit to A.")},
    {NULL, N_("Give any action another key."), N_("Change keys…"), keys_open},

    {.label = N_("Picture")},
    {"theme", N_("The colours of every game.")},
    {"cells", N_("Half suits any UTF-8 terminal. Sextant is finer, if yours can draw it.")},
    {NULL, N_("Make a theme with colours of your own."), N_("Edit themes…"), themes_open},
    {"shake", N_("Explosions shake the field.")},
    {"stars", N_("Stars drift behind the play.")},
    {"glow", N_("Shots have trails, and bright things have halos.")},
    {"popups", N_("Points and news rise from the field.")},
    {"particles", N_("Explosions throw sparks.")},
    {"flashes", N_("Big events light up the field.")},
    {"focus", N_("Dims everything but the field.")},

    {.label = N_("Sound")},
    {"sound", N_("Auto plays at the machine, and over SSH only if sound is forwarded.")},
    {"mute", N_("Silences everything, the bell too.")},
    {"music_volume", N_("How loud the music is.")},
    {"effects_volume", N_("How loud shots and explosions are.")},
    {"bell", N_("Where there is no sound, the terminal beeps for a hit and for a boss's warning.")},

    {.label = N_("Connection")},
    {"fps", N_("Fewer frames send fewer bytes. The game runs no slower.")},
    {"bandwidth", N_("The most that is sent. Auto learns what the link can carry.")},
    {"output", N_("Compact sends fewer bytes. Auto uses it over a network, and curses elsewhere.")},
    {"idle_pause", N_("The game pauses after this long without input. 0 is never.")},

    {.label = N_("Other players")},
    {"share_scores", N_("Your scores go on this machine's leaderboard.")},
    {"watchers", N_("Others on this machine may see that you are playing, and watch.")},
};
const int SETTINGS_ROW_COUNT = COUNT(SETTINGS_ROWS);

const char *settings_row_about(const App *app, const SettingsRow *row)
{
    static const char *const STEERINGS[] = {
        [STEERING_TAP] = N_("A press is always one step. A held key runs once it repeats."),
        [STEERING_LATCH] = N_("A direction runs until Down or the other one. Shift nudges."),
        [STEERING_SMART] = N_("A press is one step, but a dodge runs on until you are clear.")};
    if (row->about)
        return _(row->about);
    return app->caps->claims_releases
               ? _("This terminal tells when a key is let go, so you just hold it.")
               : _(STEERINGS[app->settings->steering]);
}
