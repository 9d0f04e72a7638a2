#include "term/input/keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termkey.h>

#include "base/text.h"

enum { BUTTON_NONE = 0, BUTTON_LEFT = 1, BUTTON_WHEEL_UP = 4, BUTTON_WHEEL_DOWN = 5 };

struct keys {
    TermKey *decoder;
};

static const char *const symbol_names[TERMKEY_N_SYMS] = {
    [TERMKEY_SYM_BACKSPACE] = "Backspace",
    [TERMKEY_SYM_DEL] = "Backspace",
    [TERMKEY_SYM_TAB] = "Tab",
    [TERMKEY_SYM_ENTER] = "Enter",
    [TERMKEY_SYM_ESCAPE] = "Esc",
    [TERMKEY_SYM_UP] = "Up",
    [TERMKEY_SYM_DOWN] = "Down",
    [TERMKEY_SYM_LEFT] = "Left",
    [TERMKEY_SYM_RIGHT] = "Right",
    [TERMKEY_SYM_INSERT] = "Insert",
    [TERMKEY_SYM_DELETE] = "Delete",
    [TERMKEY_SYM_PAGEUP] = "PgUp",
    [TERMKEY_SYM_PAGEDOWN] = "PgDn",
    [TERMKEY_SYM_HOME] = "Home",
    [TERMKEY_SYM_END] = "End",
    /* PuTTY and tmux send these two for Home and End. */
    [TERMKEY_SYM_FIND] = "Home",
    [TERMKEY_SYM_SELECT] = "End",
    [TERMKEY_SYM_SUSPEND] = "Ctrl+Z", /* on the Linux console */
};

/* xterm's terminfo gives the start of an SGR report as its mouse key, which libtermkey then reads
 * as a report of the old kind. Without the entry, it reads both kinds well. */
static const char *hide_mouse_key(const char *name, const char *value, void *unused)
{
    (void)unused;
    return strcmp(name, "key_mouse") == 0 ? NULL : value;
}

struct keys *keys_new(const char *type)
{
    struct keys *keys = malloc(sizeof *keys);
    if (!keys)
        return NULL;
    keys->decoder = termkey_new_abstract(type, TERMKEY_FLAG_NOSTART | TERMKEY_FLAG_NOTERMIOS |
                                                   TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_CONVERTKP);
    if (keys->decoder)
        termkey_hook_terminfo_getstr(keys->decoder, hide_mouse_key, NULL);
    if (keys->decoder && termkey_start(keys->decoder))
        return keys;
    keys_free(keys);
    return NULL;
}

void keys_free(struct keys *keys)
{
    if (keys && keys->decoder)
        termkey_destroy(keys->decoder);
    free(keys);
}

static bool name_key(const char *name, int modifiers, uint32_t character, struct event *event)
{
    *event = (struct event){EVENT_KEY, .key.character = modifiers ? 0 : character};
    const int length = snprintf(event->key.name, sizeof event->key.name, "%s%s%s%s",
                                modifiers & TERMKEY_KEYMOD_CTRL ? "Ctrl+" : "",
                                modifiers & TERMKEY_KEYMOD_ALT ? "Alt+" : "",
                                modifiers & TERMKEY_KEYMOD_SHIFT ? "Shift+" : "", name);
    return (size_t)length < sizeof event->key.name;
}

static bool decode_character(long code, int modifiers, struct event *event)
{
    /* libtermkey reads the C1 controls as characters with Alt. */
    if (modifiers & TERMKEY_KEYMOD_ALT || code < 0 || code >= UTF8_INVALID ||
        !text_is_printable((uint32_t)code))
        return false;
    if (modifiers == TERMKEY_KEYMOD_CTRL && (code == 'h' || code == 'j'))
        return name_key(code == 'h' ? "Backspace" : "Enter", 0, 0, event);
    if (modifiers & TERMKEY_KEYMOD_CTRL && code >= 'a' && code <= 'z')
        code += 'A' - 'a';
    char text[UTF8_MAX_BYTES + 1] = "";
    utf8_encode((uint32_t)code, text);
    return name_key(code == ' ' ? "Space" : text, modifiers, (uint32_t)code, event);
}

static bool decode_mouse(TermKey *decoder, const TermKeyKey *key, struct event *event)
{
    TermKeyMouseEvent kind;
    int button, row, column;
    termkey_interpret_mouse(decoder, key, &kind, &button, &row, &column);
    /* libtermkey gives both a hover and an old-style release as the release of no button. */
    const bool moved = key->code.mouse[0] & 0x20;
    enum mouse_action action;
    if (kind == TERMKEY_MOUSE_RELEASE && button == BUTTON_NONE)
        action = moved ? MOUSE_HOVER : MOUSE_RELEASE;
    else if (kind == TERMKEY_MOUSE_RELEASE && button == BUTTON_LEFT)
        action = MOUSE_RELEASE;
    else if (kind == TERMKEY_MOUSE_DRAG)
        action = button == BUTTON_LEFT ? MOUSE_DRAG : MOUSE_HOVER;
    else if (kind == TERMKEY_MOUSE_PRESS && button == BUTTON_LEFT)
        action = MOUSE_PRESS;
    else if (kind == TERMKEY_MOUSE_PRESS && button == BUTTON_WHEEL_UP)
        action = MOUSE_WHEEL_UP;
    else if (kind == TERMKEY_MOUSE_PRESS && button == BUTTON_WHEEL_DOWN)
        action = MOUSE_WHEEL_DOWN;
    else
        return false;
    *event = (struct event){EVENT_MOUSE, .mouse = {action, column - 1, row - 1}};
    return column > 0 && row > 0;
}

static bool decode_key(TermKey *decoder, const TermKeyKey *key, struct event *event)
{
    char name[16];
    switch (key->type) {
    case TERMKEY_TYPE_UNICODE:
        return decode_character(key->code.codepoint, key->modifiers, event);
    case TERMKEY_TYPE_KEYSYM:
        return key->code.sym >= 0 && key->code.sym < TERMKEY_N_SYMS &&
               symbol_names[key->code.sym] &&
               name_key(symbol_names[key->code.sym], key->modifiers, 0, event);
    case TERMKEY_TYPE_FUNCTION:
        snprintf(name, sizeof name, "F%d", key->code.number);
        return name_key(name, key->modifiers, 0, event);
    case TERMKEY_TYPE_MOUSE:
        return decode_mouse(decoder, key, event);
    default:
        return false;
    }
}

bool keys_decode(struct keys *keys, const char *bytes, size_t length, struct event *event)
{
    /* An unknown sequence falls apart into several keys, none of which was typed. */
    termkey_push_bytes(keys->decoder, bytes, length);
    TermKeyKey key = {0}, next = {0};
    int count = 0;
    for (; termkey_getkey_force(keys->decoder, &next) == TERMKEY_RES_KEY; count++)
        key = next;
    return count == 1 && decode_key(keys->decoder, &key, event);
}
