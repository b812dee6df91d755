# Tests of the real program mostly wait, so they are split to run side by side.

check_PROGRAMS += tests/exit.test
tests_exit_test_SOURCES = \
	tests/ui/exit_test.c

check_PROGRAMS += tests/resize.test
tests_resize_test_SOURCES = \
	tests/ui/resize_test.c

check_PROGRAMS += tests/app.test
tests_app_test_SOURCES = \
	tests/ui/app_test.c \
	tests/ui/input_guard_test.c

include tests/ui/input/local.mk
include tests/ui/pages/local.mk
include tests/ui/widgets/local.mk
