check_PROGRAMS += tests/replay.test
tests_replay_test_SOURCES = \
	tests/store/replay/replay_test.c \
	$(STORE_SUPPORT)
