#include "wend/views/link/tileset.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "views/link/creatures.h"
#include "views/link/easel.h"
#include "views/link/glyphs.h"
#include "views/link/spare_colours.h"
#include "views/link/tile_lines.h"
#include "wend/base/memory.h"
#include "wend/base/rng.h"

enum { FACE_STREAM = 7777 };

void tileset_free(TileSet *set) {
    free(set->faces);
    free(set->pixels);
    *set = (TileSet){0};
}

Sprite face_picture(const TileSet *set, const Face *face, Size room) {
    Sprite best = {0};
    for (int i = 0; i < face->picture_count; i++) {
        Size size = face->pictures[i].size;
        if (size.width <= room.width && size.height <= room.height &&
            size.width > best.size.width) {
            best = (Sprite){size, set->pixels + face->pictures[i].start};
        }
    }
    return best;
}

int16_t *face_add_picture(TileSet *set, Face *face, Size size) {
    assert(face->picture_count < PICTURES_MAX);
    size_t start = set->pixel_count;
    face->pictures[face->picture_count++] = (Picture){size, start};
    set->pixel_count += (size_t)(size.width * size.height);
    set->pixels = reserve(set->pixels, &set->pixel_capacity, set->pixel_count, sizeof(int16_t));
    set->has_pictures = true;
    return set->pixels + start;
}

static Face *add_face(TileSet *set) {
    set->faces = reserve(set->faces, &set->capacity, (size_t)set->count + 1, sizeof(Face));
    set->faces[set->count] =
        (Face){.ink = DEFAULT_COLOUR, .ground = DEFAULT_COLOUR, .place = set->count};
    return &set->faces[set->count++];
}

static bool has_name(const TileSet *set, const char *name) {
    for (int i = 0; i < set->count; i++) {
        if (strcmp(set->faces[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* "GROUND" or "INK on GROUND" */
static bool read_colours(Span text, Face *face, Error *error) {
    Span rest = text;
    Span first = span_word(&rest);
    bool good = rest.length == 0
                    ? span_int(first, 0, 255, &face->ground)
                    : span_int(first, 0, 255, &face->ink) && span_is(span_word(&rest), "on") &&
                          span_int(rest, 0, 255, &face->ground);
    return good || text.length == 0 ||
           FAIL(error, "a colour is a number from 0 to 255, or two such as '226 on 18', not '%.*s'",
                SPAN_BRIEF(text));
}

static bool is_heading(const TileSet *set, TileColumns columns) {
    return span_is(columns.name, "name") &&
           (span_is(columns.glyphs, "glyphs") || span_is(columns.glyphs, "glyph") ||
            (set->count == 0 && columns.glyphs.length == 0));
}

static bool read_tile(TileSet *set, Easel *easel, TileColumns columns, Error *error) {
    easel_finish(easel);
    if (!text_is_printable(columns.name) || !text_is_printable(columns.glyphs)) {
        return FAIL(error, "this line has a control code or is not UTF-8");
    }
    set->ascii &= text_is_ascii(columns.name) && text_is_ascii(columns.glyphs);
    char name[TILE_NAME_SIZE];
    text_copy_clean(name, sizeof name, columns.name);
    if (is_heading(set, columns)) {
        /* A bare line above a spreadsheet's heading is its title. */
        set->count -= set->count == 1 && set->faces[0].glyphs[0] == '\0' && !set->has_pictures;
        return true;
    }
    if (columns.glyphs.length == 0 && has_name(set, name)) {
        return true;
    }
    if (set->count == TILE_SET_MAX) {
        return FAIL(error, "more than %d tiles", TILE_SET_MAX);
    }
    Face *face = add_face(set);
    memcpy(face->name, name, sizeof name);
    return (columns.glyphs.length == 0 || glyphs_read(set, face, columns.glyphs, error)) &&
           read_colours(columns.colours, face, error) &&
           easel_begin_face(easel, columns.parts, error);
}

static bool read_tiles(TileSet *set, Easel *easel, const Reader *reader, Error *error) {
    Reader ahead = *reader;
    Span line;
    TileColumns columns = tile_columns(reader->raw);
    bool is_only_line = set->count == 0 && !reader_next_entry(&ahead, &line);
    if (strncmp(label("%.*s", SPAN_BRIEF(columns.name)).text, "// ", 3) == 0) {
        return true; /* a program's comment */
    }
    if (!is_list_of_names(reader, is_only_line && !is_heading(set, columns))) {
        return read_tile(set, easel, columns, error);
    }
    line = reader->raw;
    for (Span name; (name = cut_listed_name(&line)).length > 0;) {
        if (!read_tile(set, easel, (TileColumns){.name = name}, error)) {
            return false;
        }
    }
    return true;
}

static bool read_line(TileSet *set, Easel *easel, const Reader *reader, Span line, Error *error) {
    enum { ABOUT, CAPTIONS, PALETTE, PART };
    static const char *const keys[] = {"about", "captions", "palette", "part", NULL};
    Span key;
    Span value;
    if (is_picture_row(line)) {
        return easel_read_row(easel, line, error);
    }
    switch (split_field(line, &key, &value) ? span_find(key, keys) : -1) {
    case ABOUT:
        return true;
    case CAPTIONS:
        set->has_captions = span_is(value, "on");
        return set->has_captions || span_is(value, "off") || FAIL(error, "captions are on or off");
    case PALETTE:
        return easel_read_palette(easel, value, error);
    case PART:
        return easel_begin_part(easel, value, error);
    default:
        return read_tiles(set, easel, reader, error);
    }
}

/* Makes up what the file left out. */
static void complete_faces(TileSet *set) {
    int next_spare = 0;
    for (Face *face = set->faces; face < set->faces + set->count; face++) {
        if (face->glyphs[0] == '\0' && face->picture_count == 0 && text_width(face->name) > 2) {
            creature_paint(set, face);
        }
        if (face->glyphs[0] == '\0' && !glyphs_abbreviate(set, face)) {
            glyphs_take_spare(set, face, &next_spare);
        }
        if (strcmp(face->name, face->glyphs) == 0) {
            face->name[0] = '\0';
        }
    }
}

bool tileset_read(TileSet *set, const Asset *file, Error *error) {
    *set = (TileSet){.ascii = true, .has_captions = true};
    Reader reader;
    if (!reader_open(&reader, file->source, file->text, error)) {
        return false;
    }
    Easel *easel = easel_open(set);
    bool good = true;
    for (Span line; good && reader_next_entry(&reader, &line);) {
        good = read_line(set, easel, &reader, line, error);
    }
    easel_close(easel);
    if (!good) {
        error_locate(error, reader.source, reader.line);
        return false;
    }
    if (set->count == 0) {
        return FAIL_AT(error, file->source, 1, "there are no tiles in this set");
    }
    complete_faces(set);
    return true;
}

/* Among pictures a spare face needs one too, and colours of its own. */
static void add_spares(TileSet *set, int faces) {
    SpareColours *colours = set->has_pictures ? spare_colours_open(set) : NULL;
    for (int next_spare = 0; set->count < faces;) {
        Face *face = add_face(set);
        glyphs_take_spare(set, face, &next_spare);
        if (colours != NULL) {
            spare_colours_take(colours, face);
            creature_paint(set, face);
        }
    }
    free(colours);
}

void tileset_deal(TileSet *set, int faces, uint64_t seed) {
    int own = set->count;
    if (own < faces) {
        add_spares(set, faces);
    }
    Rng rng = rng_stream(seed, FACE_STREAM);
    for (int i = 0; i < faces && i < own; i++) {
        Face *other = &set->faces[i + rng_below(&rng, own - i)];
        Face held = set->faces[i];
        set->faces[i] = *other;
        *other = held;
    }
    set->count = faces;
}
