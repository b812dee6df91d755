libarcade_a_SOURCES += \
	src/store/config/config_file.c src/store/config/config_file.h \
	src/store/config/inifile.c src/store/config/inifile.h \
	src/store/config/settings.c src/store/config/settings.h \
	src/store/config/settings_keys.c \
	src/store/config/settings_themes.c
