#include "cli/arcade.h"

#include "cli/headless.h"
#include "cli/kiosk.h"
#include "ui/pages/company/company.h"
#include "ui/pages/pages.h"
#include "ui/pages/settings/keyboard_offer.h"

/* What the command line names. It is fetched before the terminal is touched, to fail plainly. */
typedef struct {
    Replay replay;
    Presence other;
} Named;

static bool take_ghost(const Options *options, App *app, Error *error)
{
    Replay replay;
    if (!read_named_replay(options, &replay, error) ||
        !ghost_take(&app->ghost, &replay, options->file, error))
        return false;
    app->launch = ghost_launch(&app->ghost);
    return true;
}

static bool fetch(const Options *options, App *app, Named *named, Error *error)
{
    const bool joins = options->command == COMMAND_JOIN;
    return (options->command != COMMAND_REPLAY ||
            read_named_replay(options, &named->replay, error)) &&
           (!options->launch.races || take_ghost(options, app, error)) &&
           (!options->user ||
            survey_find(app->store->kiosk, options->user, joins, &named->other, error)) &&
           (!options->record || file_can_replace(options->record, error));
}

static void open_pages(const Options *options, App *app, Named *named)
{
    const Game *chosen = options->launch.races ? game_of(app->ghost.match->rules) : options->game;
    const Game *game = chosen ? chosen : game_at(0);
    if (options->command == COMMAND_REPLAY) {
        replay_page_open(app, &named->replay, options->file);
        return;
    }
    title_open(app, game);
    if (options->command == COMMAND_PLAY && chosen)
        game_page_open(app, game);
    if (options->command == COMMAND_DEMO)
        demo_open(app, game, false);
    else if (options->command == COMMAND_WATCH)
        watch_open(app, &named->other);
    else if (options->command == COMMAND_JOIN)
        pair_join(app, &named->other);
    else if (options->mode != MODE_SOLO)
        pair_host(app, game, options->mode);
    else
        keyboard_offer_open_if_due(app);
}

bool arcade_run(const Options *options, ConfigFile *config, const Store *store, Messages *messages,
                Error *error)
{
    Named named = {0};
    App app = {config,          &config->settings, store,
               options->launch, options->record,   options->kiosk_idle};
    if (!kiosk_take_seat(store, options->kiosk_max, error) ||
        !fetch(options, &app, &named, error) || !app_open(&app, error)) {
        tape_free(&named.replay.tape);
        ghost_free(&app.ghost);
        return false;
    }
    app_notify_all(&app, messages);
    Visit visit;
    kiosk_limit_visit(&visit, &app, options->kiosk_minutes);
    company_open(&app);
    open_pages(options, &app, &named);
    app_run(&app);
    company_close(&app);
    if (*app.share.text && !app.hung_up)
        puts(app.share.text);
    *messages = notices_take(&app.notices);
    return !app.failed;
}
