#include "term/sequence.h"

#include <curses.h>
#include <string.h>
#include <wchar.h>

#include "wend/draw/keymap.h"

enum { MOUSE_MODIFIERS = 4 | 8 | 16, WHEEL_UP = 64, WHEEL_DOWN = 65 };
enum { OLD_MOUSE_LENGTH = 6, OLD_MOUSE_OFFSET = 32, NUMBER_MAX = 99999 };

static const Event UNFINISHED = {.kind = EVENT_PENDING};
static const Event IGNORED = {.kind = EVENT_IGNORED};

static Event key_event(int key) {
    return (Event){.kind = EVENT_KEY, .key = key};
}

/* The key that terminfo gives these bytes for. */
static Event named_key(Span bytes) {
    static const int keys[][2] = {
        {KEY_UP, KEYCODE_UP},          {KEY_DOWN, KEYCODE_DOWN},
        {KEY_LEFT, KEYCODE_LEFT},      {KEY_RIGHT, KEYCODE_RIGHT},
        {KEY_BTAB, KEYCODE_SHIFT_TAB}, {KEY_DC, KEYCODE_DELETE},
        {KEY_HOME, KEYCODE_HOME},      {KEY_END, KEYCODE_END},
        {KEY_PPAGE, KEYCODE_PAGE_UP},  {KEY_NPAGE, KEYCODE_PAGE_DOWN},
        {KEY_ENTER, KEYCODE_ENTER},    {KEY_BACKSPACE, KEYCODE_BACKSPACE},
    };
    char text[SEQUENCE_MAX + 1];
    int code = span_copy(bytes, text, sizeof text) ? key_defined(text) : 0;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (code == keys[i][0]) {
            return key_event(keys[i][1]);
        }
    }
    return IGNORED;
}

static bool is_one_of(char byte, const char *bytes) {
    return byte != '\0' && strchr(bytes, byte) != NULL;
}

static char last_of(Span bytes) {
    return bytes.start[bytes.length - 1];
}

bool sequence_follows_escape(char byte) {
    return is_one_of(byte, "[O]P_") ||
           named_key((Span){(char[]){KEYCODE_ESCAPE, byte}, 2}).kind == EVENT_KEY;
}

static Event decode_character(Span bytes) {
    wchar_t letter = 0;
    size_t length = mbrtowc(&letter, bytes.start, bytes.length, &(mbstate_t){0});
    if (length != bytes.length) {
        return length == (size_t)-2 ? UNFINISHED : IGNORED;
    }
    Event named = named_key(bytes);
    if (named.kind == EVENT_KEY) {
        return named;
    }
    if (letter == L'\n' || letter == L'\b') {
        return key_event(letter == L'\n' ? KEYCODE_ENTER : KEYCODE_BACKSPACE);
    }
    return key_event((int)letter);
}

static Event mouse_event(int button, int column, int row) {
    button &= ~MOUSE_MODIFIERS;
    if (button == WHEEL_UP || button == WHEEL_DOWN) {
        return key_event(button == WHEEL_UP ? KEYCODE_PAGE_UP : KEYCODE_PAGE_DOWN);
    }
    return button == 0 ? (Event){.kind = EVENT_CLICK, .at = {column - 1, row - 1}} : IGNORED;
}

static Event decode_old_mouse(Span bytes) {
    const unsigned char *values = (const unsigned char *)bytes.start + strlen("\033[M");
    return bytes.length < OLD_MOUSE_LENGTH
               ? UNFINISHED
               : mouse_event(values[0] - OLD_MOUSE_OFFSET, values[1] - OLD_MOUSE_OFFSET,
                             values[2] - OLD_MOUSE_OFFSET);
}

/* Whether the parameters are exactly so many numbers. */
static bool read_numbers(Span parameters, int *numbers, int count) {
    for (int i = 0; i < count; i++) {
        if (!span_int(span_cut(&parameters, ';'), 0, NUMBER_MAX, &numbers[i])) {
            return false;
        }
    }
    return parameters.length == 0;
}

/* Terminfo knows one of an arrow's forms. Shift and Ctrl add numbers, or in rxvt make the letter
 * small, and the arrow steers all the same. */
static Event decode_arrow(Span parameters, char final) {
    static const int arrows[] = {KEYCODE_UP, KEYCODE_DOWN, KEYCODE_RIGHT, KEYCODE_LEFT};
    int numbers[2] = {0};
    if (parameters.length == 0 && final >= 'a' && final <= 'd') {
        return key_event(arrows[final - 'a']);
    }
    bool is_arrow = final >= 'A' && final <= 'D' &&
                    (parameters.length == 0 || read_numbers(parameters, numbers, 1) ||
                     read_numbers(parameters, numbers, 2));
    return is_arrow ? key_event(arrows[final - 'A']) : IGNORED;
}

static Event decode_report(Span parameters, char final) {
    int numbers[3] = {0};
    if (final == 'M' && parameters.start[0] == '<' &&
        read_numbers(span_skip(parameters, 1), numbers, 3)) {
        return mouse_event(numbers[0], numbers[1], numbers[2]);
    }
    if (final == 'R' && read_numbers(parameters, numbers, 2)) {
        return (Event){.kind = EVENT_POSITION, .at = {numbers[1] - 1, numbers[0] - 1}};
    }
    return final == 'n' ? (Event){.kind = EVENT_STATUS} : decode_arrow(parameters, final);
}

/* "ESC [" or "ESC O", parameters, and a final letter. */
static Event decode_control(Span bytes) {
    char final = last_of(bytes);
    if ((final >= ' ' && final < '@') || final == '[') {
        return UNFINISHED;
    }
    Event named = named_key(bytes);
    if (named.kind == EVENT_KEY) {
        return named;
    }
    Span parameters = {bytes.start + 2, bytes.length - 3};
    if (bytes.start[1] == 'O') {
        /* Some terminals send the number pad's signs and digits as the letters j to y. */
        return final >= 'j' && final <= 'y' ? key_event(final - 'j' + '*')
                                            : decode_arrow(parameters, final);
    }
    return final == 'Z' && parameters.length == 0 ? key_event(KEYCODE_SHIFT_TAB)
                                                  : decode_report(parameters, final);
}

/* A report such as a terminal's colours runs to a bell or to "ESC \". */
static Event decode_string(Span bytes) {
    bool ends = last_of(bytes) == '\a' || bytes.start[bytes.length - 2] == KEYCODE_ESCAPE;
    return ends ? IGNORED : UNFINISHED;
}

Event sequence_decode(Span bytes) {
    if (bytes.start[0] != KEYCODE_ESCAPE) {
        return decode_character(bytes);
    }
    if (bytes.length <= 2) {
        return bytes.length == 2 && named_key(bytes).kind == EVENT_KEY ? named_key(bytes)
                                                                       : UNFINISHED;
    }
    if (is_one_of(bytes.start[1], "]P_")) {
        return decode_string(bytes);
    }
    return strncmp(bytes.start, "\033[M", 3) == 0 ? decode_old_mouse(bytes) : decode_control(bytes);
}
