check_PROGRAMS += tests/controls.test
tests_controls_test_SOURCES = \
	tests/ui/input/controls_test.c \
	tests/ui/input/keyboards_test.c \
	tests/ui/input/keys_test.c \
	tests/ui/input/smart_test.c \
	tests/ui/input/steering_test.c
