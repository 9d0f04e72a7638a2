AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	$(NCURSES_CFLAGS) $(TERMKEY_CFLAGS) $(LIBPNG_CFLAGS) $(LIBSIXEL_CFLAGS) $(CAIRO_CFLAGS) \
	$(CHECK_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wvla $(WERROR)
ARFLAGS = cr

# The program

bin_PROGRAMS = chomp3
noinst_LIBRARIES = libchomp3.a
program_libraries = libchomp3.a \
	$(TERMKEY_LIBS) $(NCURSES_LIBS) $(LIBPNG_LIBS) $(LIBSIXEL_LIBS) $(CAIRO_LIBS)

chomp3_LDADD = $(program_libraries)
chomp3_SOURCES = \
	src/cli/answer.c src/cli/answer.h \
	src/cli/arguments.c src/cli/arguments.h \
	src/cli/catalogue.c src/cli/catalogue.h \
	src/cli/commands.def \
	src/cli/destination.c src/cli/destination.h \
	src/cli/dot_table.c src/cli/dot_table.h \
	src/cli/examples.def \
	src/cli/explore.c \
	src/cli/help.c src/cli/help.h \
	src/cli/main.c \
	src/cli/meter.c src/cli/meter.h \
	src/cli/openings.c \
	src/cli/operands.c src/cli/operands.h \
	src/cli/options.def \
	src/cli/periods.c \
	src/cli/positions.c \
	src/cli/printer.c src/cli/printer.h \
	src/cli/query.c \
	src/cli/request.c src/cli/request.h \
	src/cli/sheet.c \
	src/cli/solving.c src/cli/solving.h \
	src/cli/stats.c \
	src/cli/suggestion.c src/cli/suggestion.h

libchomp3_a_SOURCES = \
	src/base/budget.c src/base/budget.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/clock.h \
	src/base/format.c src/base/format.h \
	src/base/integer.h \
	src/base/machine.c src/base/machine.h \
	src/base/number.c src/base/number.h \
	src/base/span.c src/base/span.h \
	src/base/status.c src/base/status.h \
	src/base/text.c src/base/text.h \
	src/base/thread.c src/base/thread.h \
	src/gfx/ascii.c src/gfx/ascii.h \
	src/gfx/colour.c src/gfx/colour.h \
	src/gfx/grid.c src/gfx/grid.h \
	src/gfx/image.c src/gfx/image.h \
	src/gfx/painter.c src/gfx/painter.h \
	src/gfx/pane.c src/gfx/pane.h \
	src/gfx/plane.h \
	src/gfx/rect.h \
	src/gfx/shape.h \
	src/term/base64.c src/term/base64.h \
	src/term/encode.h \
	src/term/encode_png.c \
	src/term/encode_sixel.c \
	src/term/event.h \
	src/term/filter.c src/term/filter.h \
	src/term/flow.c src/term/flow.h \
	src/term/input.c src/term/input.h \
	src/term/inset.c src/term/inset.h \
	src/term/keys.c src/term/keys.h \
	src/term/kitty.c src/term/kitty.h \
	src/term/patches.c src/term/patches.h \
	src/term/presenter.c src/term/presenter.h \
	src/term/probe.c src/term/probe.h \
	src/term/reply.c src/term/reply.h \
	src/term/sequence.c src/term/sequence.h \
	src/term/sgr.c src/term/sgr.h \
	src/term/signals.c src/term/signals.h \
	src/term/spool.c src/term/spool.h \
	src/term/term.c src/term/term.h \
	src/term/text_screen.c src/term/text_screen.h \
	src/term/tty.c src/term/tty.h \
	src/game/bar.c src/game/bar.h \
	src/game/bar_ranks.c src/game/bar_ranks.h \
	src/game/coordinates.c src/game/coordinates.h \
	src/game/guides.c src/game/guides.h \
	src/game/notation.c src/game/notation.h \
	src/game/position.h \
	src/game/slice.c src/game/slice.h \
	src/game/small_bars.c src/game/small_bars.h \
	src/game/square_notation.c src/game/square_notation.h \
	src/solver/bar_oracle.c src/solver/bar_oracle.h \
	src/solver/demand.c src/solver/demand.h \
	src/solver/endless.c src/solver/endless.h \
	src/solver/general.c src/solver/general.h \
	src/solver/k_sheet.c \
	src/solver/kernel.c src/solver/kernel.h \
	src/solver/kernel_avx2.c \
	src/solver/kernel_avx512.c \
	src/solver/kernel_baseline.c \
	src/solver/kernel_body.h \
	src/solver/kernel_lanes.h \
	src/solver/level_sheet.c \
	src/solver/lines.h \
	src/solver/lower_rows.c src/solver/lower_rows.h \
	src/solver/memory.c src/solver/memory.h \
	src/solver/opponent.c src/solver/opponent.h \
	src/solver/oracle.c src/solver/oracle.h \
	src/solver/pace.c src/solver/pace.h \
	src/solver/periodic.c src/solver/periodic.h \
	src/solver/plan.c src/solver/plan.h \
	src/solver/relay.c src/solver/relay.h \
	src/solver/round.c src/solver/round.h \
	src/solver/row.h \
	src/solver/rows.c src/solver/rows.h \
	src/solver/settle.c src/solver/settle.h \
	src/solver/sheet.c src/solver/sheet.h \
	src/solver/sheet_kind.h \
	src/solver/shelf.c src/solver/shelf.h \
	src/solver/slots.c src/solver/slots.h \
	src/solver/statistics.c src/solver/statistics.h \
	src/solver/strip.c src/solver/strip.h \
	src/solver/sweep.c src/solver/sweep.h \
	src/solver/table.c src/solver/table.h \
	src/solver/tiles.c src/solver/tiles.h \
	src/solver/tuning.c src/solver/tuning.h \
	src/solver/wavefront.c src/solver/wavefront.h \
	src/view/annotation.c src/view/annotation.h \
	src/view/axes.c src/view/axes.h \
	src/view/bands.c src/view/bands.h \
	src/view/bar_picture.c src/view/bar_picture.h \
	src/view/captions.c src/view/captions.h \
	src/view/dense.c src/view/dense.h \
	src/view/glyph.c src/view/glyph.h \
	src/view/highlights.c src/view/highlights.h \
	src/view/labels.c src/view/labels.h \
	src/view/layer.c src/view/layer.h \
	src/view/legend.c src/view/legend.h \
	src/view/mode.c src/view/mode.h \
	src/view/modes.def \
	src/view/mosaic.c src/view/mosaic.h \
	src/view/pixels.c src/view/pixels.h \
	src/view/plate.c src/view/plate.h \
	src/view/plot.c src/view/plot.h \
	src/view/projection.c src/view/projection.h \
	src/view/scene.h \
	src/view/stamps.c src/view/stamps.h \
	src/view/symbol.c src/view/symbol.h \
	src/view/text_sheet.c src/view/text_sheet.h \
	src/view/theme.c src/view/theme.h \
	src/view/ticks.c src/view/ticks.h \
	src/view/tone.c src/view/tone.h \
	src/view/view_spec.c src/view/view_spec.h \
	src/view/viewport.c src/view/viewport.h \
	src/io/caption.c src/io/caption.h \
	src/io/cells.c src/io/cells.h \
	src/io/decoder.c src/io/decoder.h \
	src/io/draft.c src/io/draft.h \
	src/io/fields.c src/io/fields.h \
	src/io/figure.c src/io/figure.h \
	src/io/grid_text.c src/io/grid_text.h \
	src/io/header.c src/io/header.h \
	src/io/lines.c src/io/lines.h \
	src/io/output.c src/io/output.h \
	src/io/page.h \
	src/io/page_axes.c \
	src/io/page_image.c \
	src/io/page_layout.c \
	src/io/page_notes.c \
	src/io/page_sheet.c \
	src/io/page_words.c \
	src/io/paper.c src/io/paper.h \
	src/io/reader.c src/io/reader.h \
	src/io/record.c src/io/record.h \
	src/io/tabular.c src/io/tabular.h \
	src/tui/actions.c src/tui/actions.def src/tui/actions.h \
	src/tui/animation.c src/tui/animation.h \
	src/tui/ask.c src/tui/ask.h \
	src/tui/board.c src/tui/board.h \
	src/tui/board_draw.c src/tui/board_draw.h \
	src/tui/camera.c src/tui/camera.h \
	src/tui/canvas.c src/tui/canvas.h \
	src/tui/display.c src/tui/display.h \
	src/tui/explorer.c src/tui/explorer.h \
	src/tui/frame.c src/tui/frame.h \
	src/tui/help.c src/tui/help.h \
	src/tui/input.c src/tui/input.h \
	src/tui/layout.c src/tui/layout.h \
	src/tui/line.c src/tui/line.h \
	src/tui/look.c src/tui/look.h \
	src/tui/match.c src/tui/match.h \
	src/tui/menu.c src/tui/menu.h \
	src/tui/overlay.c src/tui/overlay.h \
	src/tui/panel.c src/tui/panel.h \
	src/tui/panel_moves.c src/tui/panel_moves.h \
	src/tui/play.c src/tui/play.h \
	src/tui/play_draw.c src/tui/play_draw.h \
	src/tui/pointer.c src/tui/pointer.h \
	src/tui/prompt.c src/tui/prompt.h \
	src/tui/readout.c src/tui/readout.h \
	src/tui/save.c src/tui/save.h \
	src/tui/save_file.c src/tui/save_file.h \
	src/tui/screen.h \
	src/tui/sheet_screen.c src/tui/sheet_screen.h \
	src/tui/stage.c src/tui/stage.h \
	src/tui/tour.c src/tui/tour.h \
	src/tui/tour_pages.c src/tui/tour_pages.h \
	src/tui/travel.c src/tui/travel.h \
	src/tui/tui.c src/tui/tui.h \
	src/tui/work.c src/tui/work.h \
	src/tui/worker.c src/tui/worker.h

# The tests: a program for each folder of tests/

if HAVE_TESTS
check_LIBRARIES = tests/libsupport.a
check_PROGRAMS = tests/check_base tests/check_gfx tests/check_term tests/check_game \
	tests/check_solver tests/check_view tests/check_io tests/check_tui tests/check_cli \
	tests/check_pty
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

tests_libsupport_a_SOURCES = \
	tests/support/colours.c tests/support/colours.h \
	tests/support/command.c tests/support/command.h \
	tests/support/drawn.c tests/support/drawn.h \
	tests/support/emulator.c tests/support/emulator.h \
	tests/support/explorer_screen.c tests/support/explorer_screen.h \
	tests/support/images.c tests/support/images.h \
	tests/support/job.c tests/support/job.h \
	tests/support/link.c tests/support/link.h \
	tests/support/published.c tests/support/published.h \
	tests/support/random.h \
	tests/support/rules.c tests/support/rules.h \
	tests/support/runner.c \
	tests/support/scratch.c tests/support/scratch.h \
	tests/support/solved.c tests/support/solved.h \
	tests/support/terminal.c tests/support/terminal.h \
	tests/support/test.c tests/support/test.h

tests_check_base_SOURCES = \
	tests/base/test_format.c \
	tests/base/test_machine.c \
	tests/base/test_number.c \
	tests/base/test_text.c

tests_check_gfx_SOURCES = \
	tests/gfx/test_painter.c

tests_check_term_SOURCES = \
	tests/term/test_filter.c \
	tests/term/test_flow.c \
	tests/term/test_keys.c \
	tests/term/test_pictures.c \
	tests/term/test_probe.c \
	tests/term/test_text_screen.c

tests_check_game_SOURCES = \
	tests/game/test_guides.c \
	tests/game/test_notation.c \
	tests/game/test_small_bars.c

tests_check_solver_SOURCES = \
	tests/solver/test_opponent.c \
	tests/solver/test_oracle.c \
	tests/solver/test_pace.c \
	tests/solver/test_periodic.c \
	tests/solver/test_plan.c \
	tests/solver/test_settle.c \
	tests/solver/test_sheet.c \
	tests/solver/test_statistics.c \
	tests/solver/test_sweep.c \
	tests/solver/test_table.c \
	tests/solver/test_table_threads.c \
	tests/solver/test_wavefront.c

tests_check_view_SOURCES = \
	tests/view/test_bar_picture.c \
	tests/view/test_labels.c \
	tests/view/test_layer.c \
	tests/view/test_mode.c \
	tests/view/test_mosaic.c \
	tests/view/test_pixels.c \
	tests/view/test_text_sheet.c \
	tests/view/test_theme.c \
	tests/view/test_view_spec.c \
	tests/view/test_viewport.c

tests_check_io_SOURCES = \
	tests/io/test_figure.c \
	tests/io/test_output.c \
	tests/io/test_reader.c \
	tests/io/test_tabular.c

tests_check_tui_SOURCES = \
	tests/tui/script.c tests/tui/script.h \
	tests/tui/test_monkey.c \
	tests/tui/test_play.c \
	tests/tui/test_pointer.c \
	tests/tui/test_screens.c \
	tests/tui/test_tour.c \
	tests/tui/test_travel.c

tests_check_cli_SOURCES = \
	tests/cli/test_failures.c \
	tests/cli/test_lists.c \
	tests/cli/test_query.c \
	tests/cli/test_sheet.c \
	tests/cli/test_usage.c

tests_check_pty_SOURCES = \
	tests/pty/test_explorer.c \
	tests/pty/test_input.c \
	tests/pty/test_leaving.c \
	tests/pty/test_pictures.c \
	tests/pty/test_play.c \
	tests/pty/test_remote.c \
	tests/pty/test_sizes.c \
	tests/pty/test_tour.c \
	tests/pty/test_types.c

# The benchmark

EXTRA_PROGRAMS = tests/benchmark
CLEANFILES = $(EXTRA_PROGRAMS)

tests_benchmark_SOURCES = \
	tests/bench/bench.h \
	tests/bench/commands.c \
	tests/bench/feel.c \
	tests/bench/figures.c \
	tests/bench/glyphs.c \
	tests/bench/hang_up.c \
	tests/bench/main.c \
	tests/bench/pixels.c \
	tests/bench/sheets.c \
	tests/bench/solver.c

bench: chomp3$(EXEEXT) tests/benchmark$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) tests/benchmark $(BENCH)

EXTRA_DIST = quickstart tests/data tests/docs/examples.sh

.PHONY: bench

# The manual and the other pages

man_MANS = doc/chomp3.1
dist_doc_DATA = doc/guide.md doc/commands.md doc/algorithm.md doc/results.md \
	doc/benchmark.md doc/architecture.md
picturesdir = $(docdir)/pictures
dist_pictures_DATA = doc/pictures/first.png doc/pictures/level142.png doc/pictures/periodic.png \
	doc/pictures/pixels.png doc/pictures/play.png doc/pictures/tour.png \
	doc/pictures/modes20.png doc/pictures/modes142.png
manual_sources = $(srcdir)/src/cli/commands.def $(srcdir)/src/cli/options.def \
	$(srcdir)/src/view/modes.def $(srcdir)/src/tui/actions.def $(srcdir)/doc/chomp3.1.in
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
EXTRA_DIST += src/cli/chomp3.bash

completion/chomp3: src/cli/chomp3.bash
	$(AM_V_GEN)$(MKDIR_P) completion && cat $(srcdir)/src/cli/chomp3.bash > $@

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
	  case $$source in src/base/*.c | src/term/*.c | src/game/*.c | src/io/*.c) \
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
	rm -rf fuzz

.PHONY: fuzz
