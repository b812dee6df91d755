check_PROGRAMS += tests/sim.test
tests_sim_test_SOURCES = \
	tests/sim/fleet_test.c \
	tests/sim/match_test.c \
	tests/sim/num_test.c \
	tests/sim/polygon_test.c
