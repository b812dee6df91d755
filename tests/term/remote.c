#include "term/remote.h"

#include "gfx/studio.h"
#include "support/meter.h"
#include "term/mirror.h"

enum { WARM_UP = 3, SECONDS = 10, MOST_FRAMES = 60 * SECONDS, MOST_ROWS = 100 };

/* Keeps when each row was first left behind, or infinity; returns the earliest before this frame.
 */
static double track_rows(const Mirror *mirror, const Canvas *canvas, double now, double *behind)
{
    double earliest = now;
    for (int row = 0; row < canvas->rows; row++) {
        bool agrees = true;
        for (int column = 0; agrees && column < canvas->columns; column++)
            agrees = mirror_agrees(mirror, canvas, column, row);
        earliest = num_min(earliest, behind[row]);
        behind[row] = agrees ? INFINITY : num_min(behind[row], now);
    }
    return earliest;
}

bool remote_play(Remote remote, Reception *reception)
{
    const int hz = remote.game->rules->hz;
    Mirror mirror = mirror_open("xterm-256color", remote.columns, remote.rows, &SHAPE_HALF);
    Studio *studio = studio_open_busy(remote.game, remote.seed, remote.wave);
    studio_resize(studio, remote.columns, remote.rows, &SHAPE_HALF);
    Line line = line_open(remote.link, remote.seed, mirror_show(&mirror, studio_draw(studio), 0));

    double lags[MOST_FRAMES], picture_lags[MOST_FRAMES], behind[MOST_ROWS];
    for (int row = 0; row < MOST_ROWS; row++)
        behind[row] = INFINITY;
    int tick = 0, frames = 0;
    for (; tick < (WARM_UP + SECONDS) * hz && studio_tick(studio); tick++) {
        if (!line_wait(&line, 1.0 / hz))
            continue;
        studio->app.detail = line.pacer.detail;
        const Canvas *canvas = studio_draw(studio);
        const size_t bytes = mirror_show(&mirror, canvas, pacer_allowance(&line.pacer));
        const double lag = line_send(&line, bytes, (uint32_t)tick);
        const double earliest = track_rows(&mirror, canvas, line.now, behind);
        if (tick >= WARM_UP * hz && bytes > 0) {
            picture_lags[frames] = lag + line.now - earliest;
            lags[frames++] = lag;
        }
    }
    const double seconds = (double)tick / hz - WARM_UP;
    *reception = (Reception){frames / num_max(seconds, 1), meter_percentile(lags, frames, 0.95),
                             meter_percentile(picture_lags, frames, 0.95)};
    studio_close(studio);
    mirror_close(&mirror);
    return seconds >= WARM_UP;
}
