check_PROGRAMS += tests/link.test
tests_link_test_SOURCES = \
	tests/term/link/line.c tests/term/link/line.h \
	tests/term/link/pacer_test.c \
	tests/term/link/remote.c tests/term/link/remote.h \
	tests/term/link/slow_test.c \
	tests/term/output/vterm_screen.c
