check_PROGRAMS += tests/base.test
tests_base_test_SOURCES = \
	tests/base/sample_config_test.c \
	tests/base/text_test.c

if NLS
tests_base_test_SOURCES += tests/base/catalogue_test.c tests/base/language_test.c
EXTRA_tests_base_test_DEPENDENCIES = astro-defender$(EXEEXT) $(TEMPLATE) generated/POTFILES.in
tests/base/catalogue_test.$(OBJEXT): generated/languages.h
endif

EXTRA_DIST += tests/base/lengthen.awk

if NLS
check_PROGRAMS += tests/languages.test
tests_languages_test_SOURCES = tests/base/long_language_test.c
EXTRA_tests_languages_test_DEPENDENCIES = tests/pseudo/astro-defender$(EXEEXT)

# The game as it would be with one more line in po/LINGUAS: what includes languages.h is built anew.
EXTRA_PROGRAMS += tests/pseudo/astro-defender
tests_pseudo_astro_defender_SOURCES = \
	src/main.c src/base/i18n.c src/cli/options.c src/store/config/settings.c
tests_pseudo_astro_defender_CPPFLAGS = -Igenerated/pseudo $(AM_CPPFLAGS)
tests_pseudo_astro_defender_LDADD = $(ARCADE_LIBS)
PSEUDO_CATALOGUE = tests/pseudo/catalogues/xx_XX/LC_MESSAGES/$(PACKAGE).mo
EXTRA_tests_pseudo_astro_defender_DEPENDENCIES = $(PSEUDO_CATALOGUE)
$(tests_pseudo_astro_defender_OBJECTS): generated/pseudo/languages.h
CLEANFILES += generated/pseudo/languages.h

generated/pseudo/languages.h: po/LINGUAS
	$(AM_V_GEN)codes="$(LINGUAS_LISTED) xx_XX" && $(WRITE_LANGUAGES_H)

$(PSEUDO_CATALOGUE): $(TEMPLATE) tests/base/lengthen.awk catalogues/stamp
	$(AM_V_GEN)$(MKDIR_P) $(@D) && cp -R catalogues tests/pseudo/ && msgen --no-wrap $(TEMPLATE) | \
		LC_ALL=C $(AWK) -f $(srcdir)/tests/base/lengthen.awk | $(MSGFMT) --check-format -o $@ -
endif
