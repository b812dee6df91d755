libarcade_a_SOURCES += \
	src/ui/pages/settings/keys_page.c \
	src/ui/pages/settings/settings_page.c \
	src/ui/pages/settings/theme_editor_page.c \
	src/ui/pages/settings/themes_page.c
