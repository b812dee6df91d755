check_PROGRAMS += tests/records.test
tests_records_test_SOURCES = \
	tests/ui/pages/records/replays_test.c \
	tests/ui/pages/records/saves_test.c \
	tests/ui/pages/records/scores_test.c
