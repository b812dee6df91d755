check_PROGRAMS += tests/term.test
tests_term_test_SOURCES = \
	tests/term/check_terminal_test.c \
	tests/term/queries_test.c \
	tests/term/remote_test.c \
	tests/term/terminals_test.c

include tests/term/input/local.mk
include tests/term/link/local.mk
include tests/term/output/local.mk
