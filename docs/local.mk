# Every page is installed, with the README beside them, and the examples under them.

EXTRA_DIST += README docs/packaging.md docs/translating.md
dist_doc_DATA = NEWS
nodist_doc_DATA = generated/README.md
CLEANFILES += $(nodist_doc_DATA) $(nodist_example_DATA) $(nodist_example_SCRIPTS)

generated/README.md: README.md
	$(AM_V_GEN)$(MKDIR_P) $(@D) && sed 's|](docs/|](|g' $(srcdir)/README.md >$@

PAGES = `cd $(srcdir)/docs && find . -name '*.md' -o -path './images/*'`

install-pages:
	for page in $(PAGES); do \
		$(MKDIR_P) "$(DESTDIR)$(docdir)/`dirname $$page`" && \
		$(INSTALL_DATA) $(srcdir)/docs/$$page "$(DESTDIR)$(docdir)/$$page" || exit; \
	done

uninstall-pages:
	for page in $(PAGES); do rm -f "$(DESTDIR)$(docdir)/$$page"; done

install-data-local: install-pages
uninstall-local: uninstall-pages
.PHONY: install-pages uninstall-pages

# The arcade's two files are cut from the page that explains them, and name this build's game.
exampledir = $(docdir)/examples
dist_example_DATA = data/examples/config.ini
nodist_example_DATA = generated/arcade.conf
nodist_example_SCRIPTS = generated/arcade

generated/arcade: docs/server.md Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(srcdir)/tests/cli/excerpt '# /usr/local/bin/arcade' >$@.in && \
		sed 's|/usr/games/|$(bindir)/|' $@.in >$@ && rm $@.in

generated/arcade.conf: docs/server.md
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(srcdir)/tests/cli/excerpt 'Match User' >$@
