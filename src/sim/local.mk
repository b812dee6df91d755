librules_a_SOURCES += \
	src/sim/event.h \
	src/sim/fleet.c src/sim/fleet.h \
	src/sim/geom.h \
	src/sim/hash.h \
	src/sim/input.c src/sim/input.h \
	src/sim/lives.h \
	src/sim/match.c src/sim/match.h \
	src/sim/num.c src/sim/num.h \
	src/sim/polygon.c src/sim/polygon.h \
	src/sim/rng.c src/sim/rng.h \
	src/sim/rules.c src/sim/rules.h \
	src/sim/shots.c src/sim/shots.h \
	src/sim/tape.c src/sim/tape.h
libarcade_a_SOURCES += src/sim/dodge.c src/sim/dodge.h src/sim/gunner.c src/sim/gunner.h \
	src/sim/outlook.h
