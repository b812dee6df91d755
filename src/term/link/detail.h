/*
 * The one place that decides how much decoration a link has room for. Detail goes as soon as frames
 * are held back, and returns warily: warier each time that it fails.
 */
#ifndef TERM_LINK_DETAIL_H
#define TERM_LINK_DETAIL_H

#include "base/util.h"

typedef enum { DETAIL_FULL, DETAIL_LEAN, DETAIL_BARE } Detail;

/* The link's load over a stretch of time. Its owner counts the first three. */
typedef struct {
    double bytes;
    int sent, held; /* frames */
    double began;
    double roomy_since, restored_at, patience;
} Load;

/* What to draw from now on, on a link that takes `byte_time` seconds for a byte. */
Detail detail_weigh(Load *load, Detail detail, double now, double byte_time);

#endif
