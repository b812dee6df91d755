libarcade_a_SOURCES += \
	src/net/address.c src/net/address.h \
	src/net/card.c src/net/card.h \
	src/net/feed.c src/net/feed.h \
	src/net/follower.c src/net/follower.h \
	src/net/lockstep.c src/net/lockstep.h \
	src/net/person.c src/net/person.h \
	src/net/station.c src/net/station.h \
	src/net/survey.c src/net/survey.h \
	src/net/channel.c src/net/channel.h
libarcade_a_SOURCES += src/cli/who.c src/cli/who.h
EXTRA_DIST += docs/company.md

.PHONY: bench-company
bench-company: all
	$(MAKE) $(AM_MAKEFLAGS) bench/company$(EXEEXT)
	bench/company$(EXEEXT)
