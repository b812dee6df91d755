# The Japanese catalogue. After changing any text, run "make update-po" and fill in po/ja.po.

EXTRA_DIST += po/ja.po

if NLS
# In the build tree the program finds catalogues/ beside itself.
japanesedir = $(localedir)/ja/LC_MESSAGES
nodist_japanese_DATA = catalogues/ja/LC_MESSAGES/astro-defender.mo
CLEANFILES += $(nodist_japanese_DATA) generated/astro-defender.pot
EXTRA_astro_defender_DEPENDENCIES = $(nodist_japanese_DATA)

catalogues/ja/LC_MESSAGES/astro-defender.mo: po/ja.po
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(MSGFMT) --check -o $@ $(srcdir)/po/ja.po
endif

WORDED_FILES = $(astro_defender_SOURCES) $(libarcade_a_SOURCES) $(librules_a_SOURCES) \
	$(astro_defender_board_SOURCES)

generated/astro-defender.pot: $(WORDED_FILES) Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && xgettext --directory=$(srcdir) --from-code=UTF-8 \
		--keyword=_ --keyword=N_ --add-comments=TRANSLATORS --add-location=file \
		--sort-by-file -o $@ $(WORDED_FILES)

.PHONY: update-po
update-po: generated/astro-defender.pot
	msgmerge --quiet --no-wrap --no-fuzzy-matching --add-location=file $(srcdir)/po/ja.po \
		generated/astro-defender.pot -o generated/ja.po
	msgattrib --no-wrap --no-obsolete generated/ja.po -o generated/ja.po
	grep -v '^"POT-Creation-Date' generated/ja.po >$(srcdir)/po/ja.po && rm generated/ja.po
	@msgfmt --statistics -o /dev/null $(srcdir)/po/ja.po
