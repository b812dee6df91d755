/* What lies behind a field: nebulae, a world, and layers of stars that drift and twinkle. */
#ifndef GFX_SKY_H
#define GFX_SKY_H

#include "gfx/scene.h"

typedef struct {
    int count;    /* on a large screen; a small one gets fewer */
    double speed; /* downward, in heights of the field per second */
} StarLayer;

typedef struct {
    Vec centre, radius; /* as fractions of the field */
    Hue hue;
} Nebula;

/* A planet that stands still in front of the nebulae. */
typedef struct {
    Vec centre;    /* as fractions of the field */
    double radius; /* as a fraction of the field's height */
    double belts;  /* dark bands from pole to pole */
    Hue hue;       /* HUE_NONE if there is no world */
} Planet;

enum { SKY_LAYERS = 3, SKY_NEBULAE = 3 };

typedef struct {
    StarLayer layers[SKY_LAYERS]; /* the farthest first */
    Nebula nebulae[SKY_NEBULAE];  /* up to the first with HUE_NONE */
    double drift; /* of the nebulae, as a layer's speed; they come round again at the top */
    Planet world;
} SkyStyle;

/* The nebulae and the world as last worked out. A zeroed Sky is ready for use. */
typedef struct {
    Glyph *haze; /* a glyph for each cell, and then as many again for the world */
    const SkyStyle *style;
    int columns, rows;
    Hue tint;
} Sky;

/* Draw it first: it replaces the glyphs of the scene's cells. A style must never change. */
void sky_draw(Sky *sky, const Scene *scene, const SkyStyle *style, double seconds);
void sky_free(Sky *sky);

#endif
