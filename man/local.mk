# The pages name a distribution's folders. The installed copies name those of this build.
# A language of po/LINGUAS may have its own page, in man/CODE/.

EXTRA_DIST += man/astro-defender.6 docs/terminals.md
nodist_man6_MANS = generated/astro-defender.6
CLEANFILES += generated/astro-defender.6

LOCALISE_PAGE = sed \
	-e 's|/etc/astro-defender|$(sysconfdir)/astro-defender|' \
	-e 's|/var/games/astro-defender|$(localstatedir)/games/astro-defender|' \
	-e 's|/usr/libexec/astro-defender|$(pkglibexecdir)|'

generated/astro-defender.6: man/astro-defender.6 Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(LOCALISE_PAGE) $(srcdir)/man/astro-defender.6 >$@

FOR_TRANSLATED_PAGES = for code in $(LINGUAS_LISTED); do \
	page=$(srcdir)/man/$$code/astro-defender.6 folder="$(DESTDIR)$(mandir)/$$code/man6"; \
	test -f $$page || continue;

install-translated-pages:
if NLS
	$(FOR_TRANSLATED_PAGES) $(MKDIR_P) "$$folder" && \
		$(LOCALISE_PAGE) $$page >"$$folder/astro-defender.6" && \
		chmod 644 "$$folder/astro-defender.6" || exit; done
endif

uninstall-translated-pages:
	$(FOR_TRANSLATED_PAGES) rm -f "$$folder/astro-defender.6"; done

dist-translated-pages:
	$(FOR_TRANSLATED_PAGES) $(MKDIR_P) $(distdir)/man/$$code && \
		cp -p $$page $(distdir)/man/$$code/ || exit; done

install-data-local: install-translated-pages
uninstall-local: uninstall-translated-pages
dist-hook: dist-translated-pages
.PHONY: dist-translated-pages install-translated-pages uninstall-translated-pages
