# A target is tests/fuzz/NAME_fuzz.c. `make fuzz` finds it by itself; two lines below add it to
# `make check`.

FUZZ_DRIVER = tests/fuzz/fuzz.h tests/fuzz/mutate.c

if HAVE_CHECK
check_PROGRAMS += tests/fuzz-board.test
tests_fuzz_board_test_SOURCES = tests/fuzz/board_fuzz.c $(FUZZ_DRIVER)
check_PROGRAMS += tests/fuzz-config.test
tests_fuzz_config_test_SOURCES = tests/fuzz/config_fuzz.c $(FUZZ_DRIVER)
check_PROGRAMS += tests/fuzz-multiplexer.test
tests_fuzz_multiplexer_test_SOURCES = tests/fuzz/multiplexer_fuzz.c $(FUZZ_DRIVER)
check_PROGRAMS += tests/fuzz-replay.test
tests_fuzz_replay_test_SOURCES = tests/fuzz/replay_fuzz.c $(FUZZ_DRIVER)
check_PROGRAMS += tests/fuzz-stored.test
tests_fuzz_stored_test_SOURCES = tests/fuzz/stored_fuzz.c $(FUZZ_DRIVER)
endif

EXTRA_DIST += tests/fuzz/run tests/fuzz/start.c

# make fuzz [FUZZ_SECONDS=N] [FUZZ_TARGETS='NAME...']
FUZZ_SECONDS = 60
.PHONY: fuzz clean-fuzz
fuzz: $(BUILT_SOURCES)
	@$(srcdir)/tests/fuzz/run $(FUZZ_SECONDS) '$(FUZZ_TARGETS)' \
		'$(librules_a_SOURCES) $(libarcade_a_SOURCES)' \
		'$(CURSES_LIBS) $(INIH_LIBS) $(PORTAUDIO_LIBS) $(LIBS)' \
		-I. $(AM_CPPFLAGS) $(AM_CFLAGS)

clean-local: clean-fuzz
clean-fuzz:
	rm -rf fuzz
