# The translations. po/LINGUAS is the only list of them; docs/translating.md has the rest.

EXTRA_DIST += po/LINGUAS po/POTFILES.in
LINGUAS_LISTED = `grep '^[a-z]' $(srcdir)/po/LINGUAS`
TEMPLATE = generated/$(PACKAGE).pot
CLEANFILES += $(TEMPLATE) generated/POTFILES.in generated/languages.h

# Writes the shell's $codes as C: to fill an array that a Language indexes, and as "en|ja".
WRITE_LANGUAGES_H = $(MKDIR_P) $(@D) && quoted='"auto", "en"' barred=en && \
	for code in $$codes; do quoted="$$quoted, \"$$code\"" barred="$$barred|$$code"; done && \
	printf '\043define LANGUAGE_CODES %s\n\043define LANGUAGES_BARRED "%s"\n' \
		"$$quoted" "$$barred" >$@

BUILT_SOURCES += generated/languages.h
generated/languages.h: po/LINGUAS
	$(AM_V_GEN)codes=$(LINGUAS_LISTED) && $(WRITE_LANGUAGES_H)
src/base/i18n.$(OBJEXT) src/cli/options.$(OBJEXT) src/store/config/settings.$(OBJEXT): \
	generated/languages.h

if NLS
# In the build tree the program finds catalogues/ beside itself.
EXTRA_astro_defender_DEPENDENCIES = catalogues/stamp
catalogues/stamp: po/LINGUAS $(srcdir)/po/*.po
	$(AM_V_GEN)$(MKDIR_P) catalogues && for code in $(LINGUAS_LISTED); do \
		$(MKDIR_P) catalogues/$$code/LC_MESSAGES && $(MSGFMT) --check \
			-o catalogues/$$code/LC_MESSAGES/$(PACKAGE).mo $(srcdir)/po/$$code.po || exit; \
	done && touch $@

install-catalogues: catalogues/stamp
	for code in $(LINGUAS_LISTED); do \
		$(MKDIR_P) "$(DESTDIR)$(localedir)/$$code/LC_MESSAGES" && \
		$(INSTALL_DATA) catalogues/$$code/LC_MESSAGES/$(PACKAGE).mo \
			"$(DESTDIR)$(localedir)/$$code/LC_MESSAGES" || exit; \
	done
else
install-catalogues:
endif

uninstall-catalogues:
	for code in $(LINGUAS_LISTED); do \
		rm -f "$(DESTDIR)$(localedir)/$$code/LC_MESSAGES/$(PACKAGE).mo"; \
	done

clean-catalogues:
	rm -rf catalogues tests/pseudo/catalogues

WORDED_FILES = $(astro_defender_SOURCES) $(libarcade_a_SOURCES) $(librules_a_SOURCES) \
	$(astro_defender_board_SOURCES)

$(TEMPLATE): po/POTFILES.in $(WORDED_FILES) Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && xgettext --directory=$(srcdir) --from-code=UTF-8 \
		--files-from=$(srcdir)/po/POTFILES.in --keyword=_ --keyword=N_ \
		--add-comments=TRANSLATORS --add-location=file --sort-by-file \
		--package-name=$(PACKAGE) --package-version=$(VERSION) \
		--copyright-holder='the $(PACKAGE) developers' \
		--msgid-bugs-address='$(PACKAGE_BUGREPORT)' -o $@

dist-catalogues: $(TEMPLATE)
	cp $(TEMPLATE) $(distdir)/po/
	for code in $(LINGUAS_LISTED); do cp -p $(srcdir)/po/$$code.po $(distdir)/po/ || exit; done

# What po/POTFILES.in should hold.
generated/POTFILES.in: $(WORDED_FILES) Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && { \
		echo '# The files that have texts to translate. "make update-po" keeps this list.'; \
		cd $(srcdir) && grep -lE '(^|[^[:alnum:]_])N?_\(' $(WORDED_FILES) | LC_ALL=C sort -u; } >$@

update-po: generated/POTFILES.in
	cp generated/POTFILES.in $(srcdir)/po/POTFILES.in
	$(MAKE) $(AM_MAKEFLAGS) $(TEMPLATE)
	@for code in $(LINGUAS_LISTED); do \
		msgmerge --quiet --no-fuzzy-matching --add-location=file $(srcdir)/po/$$code.po \
			$(TEMPLATE) -o generated/merged.po && \
		msgattrib --no-wrap --no-obsolete generated/merged.po -o generated/merged.po && \
		grep -v '^"POT-Creation-Date' generated/merged.po >$(srcdir)/po/$$code.po && \
		rm generated/merged.po && \
		msgfmt --statistics --verbose -o /dev/null $(srcdir)/po/$$code.po || exit; \
	done

install-data-local: install-catalogues
uninstall-local: uninstall-catalogues
clean-local: clean-catalogues
dist-hook: dist-catalogues
.PHONY: clean-catalogues dist-catalogues install-catalogues uninstall-catalogues update-po
