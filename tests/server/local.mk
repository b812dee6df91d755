check_PROGRAMS += tests/kiosk.test
tests_kiosk_test_SOURCES = tests/server/kiosk_test.c
EXTRA_DIST += docs/server.md tests/server/excerpt

EXTRA_PROGRAMS += bench/crowd
bench_crowd_SOURCES = bench/crowd.c

PLAYERS = 100
bench-crowd: all
	$(MAKE) $(AM_MAKEFLAGS) bench/crowd$(EXEEXT)
	bench/crowd$(EXEEXT) $(PLAYERS)
