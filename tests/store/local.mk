STORE_SUPPORT = tests/store/support.c tests/store/support.h

check_PROGRAMS += tests/store.test
tests_store_test_SOURCES = \
	tests/store/samples_test.c \
	tests/store/saves_test.c \
	tests/store/scores_test.c \
	$(STORE_SUPPORT)
EXTRA_DIST += tests/samples

include tests/store/board/local.mk
include tests/store/config/local.mk
include tests/store/replay/local.mk
include tests/store/history/local.mk
