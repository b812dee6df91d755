# What shells and desktops need to know of the game.

desktopdir = $(datadir)/applications
dist_desktop_DATA = data/astro-defender.desktop

icondir = $(datadir)/icons/hicolor/scalable/apps
dist_icon_DATA = data/astro-defender.svg

metainfodir = $(datadir)/metainfo
dist_metainfo_DATA = data/org.example.astro_defender.metainfo.xml

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = data/bash/astro-defender

zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = data/zsh/_astro-defender
