/*
 * The boss's beams. A lane can lie anywhere, so the boss swings an arm out to it, and the beam
 * pours from a nozzle on the end of that.
 */
#include "games/astro/view.h"

#include "base/i18n.h"
#include "base/text.h"
#include "gfx/hostile.h"
#include "gfx/props.h"

enum { ARM_Y = 124, REACH_TICKS = 14 };

static Hue beam_hue(const Scene *scene)
{
    return hostile_hue(scene->theme, ASTRO_HOSTILE_HUE);
}

static int lanes_in_mode(const AstroBoss *boss, AstroBossMode mode)
{
    return boss->mode == mode ? boss->lane_count : 0;
}

/* `mouth` is the top of the lane, in pixels, and `reach` how much of the way there it has got. */
static void draw_arm(const Scene *scene, const AstroBoss *boss, Rect mouth, double reach,
                     Ink charge)
{
    Canvas *canvas = scene->canvas;
    const Ink metal = INK(astro_boss_hue(scene->theme, boss), SHADE_BASE);
    const Vec root = scene_point(scene, (Vec){boss->x, ARM_Y});
    const int top = imin(num_floor(root.y), mouth.y - 2), thickness = imax(1, (mouth.y - top) / 3);
    const int x = mouth.x - num_round((rect_centre(mouth).x - root.x) * (1 - reach));
    const int from = imin(x, num_floor(root.x)), to = imax(x, num_floor(root.x));
    canvas_fill(canvas, (Rect){from, top, to - from + 1, thickness},
                charge ? charge : ink_shift(metal, -2));
    canvas_fill(canvas, (Rect){x, top, mouth.w, thickness}, metal);
    canvas_fill(canvas, (Rect){x - 1, top + thickness, mouth.w + 2, mouth.y - top - thickness},
                metal);
    canvas_fill(canvas, (Rect){x, mouth.y - thickness, mouth.w, thickness},
                charge ? charge : INK(HUE_YELLOW, SHADE_BASE));
}

void astro_draw_warnings(const Scene *scene, const Astro *game)
{
    const AstroBoss *boss = &game->boss;
    Canvas *canvas = scene->canvas;
    const Ink ink = INK(beam_hue(scene), SHADE_BASE);
    for (int lane = 0; lane < lanes_in_mode(boss, ASTRO_WARNING); lane++) {
        const Rect area = scene_box(scene, astro_lane_box(boss, lane));
        const Rect cells = canvas_cells_of(canvas, area);
        canvas_mark_urgent(canvas, area);
        for (int row = cells.y; row < cells.y + cells.h; row++) {
            for (int column = cells.x; scene->decor.glow && column < cells.x + cells.w; column++)
                canvas_behind(canvas, column, row, glyph_make(U'░', ink_shift(ink, -2)));
            canvas_behind(canvas, cells.x, row, glyph_make(U'┊', ink));
            canvas_behind(canvas, cells.x + cells.w - 1, row, glyph_make(U'┊', ink));
        }
        const double reach = (double)(ASTRO_WARNING_TICKS - boss->mode_ticks) / REACH_TICKS;
        draw_arm(scene, boss, area, scene->decor.trimmings ? num_min(reach, 1) : 1, INK_NONE);
    }
}

/* Where a line of text goes across a lane. */
static Rect label_cells(const Scene *scene, Box lane, int line, const char *text)
{
    const Rect field = scene->cells, middle = scene_cell(scene, box_centre(lane));
    const int width = text_width(text);
    return (Rect){iclamp(middle.x - width / 2, field.x, field.x + field.w - width), middle.y + line,
                  width, 1};
}

void astro_draw_countdowns(const Scene *scene, const Astro *game)
{
    const AstroBoss *boss = &game->boss;
    char seconds[24];
    const int tenths = (boss->mode_ticks * 10 + ASTRO_HZ - 1) / ASTRO_HZ;
    const char *const lines[] = {
        _("DANGER"), text_format(seconds, sizeof seconds, "%d.%d", tenths / 10, tenths % 10)};
    for (int lane = 0; lane < lanes_in_mode(boss, ASTRO_WARNING); lane++) {
        /* Lanes that lie close together share a label. */
        bool crowded = false;
        for (int other = 0; other < lane; other++)
            crowded |= rect_meet(label_cells(scene, astro_lane_box(boss, lane), 0, lines[0]),
                                 label_cells(scene, astro_lane_box(boss, other), 0, lines[0]))
                           .w > 0;
        for (int i = 0; !crowded && i < COUNT(lines); i++) {
            const Rect cells = label_cells(scene, astro_lane_box(boss, lane), i, lines[i]);
            canvas_text_inverse(scene->canvas, cells.x, cells.y, INK(beam_hue(scene), SHADE_LIGHT),
                                lines[i]);
        }
    }
}

void astro_draw_beams(const Scene *scene, const Astro *game)
{
    const AstroBoss *boss = &game->boss;
    for (int lane = 0; lane < lanes_in_mode(boss, ASTRO_FIRING); lane++) {
        const Box box = astro_lane_box(boss, lane);
        const Rect area = scene_box(scene, box);
        prop_beam(scene, box, beam_hue(scene));
        draw_arm(scene, boss, area, 1, INK(HUE_WHITE, SHADE_LIGHT));
    }
}

/* As hostile shots are, and after whatever crosses them, which would undo it. */
void astro_mark_beams(const Scene *scene, const Astro *game)
{
    for (int lane = 0; lane < lanes_in_mode(&game->boss, ASTRO_FIRING); lane++) {
        const Rect area = scene_box(scene, astro_lane_box(&game->boss, lane));
        const Rect cells = canvas_cells_of(scene->canvas, area);
        canvas_mark_urgent(scene->canvas, area);
        for (int row = cells.y; row < cells.y + cells.h; row++)
            for (int column = cells.x; column < cells.x + cells.w; column++)
                canvas_behind(scene->canvas, column, row, GLYPH_THREAT);
    }
}
