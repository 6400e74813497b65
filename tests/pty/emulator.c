#include "pty/emulator.h"

#include <string.h>
#include <vterm.h>

static int note_property(VTermProp property, VTermValue *value, void *user) {
    Emulator *emulator = user;
    if (property == VTERM_PROP_ALTSCREEN) {
        emulator->alternate_screen = value->boolean != 0;
    } else if (property == VTERM_PROP_CURSORVISIBLE) {
        emulator->cursor_hidden = value->boolean == 0;
    } else if (property == VTERM_PROP_MOUSE) {
        emulator->mouse_on = value->number != VTERM_PROP_MOUSE_NONE;
    }
    return 1;
}

static int note_bell(void *user) {
    ((Emulator *)user)->bells++;
    return 1;
}

static void note_reply(const char *bytes, size_t length, void *user) {
    buffer_add(&((Emulator *)user)->replies, (Span){bytes, length});
}

/* libvterm crashes if a wide character has no second column. */
static int columns_for(Size size) {
    return max_int(2, size.width);
}

void emulator_open(Emulator *emulator, Size size) {
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property, .bell = note_bell};
    *emulator = (Emulator){.vterm = vterm_new(size.height, columns_for(size)), .size = size};
    vterm_set_utf8(emulator->vterm, 1);
    vterm_output_set_callback(emulator->vterm, note_reply, emulator);
    VTermScreen *screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_set_callbacks(screen, &callbacks, emulator);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
}

void emulator_close(Emulator *emulator) {
    vterm_free(emulator->vterm);
    buffer_free(&emulator->replies);
    buffer_free(&emulator->text);
}

void emulator_resize(Emulator *emulator, Size size) {
    emulator->size = size;
    vterm_set_size(emulator->vterm, size.height, columns_for(size));
}

static bool continues_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

size_t emulator_feed(Emulator *emulator, Span bytes) {
    size_t start = bytes.length;
    while (start > 0 && continues_character(bytes.start[--start])) {
    }
    unsigned char lead = bytes.length > 0 ? (unsigned char)bytes.start[start] : 0;
    int needed = (lead >= 0xC0) * 2 + (lead >= 0xE0) + (lead >= 0xF0);
    size_t whole = bytes.length - start < (size_t)needed ? start : bytes.length;
    return vterm_input_write(emulator->vterm, bytes.start, whole);
}

static int16_t colour_of(const VTermColor *colour) {
    return (int16_t)((colour->type & VTERM_COLOR_DEFAULT_MASK) != 0 ? DEFAULT_COLOUR
                                                                    : colour->indexed.idx);
}

static VTermScreenCell cell_at(const Emulator *emulator, Point at) {
    VTermScreenCell seen = {0};
    vterm_screen_get_cell(vterm_obtain_screen(emulator->vterm), (VTermPos){at.y, at.x}, &seen);
    return seen;
}

Marks emulator_marks(const Emulator *emulator, Point at) {
    VTermScreenCell seen = cell_at(emulator, at);
    Marks marks = {L""};
    for (int i = 0; i < MARKS_MAX && seen.chars[i] != 0 && seen.chars[i] != UINT32_MAX; i++) {
        marks.text[i] = (wchar_t)seen.chars[i + 1];
    }
    return marks;
}

Cell emulator_cell(const Emulator *emulator, Point at) {
    VTermScreenCell seen = cell_at(emulator, at);
    Cell cell = {.glyph = seen.chars[0] == 0 ? L' ' : (wchar_t)seen.chars[0]};
    if (seen.chars[0] == UINT32_MAX) {
        cell.glyph = WIDE_TAIL;
    }
    cell.style.ink = colour_of(&seen.fg);
    cell.style.ground = colour_of(&seen.bg);
    cell.style.attributes =
        (uint8_t)((seen.attrs.bold ? STYLE_BOLD : 0) | (seen.attrs.reverse ? STYLE_REVERSE : 0) |
                  (seen.attrs.underline ? STYLE_UNDERLINE : 0));
    return cell;
}

uint64_t emulator_digest(const Emulator *emulator) {
    uint64_t digest = 0;
    for (int i = 0; i < emulator->size.width * emulator->size.height; i++) {
        Cell cell =
            emulator_cell(emulator, (Point){i % emulator->size.width, i / emulator->size.width});
        if (cell.glyph == L' ' && (cell.style.attributes & ~STYLE_BOLD) == 0) {
            cell.style = (Style){DEFAULT_COLOUR, cell.style.ground, 0}; /* no ink shows */
        }
        if (cell.glyph == WIDE_TAIL) {
            continue;
        }
        const int parts[] = {(int)cell.glyph, cell.style.ink, cell.style.ground,
                             cell.style.attributes};
        digest = digest * 31 + span_hash((Span){(const char *)parts, sizeof parts});
    }
    return digest;
}

static void add_row(Emulator *emulator, int row) {
    for (int x = 0; x < emulator->size.width; x++) {
        char letter[VTERM_MAX_CHARS_PER_CELL * 4] = " ";
        VTermRect cell = {row, row + 1, x, x + 1};
        size_t length = vterm_screen_get_text(vterm_obtain_screen(emulator->vterm), letter,
                                              sizeof letter, cell);
        if (length > 0 || emulator_cell(emulator, (Point){x, row}).glyph != WIDE_TAIL) {
            buffer_add(&emulator->text, (Span){letter, length > 0 ? length : 1});
        }
    }
}

const char *emulator_text(Emulator *emulator) {
    buffer_clear(&emulator->text);
    for (int y = 0; y < emulator->size.height; y++) {
        add_row(emulator, y);
        buffer_add_char(&emulator->text, '\n');
    }
    return buffer_text(&emulator->text);
}

Point emulator_find(Emulator *emulator, const char *text) {
    for (int y = 0; y < emulator->size.height; y++) {
        buffer_clear(&emulator->text);
        add_row(emulator, y);
        const char *row = buffer_text(&emulator->text);
        const char *found = strstr(row, text);
        for (int x = 0; found != NULL; x++) {
            if (emulator_cell(emulator, (Point){x, y}).glyph == WIDE_TAIL) {
                continue;
            }
            if (row >= found) {
                return (Point){x, y};
            }
            while (continues_character(*++row)) {
            }
        }
    }
    return (Point){-1, -1};
}
