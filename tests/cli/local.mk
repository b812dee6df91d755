check_PROGRAMS += tests/cli.test
tests_cli_test_SOURCES = \
	tests/cli/commands_test.c

check_PROGRAMS += tests/kiosk.test
tests_kiosk_test_SOURCES = \
	tests/cli/kiosk_test.c
EXTRA_DIST += docs/server.md tests/cli/excerpt

EXTRA_PROGRAMS += bench/crowd
bench_crowd_SOURCES = bench/crowd.c

PLAYERS = 300
bench-crowd: all
	$(MAKE) $(AM_MAKEFLAGS) bench/crowd$(EXEEXT)
	bench/crowd$(EXEEXT) $(PLAYERS)
