#include "wend/draw/theme.h"

#include <string.h>

#include "wend/base/reader.h"

static const char *const ROLES[ROLE_COUNT + 1] = {
    "text",     "strong", "faint", "accent", "good",  "warning", "bad",   "frame",
    "selected", "cursor", "pick",  "hint",   "route", "stone",   "faces", "head",
    "body",     "food",   "wall",  "plan",   "floor", "seats",   NULL};

/* "INK [on GROUND...] [bold] [reverse] [underline]" */
static bool read_palette(Span text, Palette *palette) {
    static const char *const attributes[] = {"bold", "reverse", "underline", NULL};
    *palette = (Palette){.style = {DEFAULT_COLOUR, DEFAULT_COLOUR, 0}};
    bool in_grounds = false;
    while (text.length > 0) {
        Span word = span_word(&text);
        int attribute = span_find(word, attributes);
        int colour = DEFAULT_COLOUR;
        if (attribute >= 0) {
            palette->style.attributes |= (uint16_t)(1U << (unsigned)attribute);
        } else if (span_is(word, "on")) {
            in_grounds = true;
        } else if ((!span_is(word, "default") && !span_int(word, 0, 255, &colour)) ||
                   palette->ground_count == PALETTE_MAX) {
            return false;
        } else if (in_grounds) {
            palette->grounds[palette->ground_count++] = (int16_t)colour;
            palette->style.ground = palette->grounds[0];
        } else {
            palette->style.ink = (int16_t)colour;
        }
    }
    return true;
}

bool theme_read(Theme *theme, const Asset *file, Error *error) {
    Reader reader;
    if (!reader_open(&reader, file->source, file->text, error)) {
        return false;
    }
    for (Span line; reader_next_entry(&reader, &line);) {
        Span name;
        Span value;
        split_field(line, &name, &value);
        int role = span_find(name, ROLES);
        if (role < 0 && !span_is(name, "about")) {
            return READER_FAIL(&reader, error, "unknown name '%.*s'", SPAN_BRIEF(name));
        }
        if (role >= 0 && !read_palette(value, &theme->roles[role])) {
            return READER_FAIL(&reader, error, "expected a style such as '16 on 220 bold'");
        }
    }
    return true;
}

static bool lay_over(Theme *theme, Library *library, const char *name, Error *error) {
    Asset file;
    return library->load(library, "themes", name, &file, error) && theme_read(theme, &file, error);
}

bool theme_load(Theme *theme, Library *library, const char *name, int colours, Error *error) {
    bool loaded =
        lay_over(theme, library, "default", error) && lay_over(theme, library, name, error);
    theme->full_colour = colours >= 256 && theme_style(theme, ROLE_FACES).ground >= 16;
    if (colours < 256) {
        bool wants_colour = theme_style(theme, ROLE_FACES).ground != DEFAULT_COLOUR;
        lay_over(theme, library, "default", error);
        lay_over(theme, library, colours >= 8 && wants_colour ? "basic" : "mono", error);
    }
    return loaded;
}

Style theme_shade(const Theme *theme, Role role, int nth) {
    const Palette *palette = &theme->roles[role];
    Style style = palette->style;
    if (palette->ground_count > 0) {
        style.ground = palette->grounds[wrap_int(nth, palette->ground_count)];
    }
    return style;
}
