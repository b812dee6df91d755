check_PROGRAMS += tests/settings.test
tests_settings_test_SOURCES = \
	tests/ui/pages/settings/settings_test.c
