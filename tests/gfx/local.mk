check_PROGRAMS += tests/gfx.test
tests_gfx_test_SOURCES = \
	tests/gfx/look_test.c \
	tests/gfx/popup_test.c \
	tests/gfx/truth_test.c
