/* `wend tiles`: a tile set, in the format of wend(5), from a player's own images. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wend/base/reader.h"
#include "wend/cli/command.h"
#include "wend/draw/colour.h"
#include "wend/draw/image.h"
#include "wend/store/file.h"
#include "wend/views/link/tileset.h"

enum { IMAGE_BYTES_MAX = 128 << 20, NAME_BYTES_MAX = 48, COLOURS = 256 };

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/* One image at each size, from the largest. */
typedef struct {
    int count;
    int sides[PICTURES_MAX];
    int16_t pixels[PICTURES_MAX][PICTURE_SIDE_MAX * PICTURE_SIDE_MAX];
    int uses[COLOURS];
} Pictures;

/* Pixel art stays as it is at its own size. Anything larger stops at a size that often fits. */
static void shrink(const Image *image, Pictures *pictures) {
    static const int smaller[] = {9, 7, 5};
    int own = max_int(image->size.width, image->size.height);
    *pictures = (Pictures){.count = 1, .sides = {own <= PIXEL_ART_MAX ? own : 13}};
    for (int i = 0; i < COUNT_OF(smaller); i++) {
        if (smaller[i] < pictures->sides[0]) {
            pictures->sides[pictures->count++] = smaller[i];
        }
    }
    for (int i = 0; i < pictures->count; i++) {
        image_shrink(image, pictures->sides[i], pictures->pixels[i]);
        for (int j = 0; j < pictures->sides[i] * pictures->sides[i]; j++) {
            if (pictures->pixels[i][j] != PIXEL_CLEAR) {
                pictures->uses[pictures->pixels[i][j]]++;
            }
        }
    }
}

static int most_used(const int uses[COLOURS]) {
    int best = COLOUR_WHITE;
    for (int colour = 0; colour < COLOURS; colour++) {
        best = uses[colour] > uses[best] ? colour : best;
    }
    return best;
}

/* Writes the colours that are used most, as many as there are letters. Returns how many. */
static int write_palette(const Pictures *pictures, int *palette, Buffer *out) {
    int uses[COLOURS];
    memcpy(uses, pictures->uses, sizeof uses);
    int count = 0;
    buffer_printf(out, "\npalette:");
    for (; LETTERS[count] != '\0' && uses[most_used(uses)] > 0; count++) {
        palette[count] = most_used(uses);
        uses[palette[count]] = 0;
        buffer_printf(out, " %c=%d", LETTERS[count], palette[count]);
    }
    return count;
}

static char letter_for(int pixel, const int *palette, int count) {
    char letter = '.';
    for (int i = 0, least = INT_MAX; pixel != PIXEL_CLEAR && i < count; i++) {
        int distance = rgb_distance(colour_rgb(pixel), colour_rgb(palette[i]));
        if (distance < least) {
            least = distance;
            letter = LETTERS[i];
        }
    }
    return letter;
}

/* The file's name without its extension, and without what the format gives a meaning to. */
static Label plain_name(const char *path) {
    const char *file = path_name(path);
    const char *dot = strrchr(file, '.');
    char name[NAME_BYTES_MAX];
    text_copy_clean(name, sizeof name,
                    (Span){file, dot != NULL ? (size_t)(dot - file) : strlen(file)});
    for (char *mark = name; (mark = strpbrk(mark, "\"_")) != NULL;) {
        *mark = ' ';
    }
    for (char *mark = name; (mark = strpbrk(mark, "#|:,;")) != NULL;) {
        *mark = '-';
    }
    Span trimmed = unpad(span_of(name));
    return trimmed.length > 0 ? label("%.*s", (int)trimmed.length, trimmed.start) : label("tile");
}

/* A repeated name would be skipped, so it gets a number. */
static Label unique_name(const char *path, const Buffer *out) {
    Label plain = plain_name(path);
    Label name = plain;
    for (int n = 2; span_is(span_of(name.text), "name") ||
                    strstr(buffer_text(out), label("\n\"%s\",", name.text).text) != NULL;
         n++) {
        name = label("%s %d", plain.text, n);
    }
    return name;
}

/* A figure needs a ground that it stands out from. A photograph lends its own main colour. */
static int choose_ground(const Pictures *pictures, int nth) {
    static const int16_t pale[] = {230, 195, 224, 194, 189, 223, 153, 225};
    static const int16_t deep[] = {24, 54, 22, 88, 238, 18, 94, 23};
    int main_colour = most_used(pictures->uses);
    bool is_figure = false;
    for (int i = 0; i < pictures->sides[0] * pictures->sides[0]; i++) {
        is_figure |= pictures->pixels[0][i] == PIXEL_CLEAR;
    }
    const int16_t *grounds = colour_contrast(main_colour, COLOUR_WHITE) >= 3 ? pale : deep;
    return is_figure ? grounds[nth % COUNT_OF(pale)] : main_colour;
}

static void write_tile(const Pictures *pictures, const char *path, int nth, Buffer *out) {
    int palette[sizeof LETTERS];
    int count = write_palette(pictures, palette, out);
    buffer_printf(out, "\n\"%s\", , %d\n", unique_name(path, out).text,
                  choose_ground(pictures, nth));
    for (int y = 0; y < pictures->sides[0]; y++) {
        for (int i = 0; i < pictures->count && y < pictures->sides[i]; i++) {
            buffer_add_char(out, '|');
            for (int x = 0; x < pictures->sides[i]; x++) {
                int pixel = pictures->pixels[i][y * pictures->sides[i] + x];
                buffer_add_char(out, letter_for(pixel, palette, count));
            }
        }
        buffer_printf(out, "|\n");
    }
}

static bool add_image(const char *path, int nth, Buffer *out, Error *error) {
    Buffer file = {0};
    Image image;
    bool is_read = file_read(path, IMAGE_BYTES_MAX, &file, error);
    bool good = is_read && image_read(buffer_span(&file), &image, error);
    buffer_free(&file);
    if (good) {
        Pictures pictures;
        shrink(&image, &pictures);
        free(image.pixels);
        write_tile(&pictures, path, nth, out);
    } else if (is_read) {
        error_locate(error, file_source(path), 0);
    }
    return good;
}

ExitStatus run_tiles(Invocation *invocation, Error *error) {
    Buffer out = {0};
    buffer_printf(&out, "captions: off\n");
    bool good = true;
    for (int i = 0; good && i < invocation->operand_count; i++) {
        good = add_image(invocation->operands[i], i, &out, error) &&
               (out.length <= ASSET_SIZE_MAX ||
                FAIL(error, "a tile set has room for only the first %d of these images", i));
    }
    if (good) {
        fputs(buffer_text(&out), stdout);
    }
    buffer_free(&out);
    return good ? EXIT_YES : EXIT_USAGE;
}
