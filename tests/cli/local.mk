check_PROGRAMS += tests/cli.test
tests_cli_test_SOURCES = $(PLAYER) \
	tests/cli/commands_test.c \
	tests/cli/terminal_test.c
