#include "term/link/detail.h"

#include "sim/num.h"

#define WINDOW 0.5
#define CROWDED_SHARE 0.65 /* of the link in use: with less, frames were held by jitter */
#define ROOMY_SHARE 0.45   /* under which more detail is tried */
#define FIRST_PATIENCE 3.0
#define MOST_PATIENCE 24.0

Detail detail_weigh(Load *load, Detail detail, double now, double byte_time)
{
    const double elapsed = now - load->began;
    if (elapsed < WINDOW)
        return detail;
    const double share = load->bytes * byte_time / elapsed;
    const bool crowded = load->held * 3 > load->sent && share > CROWDED_SHARE;
    if (share > ROOMY_SHARE)
        load->roomy_since = now;
    if (crowded && detail < DETAIL_BARE) {
        detail++;
        const bool failed = now - load->restored_at < MOST_PATIENCE;
        load->patience = num_clamp(failed ? 2 * load->patience : 0, FIRST_PATIENCE, MOST_PATIENCE);
    } else if (detail > DETAIL_FULL && now - load->roomy_since > load->patience) {
        detail--;
        load->roomy_since = load->restored_at = now;
    }
    load->began = now;
    load->bytes = load->sent = load->held = 0;
    return detail;
}
