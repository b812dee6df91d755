libarcade_a_SOURCES += src/audio/sound.h
