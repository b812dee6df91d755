libarcade_a_SOURCES += \
	src/ui/pages/settings/keyboard_offer.c src/ui/pages/settings/keyboard_offer.h \
	src/ui/pages/settings/keys_page.c \
	src/ui/pages/settings/settings_page.c \
	src/ui/pages/settings/settings_rows.c src/ui/pages/settings/settings_rows.h \
	src/ui/pages/settings/tryout_page.c src/ui/pages/settings/tryout_page.h \
	src/ui/pages/settings/theme_editor_page.c \
	src/ui/pages/settings/themes_page.c
