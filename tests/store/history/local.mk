HISTORY_SUPPORT = tests/store/history/games.c tests/store/history/games.h

check_PROGRAMS += tests/history.test
tests_history_test_SOURCES = \
	tests/store/history/history_test.c \
	tests/store/history/medals_test.c \
	tests/store/history/statistics_test.c \
	tests/store/history/tally_test.c \
	$(HISTORY_SUPPORT) $(STORE_SUPPORT)
EXTRA_DIST += tests/store/history/samples/history.log

check_PROGRAMS += tests/fuzz-history.test
tests_fuzz_history_test_SOURCES = tests/fuzz/history_fuzz.c $(FUZZ_DRIVER)
