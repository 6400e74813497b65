/* Which tile set a board is shown in. */
#include <string.h>

#include "views/link/view.h"
#include "wend/link/opening.h"

static bool load_tiles(const App *app, const char *name, TileSet *tiles, Error *error) {
    Asset file;
    tileset_free(tiles);
    return catalogue_load(&app->store->catalogue, "tiles", name, &file, error) &&
           tileset_read(tiles, &file, error);
}

/* Wend's own sets are known to be sound, which spares reading one twice. */
bool link_prepare(App *app, Options *options, Error *error) {
    TileSet tiles = {0};
    const char *name = options->values[LINK_TILES].text;
    bool good = built_in_find("tiles", name) != NULL || load_tiles(app, name, &tiles, error);
    tileset_free(&tiles);
    return good;
}

/* Where lines are plain only because symbols would come out too wide, Chinese and emoji are safe.
 */
static bool can_show(const App *app, const TileSet *tiles) {
    bool is_safe = !app->ascii_text;
    for (int i = 0; is_safe && app->ascii && i < tiles->count; i++) {
        Span glyphs = span_of(tiles->faces[i].glyphs);
        is_safe = text_is_ascii(glyphs) || wcwidth(text_next(&glyphs)) == 2;
    }
    return is_safe || tiles->ascii;
}

/* A board file's words are a list of names, and so a tile set. Numbers are only placeholders. */
static bool take_faces_from_board(Stage *stage) {
    LinkView *view = stage->state;
    const Options *options = &stage->looks;
    Buffer words = {0};
    Error unused = {0};
    tileset_free(&view->tiles);
    bool taken = span_is(span_of(options->values[LINK_TILES].text),
                         LINK_OPTIONS.options[LINK_TILES].initial) &&
                 link_face_words(options, &stage->app->store->catalogue.library, &words, &unused) &&
                 strspn(buffer_text(&words), "0123456789\n") < words.length &&
                 tileset_read(&view->tiles, &(Asset){"", "", buffer_span(&words)}, &unused);
    buffer_free(&words);
    return taken && view->tiles.count == link_state(stage)->faces &&
           can_show(stage->app, &view->tiles);
}

void link_choose_faces(Stage *stage) {
    LinkView *view = stage->state;
    const Setup *setup = match_setup(stage->match);
    view->drawn.is_current = false;
    view->is_for_plain_lines = stage->app->ascii;
    if (take_faces_from_board(stage)) {
        return;
    }
    Error error = store_error(stage->app->store);
    bool loaded =
        load_tiles(stage->app, stage->looks.values[LINK_TILES].text, &view->tiles, &error);
    if (!loaded) {
        store_notice(stage->app->store, &error); /* a saved game may outlive its tile set */
    }
    if (!loaded || !can_show(stage->app, &view->tiles)) {
        load_tiles(stage->app, "letters", &view->tiles, &error);
    }
    const LinkState *state = link_state(stage);
    if (view->tiles.count < state->faces && !view->tiles.has_pictures &&
        view->tiles.faces[0].name[0] != '\0') {
        stage_say(
            stage, ROLE_TEXT,
            label(_("This set has %d tiles, so letters make up the rest"), view->tiles.count));
    }
    tileset_deal(&view->tiles, state->faces, setup->seed + (uint64_t)state->level);
}
