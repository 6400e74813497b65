#include "wend/draw/image.h"

#include <ctype.h>
#include <stdlib.h>

#include "wend/base/memory.h"
#include "wend/draw/colour.h"

enum { SIDE_MAX = 16384, SAMPLE_MAX = 65535, DEPTH_MAX = 4, OPAQUE = 255 };

typedef struct {
    int format; /* the digit after the P */
    Size size;
    int depth, maximum;
    Span rest;
} Netpbm;

static void skip_spaces(Span *rest) {
    for (bool in_comment = false; rest->length > 0; *rest = span_skip(*rest, 1)) {
        char letter = rest->start[0];
        in_comment = (in_comment || letter == '#') && letter != '\n' && letter != '\r';
        if (!in_comment && !isspace((unsigned char)letter)) {
            break;
        }
    }
}

static Span cut_word(Span *rest) {
    skip_spaces(rest);
    Span word = {rest->start, 0};
    while (word.length < rest->length && word.start[word.length] != '#' &&
           !isspace((unsigned char)word.start[word.length])) {
        word.length++;
    }
    *rest = span_skip(*rest, word.length);
    return word;
}

static bool cut_number(Span *rest, int limit, int *number) {
    return span_int(cut_word(rest), 1, limit, number);
}

static bool read_pam_header(Netpbm *file) {
    static const char *const names[] = {"width", "height", "depth", "maxval", NULL};
    static const int limits[] = {SIDE_MAX, SIDE_MAX, DEPTH_MAX, SAMPLE_MAX};
    int *const values[] = {&file->size.width, &file->size.height, &file->depth, &file->maximum};
    for (Span word; !span_is(word = cut_word(&file->rest), "endhdr");) {
        int field = span_find(word, names);
        if (word.length == 0 || span_is(word, "cmyk") ||
            (field >= 0 && !cut_number(&file->rest, limits[field], values[field]))) {
            return false;
        }
    }
    return file->size.width > 0 && file->size.height > 0 && file->depth > 0 && file->maximum > 0;
}

static bool is_bitmap(const Netpbm *file) {
    return file->format == 1 || file->format == 4;
}

static bool read_header(Netpbm *file) {
    if (file->format == 7) {
        return read_pam_header(file);
    }
    file->depth = file->format % 3 == 0 ? 3 : 1;
    file->maximum = 1;
    return cut_number(&file->rest, SIDE_MAX, &file->size.width) &&
           cut_number(&file->rest, SIDE_MAX, &file->size.height) &&
           (is_bitmap(file) || cut_number(&file->rest, SAMPLE_MAX, &file->maximum));
}

/* The next sample, which is in column `x`. A bitmap's 1 is black, unlike the others'. */
static bool cut_sample(Netpbm *file, int x, int *sample) {
    Span *rest = &file->rest;
    if (file->format == 2 || file->format == 3) {
        return span_int(cut_word(rest), 0, file->maximum, sample);
    }
    if (file->format == 1) {
        skip_spaces(rest);
    }
    size_t length = file->maximum > 255 ? 2 : 1;
    if (rest->length < length) {
        return false;
    }
    unsigned first = (unsigned char)rest->start[0];
    *sample = (int)(length == 2 ? first * 256 + (unsigned char)rest->start[1] : first);
    if (file->format == 1) {
        *sample = '1' - *sample;
    } else if (file->format == 4) {
        *sample = (first << (unsigned)(x % 8) & 0x80U) == 0;
        length = x % 8 == 7 || x == file->size.width - 1;
    }
    *rest = span_skip(*rest, length);
    return *sample >= 0 && *sample <= file->maximum;
}

static bool cut_pixel(Netpbm *file, int x, ImagePixel *pixel) {
    uint8_t levels[DEPTH_MAX] = {0};
    for (int i = 0; i < file->depth; i++) {
        int sample = 0;
        if (!cut_sample(file, x, &sample)) {
            return false;
        }
        levels[i] = (uint8_t)(sample * 255 / file->maximum);
    }
    bool is_grey = file->depth < 3;
    *pixel = (ImagePixel){levels[0], levels[is_grey ? 0 : 1], levels[is_grey ? 0 : 2],
                          file->depth % 2 == 0 ? levels[file->depth - 1] : OPAQUE};
    return true;
}

bool image_read(Span file, Image *image, Error *error) {
    Netpbm netpbm = {.rest = span_skip(file, 2)};
    if (file.length < 2 || file.start[0] != 'P' ||
        !span_int((Span){file.start + 1, 1}, 1, 7, &netpbm.format)) {
        return FAIL(error, "this is not a Netpbm image; 'mogrify -format pam' makes one of it");
    }
    if (!read_header(&netpbm)) {
        return FAIL(error, "the header does not describe a grey or RGB image of up to %dx%d",
                    SIDE_MAX, SIDE_MAX);
    }
    netpbm.rest = span_skip(netpbm.rest, 1);
    size_t count = (size_t)netpbm.size.width * (size_t)netpbm.size.height;
    /* The size is believed only as far as the file's length bears it out. */
    bool good = count <= netpbm.rest.length * (netpbm.format == 4 ? 8 : 1);
    *image = (Image){netpbm.size, allocate(good ? count : 1, sizeof(ImagePixel))};
    for (size_t i = 0; good && i < count; i++) {
        good = cut_pixel(&netpbm, (int)(i % (size_t)netpbm.size.width), &image->pixels[i]);
    }
    if (!good) {
        free(image->pixels);
    }
    return good || FAIL(error, "the image's pixels are cut short or damaged");
}

/* The mean of an area, which may reach beyond the image. */
static int mean_colour(const Image *image, Rect area) {
    int64_t red = 0;
    int64_t green = 0;
    int64_t blue = 0;
    int64_t opacity = 0;
    for (int y = max_int(area.y, 0); y < min_int(area.y + area.height, image->size.height); y++) {
        for (int x = max_int(area.x, 0); x < min_int(area.x + area.width, image->size.width); x++) {
            ImagePixel pixel = image->pixels[y * image->size.width + x];
            red += pixel.red * pixel.opacity;
            green += pixel.green * pixel.opacity;
            blue += pixel.blue * pixel.opacity;
            opacity += pixel.opacity;
        }
    }
    if (opacity == 0 || 2 * opacity < (int64_t)OPAQUE * area.width * area.height) {
        return PIXEL_CLEAR;
    }
    return colour_nearest(
        (Rgb){(int)(red / opacity), (int)(green / opacity), (int)(blue / opacity)});
}

void image_shrink(const Image *image, int side, int16_t *pixels) {
    Size size = image->size;
    bool is_photograph =
        min_int(size.width, size.height) > PIXEL_ART_MAX && image->pixels[0].opacity == OPAQUE;
    int whole = (is_photograph ? min_int : max_int)(size.width, size.height);
    Point margin = {(whole - size.width) / 2, (whole - size.height) / 2};
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            Point from = {x * whole / side, y * whole / side};
            Rect area = {from.x - margin.x, from.y - margin.y,
                         max_int(1, (x + 1) * whole / side - from.x),
                         max_int(1, (y + 1) * whole / side - from.y)};
            *pixels++ = (int16_t)mean_colour(image, area);
        }
    }
}
