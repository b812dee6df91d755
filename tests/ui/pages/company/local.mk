ROOM = tests/ui/pages/company/room.c tests/ui/pages/company/room.h

check_PROGRAMS += tests/live.test
tests_live_test_SOURCES = tests/ui/pages/company/live_test.c $(ROOM)

check_PROGRAMS += tests/pair.test
tests_pair_test_SOURCES = tests/ui/pages/company/pair_test.c $(ROOM)

check_PROGRAMS += tests/duo-remote.test
tests_duo_remote_test_SOURCES = tests/ui/pages/company/remote_test.c $(ROOM)
