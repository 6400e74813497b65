#include "fuzz/fuzz.h"
#include "wend/screens/screens.h"

/* Whatever the rules accept must also be safe to show, and must load again once written. */
static void show_and_reload(Store *store, const Match *match, Error *error) {
    static Preferences preferences;
    static Canvas canvas;
    preferences_init(&preferences);
    App app = {.store = store,
               .preferences = &preferences,
               .size = {120, 40},
               .colours = 256,
               .unicode = true};
    app_apply_look(&app);
    replay_open_match(&app, match);
    app_key_pressed(&app, KEYCODE_END);
    app_draw(&app, &canvas);
    app_quit(&app);

    Buffer text = {0};
    Record record;
    Match again;
    record_write(match, "", &text);
    require(record_open(GAMES, "f", buffer_span(&text), &record, error) == RECORD_GOOD &&
            record_load(&record, &again, error));
    match_free(&again);
    buffer_free(&text);
}

static void fuzz(Store *store, Span text, Error *error) {
    enum { TICKS_WORTH_FUZZING = 20000 };
    Record record;
    Playback playback;
    if (record_open(GAMES, "f", text, &record, error) != RECORD_GOOD) {
        return;
    }
    /* The header's claims are left unchecked, or hardly any mutation would get this far. */
    bool good = playback_start(&playback, &record, error);
    while (good && playback_next_event(&playback) != NEVER &&
           playback.events < TICKS_WORTH_FUZZING) {
        good = playback_step(&playback, error);
    }
    if (playback.match.status.level > 0) {
        show_and_reload(store, &playback.match, error);
    }
    match_free(&playback.match);
}
