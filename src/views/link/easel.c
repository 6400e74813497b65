#include "views/link/easel.h"

#include <stdlib.h>
#include <string.h>

#include "wend/base/memory.h"

enum { LETTERS = 128, PARTS_MAX = 200, NO_COLOUR = -1, CLEAR = '.' };

typedef struct {
    int16_t of[LETTERS]; /* or NO_COLOUR */
} Colours;

typedef struct {
    Size size;
    int rows_read; /* as against those that parts brought */
    char rows[PICTURE_SIDE_MAX][PICTURE_SIDE_MAX];
} Layer;

/* A part, or a face that is not yet finished. */
typedef struct {
    Span name;
    Colours colours;
    int layer_count;
    Layer layers[PICTURES_MAX]; /* each of another width */
} Sketch;

typedef enum { HOLDS_NOTHING, HOLDS_FACE, HOLDS_PART } Holding;

struct Easel {
    TileSet *set;
    Colours palette;
    Holding holding;
    Sketch sketch;
    Sketch *parts;
    size_t part_count, part_capacity;
};

static void clear_colours(Colours *colours) {
    for (int i = 0; i < LETTERS; i++) {
        colours->of[i] = NO_COLOUR;
    }
}

Easel *easel_open(TileSet *set) {
    Easel *easel = allocate(1, sizeof *easel);
    easel->set = set;
    clear_colours(&easel->palette);
    return easel;
}

void easel_close(Easel *easel) {
    easel_finish(easel);
    free(easel->parts);
    free(easel);
}

static bool is_pixel_letter(char letter) {
    return letter > ' ' && letter <= '~' && letter != '|' && letter != ',' && letter != ';' &&
           letter != '"';
}

static bool read_colour(Span word, Colours *colours, Error *error) {
    int colour = 0;
    if (word.length < 3 || word.start[1] != '=' || !is_pixel_letter(word.start[0]) ||
        word.start[0] == CLEAR || !span_int(span_skip(word, 2), 0, 255, &colour)) {
        return FAIL(error, "'%.*s' is neither a part nor a colour such as r=196", SPAN_BRIEF(word));
    }
    colours->of[(unsigned char)word.start[0]] = (int16_t)colour;
    return true;
}

bool easel_read_palette(Easel *easel, Span text, Error *error) {
    easel_finish(easel);
    bool good = true;
    while (good && text.length > 0) {
        good = read_colour(span_word(&text), &easel->palette, error);
    }
    return good;
}

/* The layer of this width, which is added if need be. NULL if there is no room for it. */
static Layer *find_layer(Sketch *sketch, int width, Error *error) {
    for (int i = 0; i < sketch->layer_count; i++) {
        if (sketch->layers[i].size.width == width) {
            return &sketch->layers[i];
        }
    }
    if (sketch->layer_count == PICTURES_MAX) {
        error_set(error, "a tile has at most %d pictures", PICTURES_MAX);
        return NULL;
    }
    Layer *layer = &sketch->layers[sketch->layer_count++];
    layer->size = (Size){width, 0};
    layer->rows_read = 0;
    return layer;
}

/* A part may leave its letters to be coloured by the face that uses it. */
static bool paint_row(Easel *easel, Layer *layer, int y, const char *letters, Error *error) {
    if (y == layer->size.height) {
        memset(layer->rows[layer->size.height++], CLEAR, PICTURE_SIDE_MAX);
    }
    for (int x = 0; x < layer->size.width; x++) {
        char letter = letters[x];
        if (letter == CLEAR) {
            continue;
        }
        if (!is_pixel_letter(letter)) {
            return FAIL(error, "a pixel is '.' or an ASCII character from the palette");
        }
        if (easel->holding == HOLDS_FACE &&
            easel->sketch.colours.of[(unsigned char)letter] == NO_COLOUR) {
            return FAIL(error, "the pixel '%c' has no colour; add one such as 'palette: %c=196'",
                        letter, letter);
        }
        layer->rows[y][x] = letter;
    }
    return true;
}

static const Sketch *find_part(const Easel *easel, Span name) {
    for (size_t i = easel->part_count; i > 0; i--) {
        if (span_equal(easel->parts[i - 1].name, name)) {
            return &easel->parts[i - 1];
        }
    }
    return NULL;
}

static bool lay_part(Easel *easel, const Sketch *part, Error *error) {
    bool good = true;
    for (int i = 0; good && part != NULL && i < part->layer_count; i++) {
        const Layer *from = &part->layers[i];
        Layer *to = find_layer(&easel->sketch, from->size.width, error);
        good = to != NULL;
        for (int y = 0; good && y < from->size.height; y++) {
            good = paint_row(easel, to, y, from->rows[y], error);
        }
    }
    return good;
}

/* Takes all the colours first, so that they hold for the whole picture. */
static bool begin(Easel *easel, Holding holding, Span text, Error *error) {
    Sketch *sketch = &easel->sketch;
    easel->holding = holding;
    sketch->layer_count = 0;
    bool good = true;
    for (Span rest = text; good && rest.length > 0;) {
        Span word = span_word(&rest);
        const Sketch *part = find_part(easel, word);
        good = part != NULL || read_colour(word, &sketch->colours, error);
        for (int i = 0; part != NULL && i < LETTERS; i++) {
            if (part->colours.of[i] != NO_COLOUR) {
                sketch->colours.of[i] = part->colours.of[i];
            }
        }
    }
    while (good && text.length > 0) {
        good = lay_part(easel, find_part(easel, span_word(&text)), error);
    }
    return good;
}

bool easel_begin_face(Easel *easel, Span text, Error *error) {
    easel->sketch.colours = easel->palette;
    return begin(easel, HOLDS_FACE, text, error);
}

bool easel_begin_part(Easel *easel, Span text, Error *error) {
    easel_finish(easel);
    if (easel->part_count == PARTS_MAX) {
        return FAIL(error, "more than %d parts", PARTS_MAX);
    }
    easel->sketch.name = span_word(&text);
    clear_colours(&easel->sketch.colours);
    return begin(easel, HOLDS_PART, text, error);
}

/* "||" and "|x" are glyphs, and "|, ||" is a name with some. */
bool is_picture_row(Span line) {
    return line.length > 2 && line.start[0] == '|' && memchr(line.start, ',', line.length) == NULL;
}

bool easel_read_row(Easel *easel, Span line, Error *error) {
    if (easel->holding == HOLDS_NOTHING) {
        return FAIL(error, "a picture goes under the line of its tile or its part");
    }
    int rows_before = 0;
    for (int i = 0; i < easel->sketch.layer_count; i++) {
        rows_before = max_int(rows_before, easel->sketch.layers[i].rows_read);
    }
    for (line = span_skip(line, 1); line.length > 0;) {
        Span row = span_trim(span_cut(&line, '|'));
        if (row.length > PICTURE_SIDE_MAX || rows_before == PICTURE_SIDE_MAX) {
            return FAIL(error, "a picture is at most %dx%d", PICTURE_SIDE_MAX, PICTURE_SIDE_MAX);
        }
        if (row.length == 0) {
            continue;
        }
        Layer *layer = find_layer(&easel->sketch, (int)row.length, error);
        if (layer != NULL && layer->rows_read != rows_before) {
            return FAIL(error, "'%.*s' fits no picture; each has one width, unlike the others'",
                        SPAN_BRIEF(row));
        }
        if (layer == NULL || !paint_row(easel, layer, layer->rows_read++, row.start, error)) {
            return false;
        }
    }
    return true;
}

static void add_picture(TileSet *set, const Layer *layer, const Colours *colours) {
    int16_t *pixel = face_add_picture(set, &set->faces[set->count - 1], layer->size);
    for (int y = 0; y < layer->size.height; y++) {
        for (int x = 0; x < layer->size.width; x++) {
            unsigned char letter = (unsigned char)layer->rows[y][x];
            *pixel++ = (int16_t)(letter == CLEAR ? PIXEL_CLEAR : colours->of[letter]);
        }
    }
}

void easel_finish(Easel *easel) {
    const Sketch *sketch = &easel->sketch;
    for (int i = 0; easel->holding == HOLDS_FACE && i < sketch->layer_count; i++) {
        add_picture(easel->set, &sketch->layers[i], &sketch->colours);
    }
    if (easel->holding == HOLDS_PART) {
        easel->parts =
            reserve(easel->parts, &easel->part_capacity, easel->part_count + 1, sizeof(Sketch));
        easel->parts[easel->part_count++] = *sketch;
    }
    easel->holding = HOLDS_NOTHING;
}
