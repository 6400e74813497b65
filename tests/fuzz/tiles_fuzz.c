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
        }
    }
    tileset_free(&set);
}
