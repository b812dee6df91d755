check_PROGRAMS += tests/games.test
tests_games_test_SOURCES = tests/games/table_test.c
