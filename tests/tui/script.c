#include "tui/script.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

static void take_typeahead(struct script *script)
{
    while (explorer_has_typeahead(&script->explorer))
        script->effects = explorer_tick(&script->explorer, script->now);
}

static void solve_and_draw(struct script *script)
{
    take_typeahead(script);
    while (travel_may_arrive(&script->explorer.viewer.travel) ||
           (!script->setup.solver_paused && knowledge_step(script->knowledge) != STEP_IDLE)) {
        explorer_tick(&script->explorer, script->now);
        take_typeahead(script);
    }
    require(display_compose(&script->display, &script->explorer) == STATUS_OK, "no frame");
}

struct script *script_start(const struct script_setup *setup)
{
    struct script *script = calloc(1, sizeof *script);
    require(script, "out of memory");
    script->setup = *setup;
    script->budget.limit = setup->memory ? setup->memory : UINT64_C(1) << 30;

    struct tui_options options = {.screen = setup->screen, .bar = setup->bar, .mouse = true};
    require_ok(view_spec_read(&setup->view, &options.view, NULL));
    script->knowledge = knowledge_new(&script->budget, 1);
    require_ok(explorer_prepare(script->knowledge, &options, NULL));
    const struct traits traits = {
        .columns = setup->columns ? setup->columns : 80,
        .rows = setup->rows ? setup->rows : 24,
        .depth = COLOURS_256,
        .utf8 = true,
        .graphics = GRAPHICS_NONE,
        .why_no_graphics = "there is no terminal",
    };
    ck_assert(explorer_start(&script->explorer, script->knowledge, &options, traits, script->now));
    script_wait(script, 0);
    return script;
}

void script_free(struct script *script)
{
    buffer_free(&script->text);
    display_free(&script->display);
    explorer_free(&script->explorer);
    knowledge_free(script->knowledge);
    require(script->budget.used == 0, "the budget was not given back");
    free(script);
}

void script_events_at_once(struct script *script, const struct event *events, size_t count)
{
    for (size_t at = 0; at < count; at++) {
        script->effects = explorer_update(&script->explorer, &events[at], script->now);
        take_typeahead(script);
    }
    solve_and_draw(script);
}

void script_event(struct script *script, struct event event)
{
    script_events_at_once(script, &event, 1);
}

void script_save_report(struct script *script, enum save_outcome outcome)
{
    saver_hear(&script->explorer.saver, &(struct save_report){outcome, 0.25, {"the disk is full"}});
    script->effects = explorer_tick(&script->explorer, script->now);
    solve_and_draw(script);
}

struct event key_event(struct span name)
{
    struct event event = {.kind = EVENT_KEY};
    snprintf(event.key.name, sizeof event.key.name, "%.*s", (int)span_length(name), name.start);
    if (utf8_decode(name.start, span_length(name), &event.key.character) != span_length(name))
        event.key.character = span_is(name, "space") ? ' ' : 0;
    return event;
}

void script_key(struct script *script, struct span name)
{
    script_event(script, key_event(name));
}

void script_keys(struct script *script, const char *names)
{
    for (struct span rest = span_of(names); !span_is_empty(rest);)
        script_key(script, span_take_word(&rest));
}

void script_type(struct script *script, const char *text)
{
    for (; *text; text++)
        script_key(script, *text == ' ' ? span_of("Space") : (struct span){text, text + 1});
    script_keys(script, "Enter");
}

void script_mouse(struct script *script, enum mouse_action action, int x, int y)
{
    script_event(script, (struct event){.kind = EVENT_MOUSE, .mouse = {action, x, y}});
}

void script_click(struct script *script, int x, int y)
{
    script_mouse(script, MOUSE_PRESS, x, y);
    script_mouse(script, MOUSE_RELEASE, x, y);
}

void script_resize(struct script *script, int columns, int rows)
{
    struct event event = {.kind = EVENT_TRAITS, .traits = script->explorer.context.traits};
    event.traits.columns = columns;
    event.traits.rows = rows;
    script_event(script, event);
}

void script_wait(struct script *script, double seconds)
{
    const double end = script->now + seconds;
    do {
        script->now = fmin(end, fmax(script->now, script->explorer.context.alarm));
        explorer_tick(&script->explorer, script->now);
        solve_and_draw(script);
    } while (script->now < end);
}

const char *script_text(struct script *script)
{
    const struct grid *grid = &script->display.grid;
    buffer_clear(&script->text);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            char bytes[UTF8_MAX_BYTES];
            buffer_append(&script->text, bytes, utf8_encode(grid_cell(grid, x, y)->glyph, bytes));
        }
        buffer_append(&script->text, "\n", 1);
    }
    return buffer_text(&script->text);
}

struct mouse script_find(struct script *script, const char *text)
{
    assert_shows(script, text);
    const char *screen = script_text(script);
    const char *found = strstr(screen, text);
    int x = 0, y = 0;
    for (uint32_t glyph; screen < found;) {
        screen += utf8_decode(screen, UTF8_MAX_BYTES, &glyph);
        x = glyph == '\n' ? 0 : x + 1;
        y += glyph == '\n';
    }
    return (struct mouse){MOUSE_HOVER, x, y};
}

void script_click_on(struct script *script, const char *text)
{
    const struct mouse cell = script_find(script, text);
    script_click(script, cell.x, cell.y);
}

void script_hover(struct script *script, struct position at)
{
    const struct mouse cell = script_cell_of(script, at);
    script_mouse(script, MOUSE_HOVER, cell.x, cell.y);
}

void script_require(struct script *script, const char *format, ...)
{
    char wanted[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(wanted, sizeof wanted, format, arguments);
    va_end(arguments);
    assert_shows(script, wanted);
}

struct mouse script_cell_of(const struct script *script, struct position at)
{
    const struct viewport *viewport = &script->explorer.viewer.camera.viewport;
    const struct point spot = viewport_locate(viewport, slice_dot(viewport->slice, at));
    const struct rect area = context_sheet_area(&script->explorer.context);
    return (struct mouse){MOUSE_HOVER, area.x + (int)floor(spot.x), area.y + (int)floor(spot.y)};
}
