#include "wend/views/link/tileset.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "wend/base/memory.h"
#include "wend/base/reader.h"
#include "wend/base/rng.h"
#include "wend/draw/language.h"

enum { PICTURE_STREAM = 7777 };

void tileset_free(TileSet *set) {
    free(set->pictures);
    *set = (TileSet){0};
}

static Picture *add_picture(TileSet *set) {
    set->pictures = reserve(set->pictures, &set->capacity, (size_t)set->count + 1, sizeof(Picture));
    set->pictures[set->count] = (Picture){.colour = DEFAULT_COLOUR};
    return &set->pictures[set->count++];
}

/* Gives a picture these glyphs, if they fill two columns and no other picture has them. */
static bool try_glyphs(const TileSet *set, Picture *picture, wchar_t first, wchar_t second) {
    char glyphs[sizeof picture->glyphs] = "";
    const wchar_t letters[] = {first, wcwidth(first) == 1 ? second : L'\0', L'\0'};
    if (wcswidth(letters, 2) != 2 ||
        wcstombs(glyphs, letters, sizeof glyphs - 1) >= sizeof glyphs) {
        return false;
    }
    for (int i = 0; i < set->count; i++) {
        if (memcmp(set->pictures[i].glyphs, glyphs, sizeof glyphs) == 0) {
            return false;
        }
    }
    memcpy(picture->glyphs, glyphs, sizeof glyphs);
    return true;
}

/* The spare pairs run through every first letter before they repeat a second. None has an l or
 * an I, which many fonts draw alike, or starts with a digit, like the name of a cell. */
static void take_spare_glyphs(const TileSet *set, Picture *picture, int *next) {
    static const wchar_t firsts[] = L"ABCDEFGHJKLMNPQRSTUVWXYZ";
    static const wchar_t seconds[] = L"aeiouybcdfghjkmnpqrstvwxz23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    enum { FIRSTS = COUNT_OF(firsts) - 1, SECONDS = COUNT_OF(seconds) - 1 };
    _Static_assert(FIRSTS * SECONDS > TILE_SET_MAX, "a spare pair is always left");
    for (bool taken = false; !taken; (*next)++) {
        taken = try_glyphs(set, picture, firsts[*next % FIRSTS], seconds[*next / FIRSTS]);
    }
}

/* Prefers a name's initials, then its first letter with each later one, then its wide letters. */
static bool abbreviate(const TileSet *set, Picture *picture) {
    wchar_t name[TILE_NAME_SIZE] = {0};
    mbstowcs(name, picture->name, TILE_NAME_SIZE - 1);
    if (wcswidth(name, TILE_NAME_SIZE) <= 2 &&
        try_glyphs(set, picture, name[0], name[1] != L'\0' ? name[1] : L' ')) {
        return true;
    }
    wchar_t initial = (wchar_t)towupper((wint_t)name[0]);
    const wchar_t *last_word = wcsrchr(name, L' ');
    if (last_word != NULL &&
        try_glyphs(set, picture, initial, (wchar_t)towupper((wint_t)last_word[1]))) {
        return true;
    }
    for (const wchar_t *letter = name + 1; *letter != L'\0'; letter++) {
        if (iswalnum((wint_t)*letter) &&
            (try_glyphs(set, picture, initial, (wchar_t)towlower((wint_t)*letter)) ||
             (wcwidth(*letter) == 2 && try_glyphs(set, picture, *letter, L'\0')))) {
            return true;
        }
    }
    for (const wchar_t *letter = L"abcdefghijkmnopqrstuvwxyz"; *letter != L'\0'; letter++) {
        if (try_glyphs(set, picture, initial, *letter)) {
            return true;
        }
    }
    return false;
}

static Span cut_column(Span *line) {
    Span column = {line->start, 0};
    while (column.length < line->length && strchr(",;\t", column.start[column.length]) == NULL) {
        column.length++;
    }
    *line = span_skip(*line, column.length + 1);
    return unpad(column);
}

static bool read_glyphs(const TileSet *set, Picture *picture, Span text, Error *error) {
    char clean[TILE_NAME_SIZE];
    text_copy_clean(clean, sizeof clean, text);
    Span rest = span_of(clean);
    if (text_width(clean) < 1 || text_width(clean) > 2) {
        return FAIL(
            error,
            "glyphs are one or two columns wide, and '%.*s' is not; a name may hold no comma",
            SPAN_BRIEF(text));
    }
    wchar_t first = text_next(&rest);
    wchar_t second = L' ';
    while (rest.length > 0) {
        wchar_t letter = text_next(&rest);
        second = wcwidth(letter) > 0 ? letter : second; /* a cell has no room for an accent */
    }
    return try_glyphs(set, picture, first, second) ||
           FAIL(error, "another tile has the glyphs '%s'", clean);
}

static bool has_name(const TileSet *set, const char *name) {
    for (int i = 0; i < set->count; i++) {
        if (strcmp(set->pictures[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* "name", "name, glyphs" or "name, glyphs, colour" */
static bool read_line(TileSet *set, Span line, Error *error) {
    set->ascii &= text_is_ascii(line);
    Span name = cut_column(&line);
    Span glyphs = cut_column(&line);
    Span colour = unpad(line);
    if (!text_is_printable(name) || !text_is_printable(glyphs)) {
        return FAIL(error, "this line has a control code or is not UTF-8");
    }
    char clean[TILE_NAME_SIZE];
    text_copy_clean(clean, sizeof clean, name);
    bool is_heading =
        span_is(name, "name") && (span_is(glyphs, "glyphs") || span_is(glyphs, "glyph"));
    if (is_heading || (glyphs.length == 0 && has_name(set, clean))) {
        return true;
    }
    if (set->count == TILE_SET_MAX) {
        return FAIL(error, "more than %d tiles", TILE_SET_MAX);
    }
    Picture *picture = add_picture(set);
    memcpy(picture->name, clean, sizeof clean);
    if (colour.length > 0 && !span_int(colour, 0, 255, &picture->colour)) {
        return FAIL(error, "a colour is a number from 0 to 255, not '%.*s'", SPAN_BRIEF(colour));
    }
    return glyphs.length == 0 || read_glyphs(set, picture, glyphs, error);
}

bool tileset_read(TileSet *set, const Asset *file, Error *error) {
    *set = (TileSet){.ascii = true};
    Reader reader;
    if (!reader_open(&reader, file->source, file->text, error)) {
        return false;
    }
    for (Span line; reader_next_entry(&reader, &line);) {
        Span key;
        Span value;
        if (!(split_field(line, &key, &value) && span_is(key, "about")) &&
            !read_line(set, line, error)) {
            error_locate(error, reader.source, reader.line);
            return false;
        }
    }
    int next_spare = 0;
    for (int i = 0; i < set->count; i++) {
        Picture *picture = &set->pictures[i];
        if (picture->glyphs[0] == '\0' && !abbreviate(set, picture)) {
            take_spare_glyphs(set, picture, &next_spare);
        }
        if (strcmp(picture->name, picture->glyphs) == 0) {
            picture->name[0] = '\0';
        }
    }
    return set->count > 0 || FAIL_AT(error, file->source, 1, "there are no tiles in this set");
}

void tileset_deal(TileSet *set, int faces, uint64_t seed) {
    Rng rng = rng_stream(seed, PICTURE_STREAM);
    for (int i = 0; i < faces && i < set->count; i++) {
        Picture *other = &set->pictures[i + rng_below(&rng, set->count - i)];
        Picture held = set->pictures[i];
        set->pictures[i] = *other;
        *other = held;
    }
    set->count = min_int(set->count, faces);
    for (int next_spare = 0; set->count < faces;) {
        take_spare_glyphs(set, add_picture(set), &next_spare);
    }
}
