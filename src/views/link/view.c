#include "views/link/view.h"

#include <string.h>

#include "views/link/intro.h"
#include "wend/link/notation.h"
#include "wend/link/opening.h"

enum { SLIDE_FRAME = 30, LAST_SECONDS = 10 };

static bool load_tiles(const App *app, const char *name, TileSet *tiles, Error *error) {
    Asset file;
    tileset_free(tiles);
    return catalogue_load(&app->store->catalogue, "tiles", name, &file, error) &&
           tileset_read(tiles, &file, error);
}

/* Wend's own sets are known to be sound, which spares reading one twice. */
bool link_prepare(App *app, Options *options, Error *error) {
    for (const BuiltIn *each = BUILT_INS; each->name != NULL; each++) {
        if (strcmp(each->kind, "tiles") == 0 &&
            strcmp(each->name, options->values[LINK_TILES].text) == 0) {
            return true;
        }
    }
    TileSet tiles = {0};
    bool good = load_tiles(app, options->values[LINK_TILES].text, &tiles, error);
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

static void choose_faces(Stage *stage) {
    LinkView *view = stage->state;
    const Setup *setup = match_setup(stage->match);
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

static void start_animation(Stage *stage, const Board *before) {
    const LinkState *state = link_state(stage);
    Animation *animation = &((LinkView *)stage->state)->animation;
    route_find(before, &state->rules, state->pair, &animation->route);
    animation->before = *before;
    animation->pair = state->pair;
    animation->route_until = stage->app->now + stage->looks.values[LINK_TRAIL].number;
    animation->slide_until =
        animation->route_until + (state->rules.shift != SHIFT_NONE ? SLIDE_TIME : 0);
}

static Point first_tile(const Board *board) {
    int index = 0;
    while (index < board_area(board) - 1 && !is_tile(board->cells[index])) {
        index++;
    }
    return board_point(board, index);
}

static void announce(Stage *stage) {
    const LinkState *state = link_state(stage);
    if (state->event == LINK_LINKED) {
        stage_say(stage, ROLE_TEXT,
                  label(_("Linked %s and %s: +%d"), cell_name(state->pair.from).text,
                        cell_name(state->pair.to).text, state->points + state->bonus));
        app_ring(stage->app);
    } else if (state->event == LINK_SHUFFLED) {
        stage_say(stage, ROLE_TEXT,
                  state->points < 0 ? label(_("Shuffled: %d"), state->points)
                                    : label("%s", _("Shuffled")));
    } else if (state->began_at == NEVER) {
        stage_say(stage, ROLE_TEXT, label("%s", _("The clock starts with your first pick")));
    } else {
        stage_say(stage, ROLE_TEXT, label("%s", _("Pick two twins that a route can join")));
    }
}

bool link_follow(Stage *stage, const LinkState *state, const LinkState *before) {
    LinkView *view = stage->state;
    if (before != NULL && before->changes == state->changes) {
        return false;
    }
    view->link = state;
    view->board = &state->board;
    view->has_pick = view->has_hint = false;
    if (before != NULL && state->event == LINK_LINKED) {
        start_animation(stage, &before->board);
    } else if (before == NULL || !before->dead_end) {
        link_settle(view); /* the link that led to a dead end is left to be seen */
    }
    if (view->level != state->level) {
        view->level = state->level;
        view->cursor = first_tile(&state->board);
        choose_faces(stage);
    }
    return true;
}

static void changed(Stage *stage, const Change *change) {
    LinkView *view = stage->state;
    const LinkState *state = match_state(stage->match);
    const LinkState *before = change->kind == CHANGE_MOVE ? change->before : NULL;
    Label message = stage->message;
    if (change->kind == CHANGE_TICK || !link_follow(stage, state, before)) {
        return;
    }
    view->offers_rewind = false;
    if (strcmp(message.text, stage->message.text) == 0) { /* a word on the tile set comes first */
        announce(stage);
    }
    if (before != NULL && state->event == LINK_LINKED) {
        board_take(&view->guide, state->pair, state->rules.shift);
    } else {
        view->guide = state->board;
    }
    if (before != NULL && before->dead_end && link_is_timed(state)) {
        stage_say(stage, ROLE_WARNING,
                  label("%s", _("No moves were left, so the tiles were shuffled")));
    } else if (before != NULL && state->event != LINK_LINKED) {
        link_settle(view);
    }
    if (state->dead_end && stage->use != STAGE_WATCHED && !link_is_timed(state)) {
        stage_say(stage, ROLE_WARNING,
                  label(_("No moves left: %s shuffles"), app_key(stage->app, ACTION_SHUFFLE).text));
    }
}

void link_close(Stage *stage) {
    tileset_free(&((LinkView *)stage->state)->tiles);
}

Size link_size_needed(const Stage *stage) {
    Size room = geometry_room_needed(link_state(stage)->board.size);
    return (Size){room.width, ROWS_ABOVE + room.height + ROWS_BELOW};
}

/* Returns when the clock will next show another second. */
static Millis follow_clock(Stage *stage) {
    LinkView *view = stage->state;
    const LinkState *state = link_state(stage);
    Millis clock = match_clock(stage->match);
    if (!link_is_timed(state)) {
        return pacer_when(stage->pacer, 1000 - clock % 1000);
    }
    Millis left = link_time_left(state, clock);
    Millis second = (left + 999) / 1000;
    if (second <= LAST_SECONDS && second != view->last_second_rung) {
        view->last_second_rung = second;
        app_ring(stage->app);
    }
    return pacer_when(stage->pacer, left - (second - 1) * 1000);
}

Millis link_next_frame(Stage *stage) {
    LinkView *view = stage->state;
    Millis now = stage->app->now;
    if (view->is_for_plain_lines != stage->app->ascii) {
        choose_faces(stage); /* the terminal has only now told how wide it draws symbols */
    }
    bool runs = stage->pacer != NULL && match_status(stage->match)->clock_runs;
    Millis next = runs ? follow_clock(stage) : NEVER;
    if (now < view->animation.route_until) {
        return earliest(next, view->animation.route_until);
    }
    return now < view->animation.slide_until ? earliest(next, now + SLIDE_FRAME) : next;
}

static Millis update(Stage *stage) {
    const LinkView *view = stage->state;
    if (view->rewinding && stage->use == STAGE_STEERED) {
        link_rewind_step(stage);
        return stage->app->now + SLIDE_FRAME;
    }
    return link_next_frame(stage);
}

static KeyHint counted_hint(const App *app, Action action, const char *meaning, int left) {
    return hint_for(app, action, left == UNCOUNTED ? meaning : label("%s %d", meaning, left).text);
}

int link_steering_keys(const Stage *stage, KeyHint *hints) {
    const App *app = stage->app;
    const LinkView *view = stage->state;
    int count = 0;
    hints[count++] =
        view->has_pick ? hint_for(app, ACTION_CANCEL, _("drop")) : hint_literal("3c", _("jump"));
    hints[count++] = hint_for(app, ACTION_CHOOSE, _("pick"));
    hints[count++] = hint_for(app, ACTION_NEXT, _("twins"));
    return count;
}

static int keys(const Stage *stage, KeyHint hints[VIEW_KEYS_MAX]) {
    const App *app = stage->app;
    const LinkView *view = stage->state;
    const LinkState *state = link_state(stage);
    int count = link_steering_keys(stage, hints);
    hints[count++] = view->offers_rewind ? hint_for(app, ACTION_HINT, _("rewind"))
                                         : counted_hint(app, ACTION_HINT, _("hint"), state->hints);
    hints[count++] = counted_hint(app, ACTION_SHUFFLE, _("shuffle"), state->shuffles);
    if (!link_is_timed(state)) {
        hints[count++] = hint_for(app, ACTION_UNDO, _("undo"));
    }
    return count;
}

static const char *const RULES[] = {
    N_("Clear the board by picking twins that a route can join. A route runs through empty cells "
       "and round the edge, and in most modes it may turn only twice."),
    N_("Move and pick, click, or just type a cell's name, such as 3c. Links within four seconds "
       "of each other build a combo."),
    NULL,
};

const View LINK_VIEW = {
    .size = sizeof(LinkView),
    .rules = RULES,
    .actions =
        {
            {ACTION_CHOOSE, N_("pick a tile")},
            {ACTION_CANCEL, N_("drop the pick")},
            {ACTION_NEXT, N_("visit its twins")},
            {ACTION_HINT, N_("show a safe move")},
            {ACTION_SHUFFLE, N_("shuffle")},
            {ACTION_UNDO, N_("undo")},
            {ACTION_REDO, N_("redo")},
        },
    .intro = &LINK_INTRO,
    .prepare = link_prepare,
    .changed = changed,
    .close = link_close,
    .size_needed = link_size_needed,
    .input = link_input,
    .update = update,
    .draw = link_draw,
    .keys = keys,
};
