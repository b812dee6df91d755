check_PROGRAMS += tests/decoder.test
tests_decoder_test_SOURCES = \
	tests/term/input/decoder_test.c

check_PROGRAMS += tests/fuzz-decoder.test
tests_fuzz_decoder_test_SOURCES = tests/fuzz/decoder_fuzz.c $(FUZZ_DRIVER)
EXTRA_DIST += tests/term/input/sample.keys
