#include "wend/term/keyboard.h"

#include <curses.h>
#include <stdlib.h>

#include "wend/base/span.h"
#include "wend/draw/keymap.h"

/* Long enough for an arrow key that a slow link has split. */
enum { ESCAPE_DELAY = 100 };

enum { MOUSE_MODIFIERS = 4 | 8 | 16, WHEEL_UP = 64, WHEEL_DOWN = 65, OLD_MOUSE_OFFSET = 32 };

/* Reading from a pad, unlike from a window, never draws. */
static WINDOW *pad;

void keyboard_open(void) {
    if (getenv("ESCDELAY") == NULL) {
        set_escdelay(ESCAPE_DELAY);
    }
    pad = newpad(1, 1);
    keypad(pad, TRUE);
    keyok(KEY_MOUSE, FALSE);
}

void keyboard_close(void) {
    delwin(pad);
}

static int read_byte(int patience) {
    wtimeout(pad, patience);
    return wgetch(pad);
}

static Event key_event(int key) {
    return (Event){.kind = EVENT_KEY, .key = key};
}

static Event mouse_event(int button, int column, int row) {
    button &= ~MOUSE_MODIFIERS;
    if (button == WHEEL_UP || button == WHEEL_DOWN) {
        return key_event(button == WHEEL_UP ? KEYCODE_PAGE_UP : KEYCODE_PAGE_DOWN);
    }
    return (Event){.kind = button == 0 ? EVENT_CLICK : EVENT_IGNORED, .at = {column - 1, row - 1}};
}

static Event read_old_mouse(void) {
    int button = read_byte(get_escdelay()) - OLD_MOUSE_OFFSET;
    int column = read_byte(get_escdelay()) - OLD_MOUSE_OFFSET;
    return mouse_event(button, column, read_byte(get_escdelay()) - OLD_MOUSE_OFFSET);
}

static Event decode_sequence(Span parameters, int final) {
    int button = 0;
    int column = 0;
    int row = 0;
    if (final == 'M' && parameters.length == 0) {
        return read_old_mouse();
    }
    if (final == 'M' && parameters.start[0] == '<') {
        parameters = span_skip(parameters, 1);
        if (span_int(span_cut(&parameters, ';'), 0, 255, &button) &&
            span_int(span_cut(&parameters, ';'), 1, 9999, &column) &&
            span_int(parameters, 1, 9999, &row)) {
            return mouse_event(button, column, row);
        }
    }
    /* Arrows come in two forms, of which terminfo knows one. */
    static const int arrows[] = {KEYCODE_UP, KEYCODE_DOWN, KEYCODE_RIGHT, KEYCODE_LEFT};
    if (parameters.length == 0 && final >= 'A' && final <= 'D') {
        return key_event(arrows[final - 'A']);
    }
    if (parameters.length == 0 && final == 'Z') {
        return key_event(KEYCODE_SHIFT_TAB);
    }
    return (Event){.kind = final == 'n' ? EVENT_STATUS : EVENT_IGNORED};
}

/* A report such as a terminal's colours runs to a bell or to "ESC \". */
static Event skip_string(void) {
    int byte = 0;
    while (byte != ERR && byte != '\a' && byte != KEYCODE_ESCAPE) {
        byte = read_byte(get_escdelay());
    }
    if (byte == KEYCODE_ESCAPE) {
        read_byte(get_escdelay());
    }
    return (Event){.kind = EVENT_IGNORED};
}

/* Some terminals send the number pad's signs and digits as the letters j to y. */
static Event keypad_event(int final) {
    return final >= 'j' && final <= 'y' ? key_event(final - 'j' + '*')
                                        : (Event){.kind = EVENT_IGNORED};
}

/* ncurses has passed on a sequence that it does not know. None of it may pass for typing. */
static Event read_sequence(void) {
    int byte = read_byte(0);
    if (byte == ']' || byte == 'P' || byte == '_') {
        return skip_string();
    }
    if (byte != '[' && byte != 'O') {
        if (byte != ERR) {
            ungetch(byte);
        }
        return key_event(KEYCODE_ESCAPE);
    }
    bool is_keypad = byte == 'O';
    char parameters[32] = "";
    size_t length = 0;
    for (byte = read_byte(get_escdelay()); (byte >= ' ' && byte < '@') || byte == '[';
         byte = read_byte(get_escdelay())) {
        if (length < sizeof parameters) {
            parameters[length++] = (char)byte;
        }
    }
    return is_keypad && byte > 'D' ? keypad_event(byte)
                                   : decode_sequence((Span){parameters, length}, byte);
}

static Event read_character(int byte) {
    mbstate_t state = {0};
    for (; byte != ERR; byte = read_byte(get_escdelay())) {
        wchar_t letter = 0;
        size_t result = mbrtowc(&letter, &(char){(char)byte}, 1, &state);
        if (result != (size_t)-2) {
            return result == 1 ? key_event((int)letter) : (Event){.kind = EVENT_IGNORED};
        }
    }
    return (Event){.kind = EVENT_IGNORED};
}

Event keyboard_read(void) {
    static const int keys[][2] = {
        {KEY_UP, KEYCODE_UP},
        {KEY_DOWN, KEYCODE_DOWN},
        {KEY_LEFT, KEYCODE_LEFT},
        {KEY_RIGHT, KEYCODE_RIGHT},
        {KEY_BTAB, KEYCODE_SHIFT_TAB},
        {KEY_DC, KEYCODE_DELETE},
        {KEY_HOME, KEYCODE_HOME},
        {KEY_END, KEYCODE_END},
        {KEY_PPAGE, KEYCODE_PAGE_UP},
        {KEY_NPAGE, KEYCODE_PAGE_DOWN},
        {KEY_ENTER, KEYCODE_ENTER},
        {'\n', KEYCODE_ENTER},
        {KEY_BACKSPACE, KEYCODE_BACKSPACE},
        {'\b', KEYCODE_BACKSPACE},
    };
    int code = read_byte(0);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (code == keys[i][0]) {
            return key_event(keys[i][1]);
        }
    }
    if (code == ERR || code >= KEY_MIN) {
        return (Event){.kind = code == ERR ? EVENT_NONE : EVENT_IGNORED};
    }
    return code == KEYCODE_ESCAPE ? read_sequence() : read_character(code);
}
