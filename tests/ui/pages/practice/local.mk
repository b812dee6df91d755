check_PROGRAMS += tests/practice.test
tests_practice_test_SOURCES = \
	tests/ui/pages/practice/page_test.c \
	tests/ui/pages/practice/practice_test.c \
	tests/ui/pages/practice/sextants_test.c
