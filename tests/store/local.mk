STORE_SUPPORT = tests/store/support.c tests/store/support.h

check_PROGRAMS += tests/store.test
tests_store_test_SOURCES = \
	tests/store/file_test.c \
	tests/store/guests_test.c \
	tests/store/samples_test.c \
	tests/store/saves_test.c \
	tests/store/scores_test.c \
	$(STORE_SUPPORT)

# A program of its own, because it replaces flock.
check_PROGRAMS += tests/lockless.test
tests_lockless_test_SOURCES = tests/store/lockless_test.c $(STORE_SUPPORT)

EXTRA_DIST += tests/samples

include tests/store/board/local.mk
include tests/store/config/local.mk
include tests/store/replay/local.mk
include tests/store/history/local.mk
