EXTRA_DIST += quickstart \
	build-aux/check-includes build-aux/coverage build-aux/install-packages build-aux/lint \
	debian/changelog debian/control debian/copyright debian/dirs debian/docs debian/postinst \
	debian/postrm debian/rules debian/source/format debian/tests/control debian/tests/smoke

.PHONY: clean-coverage coverage
coverage:
	@$(srcdir)/build-aux/coverage $(srcdir) $(librules_a_SOURCES)

distclean-local: clean-coverage
clean-coverage:
	rm -rf coverage
