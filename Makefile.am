AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	$(NCURSES_CFLAGS) $(TERMKEY_CFLAGS) $(LIBPNG_CFLAGS) $(LIBSIXEL_CFLAGS) $(CAIRO_CFLAGS) \
	$(CHECK_CFLAGS)
# -Wno-psabi: GCC notes each wide vector that is passed by value, though only to inline functions.
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wvla -Wno-psabi $(WERROR)
ARFLAGS = cr

include sources.mk

# The program

bin_PROGRAMS = chomp3
noinst_LIBRARIES = libchomp3.a
program_libraries = libchomp3.a \
	$(TERMKEY_LIBS) $(NCURSES_LIBS) $(LIBPNG_LIBS) $(LIBSIXEL_LIBS) $(CAIRO_LIBS) $(GIFLIB_LIBS)

chomp3_LDADD = $(program_libraries)

# One static binary, to copy to a server. libtermkey may need unibilium, and does not say so.

portable_modules = termkey $$($(PKG_CONFIG) --exists unibilium && echo unibilium) ncursesw \
	$(PORTABLE_MODULES)
portable_link = $(CCLD) $(AM_CFLAGS) $(CFLAGS) $(LDFLAGS) -static -s -o portable/chomp3 \
	$(chomp3_OBJECTS)

portable: chomp3$(EXEEXT)
	@set -e; rm -rf portable; $(MKDIR_P) portable; \
	libraries="$$($(PKG_CONFIG) --static --libs $(portable_modules)) $(LIBS)"; \
	if test -z '$(CAIRO_LIBS)' || ! $(portable_link) libchomp3.a $(GIFLIB_LIBS) \
	    $$($(PKG_CONFIG) --static --libs cairo) $$libraries 2>portable/cairo.log; then \
	  echo "Without a static cairo and giflib, this binary writes no PNG, SVG, PDF or GIF." >&2; \
	  grep -Ev 'HAVE_(CAIRO|GIFLIB)' config.h >portable/config.h; \
	  for source in $$(cd $(srcdir) && grep -El 'HAVE_(CAIRO|GIFLIB)' $(libchomp3_a_SOURCES)); do \
	    $(CC) -include portable/config.h -I$(srcdir)/src $(AM_CFLAGS) $(CFLAGS) \
	      -c $(srcdir)/$$source -o portable/$$(basename $$source .c).o; \
	  done; \
	  $(portable_link) portable/*.o libchomp3.a $$libraries || { \
	    echo "It needs the static form of each library (on Debian, add libunibilium-dev)." >&2; \
	    exit 1; }; \
	fi; \
	echo "Copy $(abs_builddir)/portable/chomp3 to the server."

.PHONY: portable

# The tests: a program for each folder of tests/

if HAVE_TESTS
check_LIBRARIES = tests/libsupport.a
# The slowest come first, so that the others run beside them.
check_PROGRAMS = tests/check_pty tests/check_solver tests/check_cli tests/check_tui \
	tests/check_sheet tests/check_io tests/check_view tests/check_term tests/check_game \
	tests/check_gfx tests/check_base
TESTS = $(check_PROGRAMS) tests/docs/examples.sh
else
check-local:
	@echo "The tests need Check and libvterm (on Debian: check libvterm-dev)." >&2; exit 1
endif

AM_TESTS_ENVIRONMENT = \
	CHOMP3='$(abs_builddir)/chomp3'; CHOMP3_SOURCE='$(abs_srcdir)'; \
	LSAN_OPTIONS='print_suppressions=0:suppressions="$(abs_srcdir)/tests/data/leaks.supp"'; \
	export CHOMP3 CHOMP3_SOURCE LSAN_OPTIONS;
LDADD = tests/libsupport.a $(program_libraries) $(CHECK_LIBS)

# The benchmark

EXTRA_PROGRAMS = tests/benchmark
CLEANFILES = $(EXTRA_PROGRAMS)

bench: chomp3$(EXEEXT) tests/benchmark$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) tests/benchmark $(BENCH)

EXTRA_DIST = quickstart tests/data tests/docs/examples.sh

.PHONY: bench

# The manual and the other pages

man_MANS = doc/chomp3.1
dist_doc_DATA = doc/guide.md doc/play.md doc/commands.md doc/algorithm.md doc/results.md \
	doc/values.md doc/rows.md doc/variants.md doc/benchmark.md doc/architecture.md \
	doc/figures.md doc/charts.md
picturesdir = $(docdir)/pictures
dist_pictures_DATA = doc/pictures/explorer.gif doc/pictures/first.png doc/pictures/level142.png \
	doc/pictures/periodic.png doc/pictures/changed.png doc/pictures/play.png \
	doc/pictures/tour.png doc/pictures/modes20.png doc/pictures/modes142.png \
	doc/pictures/rows.png doc/pictures/grundy.png doc/pictures/hop.gif doc/pictures/chart.png
manual_sources = $(srcdir)/src/cli/options/commands.def $(srcdir)/src/cli/options/options.def \
	$(srcdir)/src/view/model/modes.def $(srcdir)/src/tui/keys/actions.def \
	$(srcdir)/src/tui/keys/game_actions.def $(srcdir)/doc/chomp3.1.in
CLEANFILES += $(man_MANS)
EXTRA_DIST += doc/chomp3.1.in doc/manual.awk doc/screenshots.sh

doc/chomp3.1: doc/manual.awk $(manual_sources) Makefile
	$(AM_V_GEN)$(MKDIR_P) doc && $(AWK) -v version='$(VERSION)' -v docdir='$(docdir)' \
	  -f $(srcdir)/doc/manual.awk $(manual_sources) > $@.new && mv $@.new $@

screenshots: chomp3$(EXEEXT)
	$(srcdir)/doc/screenshots.sh $(abs_builddir)/chomp3 $(srcdir)/doc/pictures

.PHONY: screenshots

# Bash completion, which must be installed under the name of the program

completiondir = $(datadir)/bash-completion/completions
completion_DATA = completion/chomp3
CLEANFILES += $(completion_DATA)
EXTRA_DIST += src/cli/options/chomp3.bash

completion/chomp3: src/cli/options/chomp3.bash
	$(AM_V_GEN)$(MKDIR_P) completion && cat $(srcdir)/src/cli/options/chomp3.bash > $@

# The fuzzers, which need clang with libFuzzer. Each keeps its corpus and its findings in fuzz/.

FUZZ_CC = clang
FUZZ_SECONDS = 60
FUZZ_TARGETS = position reader replies
fuzz_compile = $(FUZZ_CC) -std=c11 -pthread -I. $(AM_CPPFLAGS) -O1 -g \
	-fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
EXTRA_DIST += tests/fuzz

fuzz: config.h
	@set -e; $(MKDIR_P) fuzz; rm -f fuzz/*.o fuzz/*.a; \
	for source in $(libchomp3_a_SOURCES); do \
	  case $$source in src/base/*.c | src/term/*.c | src/game/*.c | src/io/read/*.c) \
	    $(fuzz_compile) -c $(srcdir)/$$source -o fuzz/$$(echo $$source | tr / -).o;; \
	  esac; \
	done; \
	$(AR) $(ARFLAGS) fuzz/library.a fuzz/*.o; $(RANLIB) fuzz/library.a; \
	for target in $(FUZZ_TARGETS); do \
	  $(MKDIR_P) fuzz/$$target-corpus; \
	  $(fuzz_compile) -o fuzz/$$target $(srcdir)/tests/fuzz/fuzz_$$target.c fuzz/library.a \
	    $(TERMKEY_LIBS) $(NCURSES_LIBS) $(LIBS); \
	  fuzz/$$target -max_total_time=$(FUZZ_SECONDS) -dict=$(srcdir)/tests/fuzz/words.dict \
	    -artifact_prefix=fuzz/$$target- fuzz/$$target-corpus $(srcdir)/tests/data/inputs; \
	done

clean-local:
	rm -rf fuzz portable

.PHONY: fuzz
