libarcade_a_SOURCES += \
	src/term/link/connection.c src/term/link/connection.h \
	src/term/link/detail.c src/term/link/detail.h \
	src/term/link/errand.c src/term/link/errand.h \
	src/term/link/gauge.c src/term/link/gauge.h \
	src/term/link/login.c src/term/link/login.h \
	src/term/link/lookout.c src/term/link/lookout.h \
	src/term/link/multiplexer.c src/term/link/multiplexer.h \
	src/term/link/pacer.c src/term/link/pacer.h \
	src/term/link/traffic.h
