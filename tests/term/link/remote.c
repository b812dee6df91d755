#include "term/link/remote.h"

#include "support/meter.h"
#include "support/offscreen.h"
#include "term/output/vterm_screen.h"

enum { WARM_UP = 3, SECONDS = 10, MOST_FRAMES = 60 * SECONDS, MOST_ROWS = 100 };

/* Keeps when each row was first left behind, or infinity; returns the earliest before this frame.
 */
static double track_rows(const VtermScreen *shown, const Canvas *canvas, double now, double *behind)
{
    double earliest = now;
    for (int row = 0; row < canvas->rows; row++) {
        bool agrees = true;
        for (int column = 0; agrees && column < canvas->columns; column++)
            agrees = vscreen_agrees(shown, canvas, column, row);
        earliest = num_min(earliest, behind[row]);
        behind[row] = agrees ? INFINITY : num_min(behind[row], now);
    }
    return earliest;
}

bool remote_play(Remote remote, Reception *reception)
{
    const int hz = remote.game->rules->hz;
    VtermScreen shown = vscreen_open("xterm-256color", remote.columns, remote.rows, &SHAPE_HALF);
    Offscreen *offscreen = offscreen_open_busy(remote.game, remote.seed, remote.wave);
    offscreen_resize(offscreen, remote.columns, remote.rows, &SHAPE_HALF);
    Line line =
        line_open(remote.link, remote.seed, vscreen_show(&shown, offscreen_draw(offscreen), 0));

    double busy = 0, waits[MOST_FRAMES], lags[MOST_FRAMES], picture_lags[MOST_FRAMES],
           behind[MOST_ROWS];
    for (int row = 0; row < MOST_ROWS; row++)
        behind[row] = INFINITY;
    int tick = 0, frames = 0;
    for (; tick < (WARM_UP + SECONDS) * hz && offscreen_tick(offscreen); tick++) {
        if (!line_wait(&line, 1.0 / hz))
            continue;
        offscreen->app.detail = line.pacer.detail;
        const Canvas *canvas = offscreen_draw(offscreen);
        shown.delivery.now = line.now;
        shown.delivery.crowded = line.pacer.detail != DETAIL_FULL;
        const size_t bytes = vscreen_show(&shown, canvas, pacer_allowance(&line.pacer));
        const double wait = num_max(0, line.wire_free - line.now);
        const double lag = line_send(&line, bytes, (uint32_t)tick);
        const double earliest = track_rows(&shown, canvas, line.now, behind);
        if (tick >= WARM_UP * hz && bytes > 0) {
            picture_lags[frames] = lag + line.now - earliest;
            busy += lag - wait;
            waits[frames] = wait;
            lags[frames++] = lag;
        }
    }
    const double seconds = (double)tick / hz - WARM_UP;
    *reception =
        (Reception){frames / num_max(seconds, 1), meter_percentile(waits, frames, 0.95),
                    meter_percentile(lags, frames, 0.95),
                    meter_percentile(picture_lags, frames, 0.95), busy / num_max(seconds, 1)};
    offscreen_close(offscreen);
    vscreen_close(&shown);
    return seconds >= WARM_UP;
}
