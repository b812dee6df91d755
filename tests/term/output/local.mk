check_PROGRAMS += tests/output.test
tests_output_test_SOURCES = \
	tests/term/output/compact_test.c \
	tests/term/output/vterm_screen.c tests/term/output/vterm_screen.h \
	tests/term/output/writers_test.c
