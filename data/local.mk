# What shells and desktops need to know of the game.

desktopdir = $(datadir)/applications
dist_desktop_DATA = data/astro-defender.desktop

icondir = $(datadir)/icons/hicolor/scalable/apps
dist_icon_DATA = data/astro-defender.svg

metainfodir = $(datadir)/metainfo
nodist_metainfo_DATA = generated/$(APP_ID).metainfo.xml
EXTRA_DIST += data/metainfo.xml.in
CLEANFILES += $(nodist_metainfo_DATA)

# Fills in what configure.ac says of the project.
FILL_IN = sed -e 's|[@]VERSION@|$(VERSION)|g' -e 's|[@]APP_ID@|$(APP_ID)|g' \
	-e 's|[@]PACKAGE_BUGREPORT@|$(PACKAGE_BUGREPORT)|g'

generated/$(APP_ID).metainfo.xml: data/metainfo.xml.in Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(FILL_IN) $(srcdir)/data/metainfo.xml.in >$@

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = data/bash/astro-defender

zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = data/zsh/_astro-defender
