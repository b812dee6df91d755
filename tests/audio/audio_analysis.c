#include "audio/audio_analysis.h"

#include <complex.h>
#include <math.h>

Clip clip_new(int count, int rate)
{
    /* Each clip stays on a list, so that a leak checker finds it in use. */
    static struct Kept {
        struct Kept *next;
        float samples[];
    } * clips;
    struct Kept *kept = xcalloc(1, sizeof *kept + count * sizeof(float));
    kept->next = clips;
    clips = kept;
    return (Clip){kept->samples, count, rate};
}

TestSynth *test_synth_start(int rate)
{
    static TestSynth tested;
    float rise[16 * SYNTH_BLOCK];
    tested = (TestSynth){0};
    synth_init(&tested.synth, &tested.feed, rate);
    feed_set(&tested.feed, (AudioState){.music_volume = VOLUME_MAX, .effects_volume = VOLUME_MAX});
    synth_render(&tested.synth, rise, COUNT(rise));
    return &tested;
}

Clip test_synth_render(TestSynth *tested, double seconds)
{
    Clip clip = clip_new((int)(seconds * tested->synth.rate), tested->synth.rate);
    float earlier[2 * SYNTH_BLOCK];
    synth_render(&tested->synth, earlier, tested->synth.unread + SYNTH_BLOCK);
    synth_render(&tested->synth, clip.samples, clip.count);
    return clip;
}

Clip test_synth_note(Note note, int value, int rate)
{
    TestSynth *tested = test_synth_start(rate);
    Sound sound = {{note}};
    feed_push(&tested->feed, (Cue){&sound, value});
    return test_synth_render(tested, note.delay + note.seconds + 0.05);
}

static int index_at(Clip clip, double time)
{
    return iclamp((int)lround(time * clip.rate), 0, clip.count);
}

double clip_peak(Clip clip, double from, double to)
{
    double peak = 0;
    for (int i = index_at(clip, from), end = index_at(clip, to); i < end; i++)
        peak = fmax(peak, fabsf(clip.samples[i]));
    return peak;
}

double clip_rms(Clip clip, double from, double to)
{
    int first = index_at(clip, from), end = index_at(clip, to);
    double sum = 0;
    for (int i = first; i < end; i++)
        sum += clip.samples[i] * clip.samples[i];
    return sqrt(sum / (end - first));
}

double clip_level(Clip clip, double from, double to, double hz)
{
    int first = index_at(clip, from), count = index_at(clip, to) - first;
    double complex sum = 0, turn = cexp(2 * M_PI * hz / clip.rate * I), probe = 1;
    for (int i = 0; i < count; i++, probe *= turn)
        sum += clip.samples[first + i] * (1 - cos(2 * M_PI * i / count)) * probe;
    return 2 * cabs(sum) / count;
}

double clip_jump(Clip clip)
{
    double jump = 0;
    for (int i = 1; i < clip.count; i++)
        jump = fmax(jump, fabsf(clip.samples[i] - clip.samples[i - 1]));
    return jump;
}

double clip_start(Clip clip)
{
    int i = 0;
    while (i < clip.count && clip.samples[i] == 0)
        i++;
    return (double)i / clip.rate;
}

double clip_end(Clip clip)
{
    int i = clip.count;
    while (i > 0 && clip.samples[i - 1] == 0)
        i--;
    return (double)i / clip.rate;
}

double clip_onset(Clip clip, double after, double rest)
{
    for (int i = index_at(clip, after), zeroes = 0; i < clip.count; i++) {
        if (clip.samples[i] != 0 && zeroes >= rest * clip.rate)
            return (double)i / clip.rate;
        zeroes = clip.samples[i] == 0 ? zeroes + 1 : 0;
    }
    return INFINITY;
}

Pitch clip_pitch(Clip clip, double from, double to)
{
    int crossings = 0;
    double first = 0, last = 0;
    for (int i = index_at(clip, from) + 1, end = index_at(clip, to); i < end; i++) {
        double before = clip.samples[i - 1], after = clip.samples[i];
        if ((before < 0) == (after < 0))
            continue;
        last = (i - after / (after - before)) / clip.rate;
        if (crossings++ == 0)
            first = last;
    }
    return (Pitch){last > first ? (crossings - 1) / (2 * (last - first)) : 0, first, last};
}

double clip_pitch_error(Pitch pitch, const Note *note, double start)
{
    double rise = log(note->to_hz / note->from_hz) / note->seconds;
    double spread = rise * (pitch.to - pitch.from);
    double first = note->from_hz * exp(rise * (pitch.from - start));
    return fabs(pitch.hz / (spread == 0 ? first : first * expm1(spread) / spread) - 1);
}
