check_PROGRAMS += tests/controls.test
tests_controls_test_SOURCES = \
	tests/ui/input/controls_test.c \
	tests/ui/input/steering_test.c
