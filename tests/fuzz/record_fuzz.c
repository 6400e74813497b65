#include "fuzz/fuzz.h"
#include "wend/engine/move_line.h"
#include "wend/engine/retrace.h"
#include "wend/screens/screens.h"

/* Whatever the rules accept must also be safe to show, and must load again once written. */
static void show_and_reload(Store *store, const Match *match, Error *error) {
    static Preferences preferences;
    static Canvas canvas;
    preferences_init(&preferences, &GAMES);
    App app = {.store = store,
               .preferences = &preferences,
               .size = {120, 40},
               .colours = 256,
               .unicode = true};
    app_apply_look(&app);
    replay_open(&app, match_copy(match));
    app_key_pressed(&app, KEYCODE_END);
    app_draw(&app, &canvas);
    app_quit(&app);
    require_reload(match, error);
}

/* A long wait costs nothing to write and much to play, and finds nothing new. */
static bool is_brief(Reader moves) {
    enum { WAITS_WORTH_FUZZING = 100000 };
    Millis total = 0;
    for (Span text; reader_next(&moves, &text) && total <= WAITS_WORTH_FUZZING;) {
        MoveLine line;
        total += move_line_parse(text, &line) ? line.wait : 0;
    }
    return total <= WAITS_WORTH_FUZZING;
}

static void fuzz(Store *store, Span text, Error *error) {
    static Record record;
    Result noted;
    record_read_note(text, &noted);
    if (record_open(&GAMES, "f", text, &record, error) != RECORD_GOOD || !is_brief(record.moves)) {
        return;
    }
    /* Read as a log, or hardly any mutation would agree with the header's claims. */
    record.is_sealed = false;
    Match *match = record_load(&record, error);
    if (match != NULL) {
        show_and_reload(store, match, error);
        if (match_status(match)->outcome == LOST) {
            match_free(match_go_back(match, record.setup.game->second_chance));
        }
    }
    match_free(match);
}
