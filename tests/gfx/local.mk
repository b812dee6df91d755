check_PROGRAMS += tests/picture.test
tests_picture_test_SOURCES = \
	tests/gfx/look_test.c \
	tests/gfx/studio.c tests/gfx/studio.h \
	tests/term/lean_test.c \
	tests/term/line.c tests/term/line.h \
	tests/term/mirror.c tests/term/mirror.h \
	tests/term/pacer_test.c \
	tests/term/remote.c tests/term/remote.h \
	tests/term/screen_test.c \
	tests/term/slow_test.c \
	tests/term/trim_test.c
