EXTRA_PROGRAMS += bench/stats
bench_stats_SOURCES = bench/stats.c

.PHONY: bench-stats
bench-stats: all
	$(MAKE) $(AM_MAKEFLAGS) bench/stats$(EXEEXT)
	bench/stats$(EXEEXT)
