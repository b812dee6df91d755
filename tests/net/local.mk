check_PROGRAMS += tests/net.test
tests_net_test_SOURCES = tests/net/lockstep_test.c tests/net/station_test.c

check_PROGRAMS += tests/fuzz-net.test
tests_fuzz_net_test_SOURCES = tests/fuzz/net_fuzz.c $(FUZZ_DRIVER)
EXTRA_DIST += tests/net/samples/duo.txt tests/net/samples/watch.txt

EXTRA_PROGRAMS += bench/company
bench_company_SOURCES = bench/company.c
