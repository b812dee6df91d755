check_PROGRAMS += tests/output.test
tests_output_test_SOURCES = \
	tests/term/output/lean_test.c \
	tests/term/output/screen_test.c \
	tests/term/output/trim_test.c \
	tests/term/output/vterm_screen.c tests/term/output/vterm_screen.h
