#include "pty/games.h"

#include <glob.h>

const char *const FACES[FACE_COUNT] = {"Qz", "Xj", "Zq"};

enum { FILE_MAX = 1 << 20 };

void write_in_home(const char *home, const char *name, const char *text) {
    Path path = path_join(home, name);
    ck_assert_int_eq(folder_make(path_parent(path.text).text), 0);
    ck_assert_int_eq(file_replace(path.text, span_of(text)), 0);
}

static Pty *shown(Pty *pty, const char *text) {
    expect_text(pty, text);
    pty_settle(pty);
    return pty;
}

Pty *start_menu(PtyOptions options) {
    return shown(pty_wend(options, "%s", ""), SAYS_MENU);
}

Pty *start_link(PtyOptions options, const char *board, const char *arguments) {
    bool owns_home = options.home == NULL;
    Path home = owns_home ? home_make() : path_of(options.home);
    options.home = home.text;
    write_in_home(home.text, "board", board);
    write_in_home(home.text, "tiles", "Qz\nXj\nZq\n");
    Pty *pty = pty_wend(options, "link --board %s/board --tiles %s/tiles --record %s/record %s",
                        home.text, home.text, home.text, arguments);
    pty->owns_home = owns_home;
    return shown(pty, FACES[0]);
}

Pty *start_snake(PtyOptions options, const char *arguments) {
    Path home = home_make();
    options.home = home.text;
    Pty *pty = pty_wend(options, "snake --seed 1 --record %s/record %s", home.text, arguments);
    pty->owns_home = true;
    return shown(pty, SAYS_SCORE);
}

Pty *start_resume(const Pty *earlier) {
    Label tiles = label("WEND_LINK_TILES=%s/tiles", earlier->home.text);
    return pty_wend((PtyOptions){.home = earlier->home.text, .env = STRINGS(tiles.text)}, "resume");
}

static void leave(Pty *pty) {
    pty_send(pty, CTRL_C);
    expect_exit(pty, 0);
    expect_that(pty, pty_is_restored(pty));
}

void end_game(Pty *pty) {
    leave(pty);
    pty_close(pty);
}

void end_game_with_moves(Pty *pty, const char *moves) {
    leave(pty);
    Buffer record = {0};
    Buffer made = {0};
    file_read_start(path_join(pty->home.text, "record").text, FILE_MAX, &record);
    assert_contains(buffer_text(&record), "\n---\n");
    for (Span log = span_of(strstr(buffer_text(&record), "\n---\n")); log.length > 0;) {
        Span line = span_cut(&log, '\n');
        int time = 0;
        bool is_move = span_int(span_word(&line), 0, INT32_MAX, &time);
        Span move = span_word(&line);
        if (is_move &&
            span_find(move, STRINGS("field", "board", "deal", "start", "dash", "mark")) < 0) {
            buffer_printf(&made, "%s%.*s", made.length > 0 ? " " : "", SPAN_BRIEF(move));
        }
    }
    ck_assert_str_eq(buffer_text(&made), moves);
    buffer_free(&made);
    buffer_free(&record);
    pty_close(pty);
}

int count_of(const char *text, const char *part) {
    int count = 0;
    for (text = strstr(text, part); text != NULL; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

int tiles_shown(Pty *pty) {
    const char *text = emulator_text(&pty->screen);
    int count = 0;
    for (int i = 0; i < FACE_COUNT; i++) {
        count += count_of(text, FACES[i]);
    }
    return count;
}

static bool has_tiles(Pty *pty, const void *count) {
    return tiles_shown(pty) == *(const int *)count;
}

void expect_tiles(Pty *pty, int count) {
    ck_assert_msg(pty_wait_until(pty, has_tiles, &count), "not %d tiles:\n%.3500s", count,
                  emulator_text(&pty->screen));
    pty_settle(pty);
}

static bool looks_like(Pty *pty, const void *digest) {
    return emulator_digest(&pty->screen) == *(const uint64_t *)digest;
}

static bool looks_unlike(Pty *pty, const void *digest) {
    return !looks_like(pty, digest);
}

void expect_screen(Pty *pty, uint64_t digest) {
    expect_that(pty, pty_wait_until(pty, looks_like, &digest));
}

void expect_change(Pty *pty, uint64_t digest) {
    expect_that(pty, pty_wait_until(pty, looks_unlike, &digest));
}

static bool has_saved(Pty *pty, const void *text) {
    glob_t saves = {0};
    Buffer all = {0};
    glob(path_join(pty->home.text, ".local/state/wend/saves/*.wend").text, 0, NULL, &saves);
    for (size_t i = 0; i < saves.gl_pathc; i++) {
        file_read_start(saves.gl_pathv[i], FILE_MAX, &all);
    }
    bool found = strstr(buffer_text(&all), text) != NULL;
    buffer_free(&all);
    globfree(&saves);
    return found;
}

void expect_saved(Pty *pty, const char *text) {
    expect_that(pty, pty_wait_until(pty, has_saved, text));
}
