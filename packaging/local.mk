# The tarball has the RPM spec and the PKGBUILD with their blanks filled in; see docs/packaging.md.

EXTRA_DIST += packaging/astro-defender.spec.in packaging/PKGBUILD.in \
	packaging/astro-defender.install packaging/astro-defender.rpmlintrc tests/package/distros

dist-recipes:
	for recipe in astro-defender.spec PKGBUILD; do \
		$(FILL_IN) $(srcdir)/packaging/$$recipe.in >$(distdir)/packaging/$$recipe || exit; \
	done

dist-hook: dist-recipes
.PHONY: dist-recipes
