check_PROGRAMS += tests/base.test
tests_base_test_SOURCES = \
	tests/base/sample_config_test.c \
	tests/base/text_test.c

if NLS
tests_base_test_SOURCES += tests/base/catalogue_test.c tests/base/language_test.c
EXTRA_tests_base_test_DEPENDENCIES = astro-defender$(EXEEXT) $(TEMPLATE) generated/POTFILES.in
tests/base/catalogue_test.$(OBJEXT): generated/languages.h
endif
