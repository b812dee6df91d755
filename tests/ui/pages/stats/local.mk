check_PROGRAMS += tests/stats.test
tests_stats_test_SOURCES = \
	tests/ui/pages/stats/debrief_test.c \
	tests/ui/pages/stats/stats_test.c
