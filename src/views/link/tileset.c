#include "wend/views/link/tileset.h"

#include <stdlib.h>
#include <string.h>

#include "views/link/glyphs.h"
#include "views/link/tile_lines.h"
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

static bool has_name(const TileSet *set, const char *name) {
    for (int i = 0; i < set->count; i++) {
        if (strcmp(set->pictures[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool read_tile(TileSet *set, TileColumns columns, Error *error) {
    Span name = columns.name;
    Span glyphs = columns.glyphs;
    Span colour = columns.colours;
    if (!text_is_printable(name) || !text_is_printable(glyphs)) {
        return FAIL(error, "this line has a control code or is not UTF-8");
    }
    char clean[TILE_NAME_SIZE];
    text_copy_clean(clean, sizeof clean, name);
    bool is_heading =
        span_is(name, "name") && (span_is(glyphs, "glyphs") || span_is(glyphs, "glyph") ||
                                  (set->count == 0 && glyphs.length == 0));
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
    return glyphs.length == 0 || glyphs_read(set, picture, glyphs, error);
}

static bool read_line(TileSet *set, const Reader *reader, Error *error) {
    Reader ahead = *reader;
    Span line;
    set->ascii &= text_is_ascii(unpad(reader->raw));
    if (!is_list_of_names(reader, set->count == 0 && !reader_next_entry(&ahead, &line))) {
        return read_tile(set, tile_columns(reader->raw), error);
    }
    line = reader->raw;
    for (Span name; (name = cut_listed_name(&line)).length > 0;) {
        if (!read_tile(set, (TileColumns){.name = name}, error)) {
            return false;
        }
    }
    return true;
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
            !read_line(set, &reader, error)) {
            error_locate(error, reader.source, reader.line);
            return false;
        }
    }
    int next_spare = 0;
    for (int i = 0; i < set->count; i++) {
        Picture *picture = &set->pictures[i];
        if (picture->glyphs[0] == '\0' && !glyphs_abbreviate(set, picture)) {
            glyphs_take_spare(set, picture, &next_spare);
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
        glyphs_take_spare(set, add_picture(set), &next_spare);
    }
}
