EXTRA_PROGRAMS += bench/frames
bench_frames_SOURCES = bench/frames.c tests/gfx/studio.c tests/gfx/studio.h
bench_frames_LDADD = $(ARCADE_LIBS)
