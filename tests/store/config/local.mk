check_PROGRAMS += tests/config.test
tests_config_test_SOURCES = \
	tests/store/config/config_file_test.c \
	tests/store/config/settings_test.c \
	$(STORE_SUPPORT)
