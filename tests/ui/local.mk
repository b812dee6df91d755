check_PROGRAMS += tests/ui.test
tests_ui_test_SOURCES = \
	tests/term/decoder_test.c \
	tests/ui/controls_test.c \
	tests/ui/parts_test.c

check_PROGRAMS += tests/fuzz-decoder.test
tests_fuzz_decoder_test_SOURCES = tests/fuzz/decoder_fuzz.c $(FUZZ_DRIVER)
EXTRA_DIST += tests/term/sample.keys
