#include "wend/draw/chrome.h"

#include "wend/draw/keymap.h"

enum { GAP = 2 };

static int figure_width(const Figure *figure) {
    return GAP + 1 + text_width(figure->name) + 1 + text_width(figure->value.text);
}

void draw_heading(Canvas *canvas, const char *title, const char *subtitle, const Figure *figures,
                  int count) {
    int start = canvas_text(canvas, 1, 0, ROLE_ACCENT, title) + GAP;
    int x = canvas->size.width - 1;
    int shown = 0;
    for (; shown < count && x - figure_width(&figures[shown]) >= start - GAP; shown++) {
        x -= figure_width(&figures[shown]);
    }
    canvas_fit(canvas, start, 0, x - start, ROLE_TEXT, subtitle);
    for (int i = 0; i < shown; i++) {
        x = canvas_text(canvas, x + GAP + 1, 0, ROLE_FAINT, figures[i].name);
        x = canvas_text(canvas, x + 1, 0, figures[i].role, figures[i].value.text);
    }
}

void draw_bar(Canvas *canvas, Rect area, Role role, int64_t part, int64_t whole) {
    canvas_fill(canvas, area, canvas_style(canvas, ROLE_FRAME), L'─');
    area.width = whole > 0 ? (int)((part * area.width + whole - 1) / whole) : 0;
    canvas_fill(canvas, area, canvas_style(canvas, role), L'━');
}

/* As against a space, or the blocks of a picture. */
static bool is_writing(const Canvas *canvas, Point at) {
    wchar_t glyph = canvas_glyph(canvas, at);
    return glyph != L' ' && (glyph < L'▀' || glyph > L'▟');
}

/* What shows of a longer message would make no sense, so that goes too, as far as its first gap. */
void draw_remark(Canvas *canvas, const char *text) {
    if (text[0] == '\0') {
        return;
    }
    Point at = {0, canvas->size.height - 2};
    at.x = canvas_fit(canvas, 0, at.y, canvas->size.width, ROLE_PICK, label(" %s ", text).text);
    while (is_writing(canvas, at) || is_writing(canvas, point_step(at, RIGHT))) {
        at.x = canvas_put(canvas, at.x, at.y, canvas_style(canvas, ROLE_TEXT), L' ');
    }
}

void draw_centred(Canvas *canvas, Rect area, int y, Role role, const char *text) {
    int width = min_int(text_width(text), area.width);
    canvas_fit(canvas, area.x + (area.width - width) / 2, y, width, role, text);
}

int draw_up_to(Canvas *canvas, int end, int y, Role role, const char *text) {
    int x = end - text_width(text);
    canvas_text(canvas, x, y, role, text);
    return x;
}

void draw_rule(Canvas *canvas, int y) {
    canvas_fill(canvas, (Rect){1, y, canvas->size.width - 2, 1}, canvas_style(canvas, ROLE_FRAME),
                L'─');
}

void draw_message(Canvas *canvas, Role role, const char *text) {
    int y = canvas->size.height - 2;
    canvas_fill(canvas, (Rect){0, y, canvas->size.width, 1}, canvas_style(canvas, ROLE_TEXT), L' ');
    canvas_fit(canvas, 1, y, canvas->size.width - 2, role, text);
}

KeyHint hint_literal(const char *key, const char *meaning) {
    return (KeyHint){label("%s", key), label("%s", meaning), false};
}

/* With the gap that follows it. */
static int hint_width(const KeyHint *hint) {
    return text_width(hint->key.text) + 1 + text_width(hint->meaning.text) + GAP;
}

/* Takes an arrow, or else a word, off a hint's keys. Returns the key that it names, or 0. */
static int cut_key(Span *names) {
    static const wchar_t arrows[] = L"↑↓←→";
    static const int arrow_keys[] = {KEYCODE_UP, KEYCODE_DOWN, KEYCODE_LEFT, KEYCODE_RIGHT};
    Span rest = *names;
    wchar_t first = text_next(&rest);
    const wchar_t *arrow = wcschr(arrows, first);
    if (arrow != NULL) {
        *names = rest;
        return arrow_keys[arrow - arrows];
    }
    return keycode_parse(span_word(names));
}

static void add_button(KeyLine *line, Rect area, int key) {
    if (key != 0 && line->count < KEY_BUTTONS_MAX) {
        line->buttons[line->count].area = area;
        line->buttons[line->count++].key = key;
    }
}

/* Each key is a button. The meaning goes with the only key, or with the second of a pair. */
static void add_buttons(KeyLine *line, const KeyHint *hint, Point at) {
    int meaning_x = at.x + text_width(hint->key.text);
    int count = 0;
    int key = 0;
    for (Span names = span_of(hint->key.text); names.length > 0; count++) {
        int x = meaning_x - text_width(names.start);
        key = cut_key(&names);
        add_button(line, (Rect){x, at.y, meaning_x - text_width(names.start) - x, 1}, key);
    }
    if (count <= 2) {
        add_button(line, (Rect){meaning_x, at.y, 1 + text_width(hint->meaning.text), 1}, key);
    }
}

void draw_keys(KeyLine *line, Canvas *canvas, const KeyHint *hints, int count) {
    int y = canvas->size.height - 1;
    Label audience = label(_("watching: %s"), line->watchers.text);
    int audience_width = line->watchers.text[0] != '\0'
                             ? min_int(text_width(audience.text), canvas->size.width / 3)
                             : 0;
    int room = canvas->size.width - 2 + (audience_width > 0 ? -audience_width : GAP);
    for (int i = 0; i < count; i++) {
        room -= hints[i].is_vital || i == count - 1 ? hint_width(&hints[i]) : 0;
    }
    line->count = 0;
    canvas_fill(canvas, (Rect){0, y, canvas->size.width, 1}, canvas_style(canvas, ROLE_TEXT), L' ');
    if (audience_width > 0) {
        canvas_fit(canvas, canvas->size.width - 1 - audience_width, y, audience_width, ROLE_ACCENT,
                   audience.text);
    }
    for (int i = 0, x = 1; i < count; i++) {
        bool is_kept = hints[i].is_vital || i == count - 1;
        if (is_kept || hint_width(&hints[i]) <= room) {
            room -= is_kept ? 0 : hint_width(&hints[i]);
            add_buttons(line, &hints[i], (Point){x, y});
            x = canvas_text(canvas, x, y, ROLE_STRONG, hints[i].key.text);
            x = canvas_text(canvas, x + 1, y, ROLE_FAINT, hints[i].meaning.text) + GAP;
        }
    }
}

int key_line_at(const KeyLine *line, Point at) {
    for (int i = 0; i < line->count; i++) {
        if (rect_contains(line->buttons[i].area, at)) {
            return line->buttons[i].key;
        }
    }
    return 0;
}

/* Lines break after a space, or after a wide character unless punctuation follows it. */
static Span cut_line(Span *text, int width) {
    Span line = {text->start, 0};
    Span rest = *text;
    bool after_wide = false;
    for (int used = 0; rest.length > 0;) {
        size_t before = text->length - rest.length;
        wchar_t letter = text_next(&rest);
        if (letter == L' ' || (after_wide && wcschr(L"，。、；：！？）", letter) == NULL)) {
            line.length = before;
        }
        after_wide = wcwidth(letter) > 1;
        used += wcwidth(letter);
        if (used > width && before > 0) {
            line.length = line.length > 0 ? line.length : before;
            *text = span_trim(span_skip(*text, line.length));
            return line;
        }
    }
    line = *text;
    *text = rest;
    return line;
}

int draw_paragraph(Canvas *canvas, Rect area, Role role, const char *text) {
    int height = 0;
    for (Span rest = span_of(text); rest.length > 0; height++) {
        Span line = cut_line(&rest, area.width);
        for (int x = area.x; canvas != NULL && line.length > 0;) {
            x = canvas_put(canvas, x, area.y + height, canvas_style(canvas, role),
                           text_next(&line));
        }
    }
    return height;
}
