EXTRA_PROGRAMS += bench/frames
bench_frames_SOURCES = bench/frames.c

EXTRA_PROGRAMS += bench/slow
bench_slow_SOURCES = bench/slow.c tests/term/link/line.c tests/term/output/vterm_screen.c \
	tests/term/link/remote.c tests/term/link/remote.h

EXTRA_PROGRAMS += bench/link bench/rules
bench_link_SOURCES = bench/link.c
bench_rules_SOURCES = bench/rules.c
bench_rules_LDADD = $(ARCADE_LIBS)

# One after another, since each wants the machine to itself.
bench: all
	$(MAKE) $(AM_MAKEFLAGS) bench/frames$(EXEEXT) bench/link$(EXEEXT) bench/rules$(EXEEXT) \
		bench/slow$(EXEEXT)
	bench/rules$(EXEEXT)
	bench/frames$(EXEEXT) </dev/null
	bench/slow$(EXEEXT) </dev/null
	bench/link$(EXEEXT)

include bench/stats.mk
