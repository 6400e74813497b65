#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "wend/draw/image.h"

static void fuzz(Store *store, Span text, Error *error) {
    enum { SIDE = 5 };
    (void)store;
    Image image;
    if (image_read(text, &image, error)) {
        int16_t pixels[SIDE * SIDE];
        image_shrink(&image, SIDE, pixels);
        for (int i = 0; i < COUNT_OF(pixels); i++) {
            require(pixels[i] == PIXEL_CLEAR || (pixels[i] >= 16 && pixels[i] <= 255));
        }
        free(image.pixels);
    }
}
