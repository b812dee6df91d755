check_PROGRAMS += tests/records.test
tests_records_test_SOURCES = \
	tests/ui/pages/records/replays_test.c \
	tests/ui/pages/records/saves_test.c \
	tests/ui/pages/records/scores_test.c

check_PROGRAMS += tests/tables.test
tests_tables_test_SOURCES = tests/ui/pages/records/tables_test.c $(BOARD_FIXTURE)
EXTRA_tests_tables_test_DEPENDENCIES = \
	tests/store/board-helper$(EXEEXT) tests/store/game-with-board$(EXEEXT)
