EXTRA_DIST += quickstart \
	build-aux/check-includes build-aux/coverage build-aux/install-packages build-aux/lint \
	build-aux/screenshots \
	debian/changelog debian/control debian/copyright debian/dirs debian/postinst \
	debian/postrm debian/rules debian/source/format debian/tests/control debian/tests/smoke

.PHONY: clean-coverage coverage screenshots
screenshots: all
	$(srcdir)/build-aux/screenshots ./astro-defender$(EXEEXT) $(srcdir)/docs/images

coverage:
	@$(srcdir)/build-aux/coverage $(srcdir) $(librules_a_SOURCES)

distclean-local: clean-coverage
clean-coverage:
	rm -rf coverage
