check_PROGRAMS += tests/words.test
tests_words_test_SOURCES = tests/words/manual_test.c
EXTRA_tests_words_test_DEPENDENCIES = astro-defender$(EXEEXT)

if NLS
tests_words_test_SOURCES += tests/words/catalogue_test.c tests/words/language_test.c
EXTRA_tests_words_test_DEPENDENCIES += generated/astro-defender.pot
endif
