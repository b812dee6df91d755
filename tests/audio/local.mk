EXTRA_DIST += docs/sound.md tests/audio/pipewire.conf

check_PROGRAMS += tests/audio.test
tests_audio_test_SOURCES = \
	tests/audio/astro_test.c \
	tests/audio/audio_analysis.c tests/audio/audio_analysis.h \
	tests/audio/feed_test.c \
	tests/audio/music_test.c \
	tests/audio/route_test.c \
	tests/audio/synth_test.c \
	tests/audio/voice_test.c

if PORTAUDIO
tests_audio_test_SOURCES += tests/audio/serverless_test.c
endif

if CAN_LISTEN
check_PROGRAMS += tests/speaker.test
tests_speaker_test_SOURCES = \
	tests/audio/audio_analysis.c tests/audio/audio_analysis.h \
	tests/audio/distance_test.c \
	tests/audio/fault_test.c \
	tests/audio/listen.c tests/audio/listen.h \
	tests/audio/play_test.c \
	tests/audio/remote_test.c
endif

EXTRA_PROGRAMS += tests/threads.test
tests_threads_test_SOURCES = tests/audio/feed_test.c \
	src/audio/feed.c src/audio/music.c src/audio/synth.c src/audio/voice.c
tests_threads_test_CFLAGS = $(AM_CFLAGS) -fsanitize=thread

EXTRA_PROGRAMS += bench/synth
bench_synth_SOURCES = bench/synth.c

check-threads: tests/threads.test$(EXEEXT)
	tests/threads.test$(EXEEXT)
bench-sound: bench/synth$(EXEEXT)
	bench/synth$(EXEEXT)
