#include "fuzz/fuzz.h"
#include "wend/views/link/tileset.h"

static void fuzz(Store *store, Span text, Error *error) {
    (void)store;
    Asset file = {"f", "f", text};
    TileSet set;
    if (tileset_read(&set, &file, error)) {
        tileset_deal(&set, 40, text.length);
        for (int i = 0; i < set.count; i++) {
            require(text_width(set.faces[i].glyphs) == 2 &&
                    text_is_printable(span_of(set.faces[i].name)));
            Sprite picture =
                face_picture(&set, &set.faces[i], (Size){PICTURE_SIDE_MAX, PICTURE_SIDE_MAX});
            for (int j = 0; j < picture.size.width * picture.size.height; j++) {
                require(picture.pixels[j] == PIXEL_CLEAR ||
                        (picture.pixels[j] >= 0 && picture.pixels[j] <= 255));
            }
        }
    }
    tileset_free(&set);
}
