check_PROGRAMS += tests/title.test
tests_title_test_SOURCES = \
	tests/ui/pages/attraction_test.c \
	tests/ui/pages/ghost_test.c \
	tests/ui/pages/title_test.c

check_PROGRAMS += tests/pause.test
tests_pause_test_SOURCES = \
	tests/ui/pages/pause_test.c

check_PROGRAMS += tests/results.test
tests_results_test_SOURCES = \
	tests/ui/pages/results_test.c \
	tests/ui/pages/unseen_test.c

include tests/ui/pages/records/local.mk
include tests/ui/pages/settings/local.mk
include tests/ui/pages/company/local.mk
include tests/ui/pages/practice/local.mk
include tests/ui/pages/stats/local.mk
