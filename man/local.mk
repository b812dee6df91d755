# The pages name a distribution's folders. The installed copies name those of this build.

EXTRA_DIST += man/astro-defender.6 man/ja/astro-defender.6 docs/terminals.md
nodist_man6_MANS = generated/astro-defender.6
CLEANFILES += generated/astro-defender.6 generated/ja/astro-defender.6

if NLS
japanesemandir = $(mandir)/ja/man6
nodist_japaneseman_DATA = generated/ja/astro-defender.6
endif

LOCALISE_PAGE = $(MKDIR_P) $(@D) && sed \
	-e 's|/etc/astro-defender|$(sysconfdir)/astro-defender|' \
	-e 's|/var/games/astro-defender|$(localstatedir)/games/astro-defender|' \
	-e 's|/usr/libexec/astro-defender|$(pkglibexecdir)|'

generated/astro-defender.6: man/astro-defender.6 Makefile
	$(AM_V_GEN)$(LOCALISE_PAGE) $(srcdir)/man/astro-defender.6 >$@

generated/ja/astro-defender.6: man/ja/astro-defender.6 Makefile
	$(AM_V_GEN)$(LOCALISE_PAGE) $(srcdir)/man/ja/astro-defender.6 >$@
