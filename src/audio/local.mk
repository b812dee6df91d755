libarcade_a_SOURCES += \
	src/audio/audio.c src/audio/audio.h \
	src/audio/device.h \
	src/audio/feed.c src/audio/feed.h \
	src/audio/music.c src/audio/music.h \
	src/audio/route.c src/audio/route.h \
	src/audio/sound.h \
	src/audio/synth.c src/audio/synth.h \
	src/audio/voice.c src/audio/voice.h

if PORTAUDIO
libarcade_a_SOURCES += src/audio/device.c
endif
