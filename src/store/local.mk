librules_a_SOURCES += \
	src/store/field.c src/store/field.h \
	src/store/file.c src/store/file.h \
	src/store/messages.c src/store/messages.h \
	src/store/reader.c src/store/reader.h src/store/reader_header.c \
	src/store/replay.c src/store/replay.h src/store/replay_read.c src/store/replay_write.c
libarcade_a_SOURCES += \
	src/store/inifile.c src/store/inifile.h \
	src/store/prefs.c src/store/prefs.h \
	src/store/settings.c src/store/settings.h src/store/settings_themes.c
