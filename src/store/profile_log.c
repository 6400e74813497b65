#include "store/profile_log.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "wend/base/reader.h"

#define LAST_WORD " end"

enum { END_SIZE = 4096 };

ModeWord mode_word(const char *mode) {
    ModeWord word;
    snprintf(word.text, sizeof word.text, "%s%.60s", strchr(mode, '/') != NULL ? "./" : "",
             path_name(mode));
    for (char *letter = word.text; *letter != '\0'; letter++) {
        *letter = (char)((unsigned char)*letter <= ' ' ? '_' : *letter);
    }
    return word;
}

/* The line end comes first too, in case a full disk tore the last line. */
static void begin_line(Buffer *out, Played played) {
    buffer_printf(out, "\n%s %s ", played.game->name,
                  played.daily[0] != '\0' ? N_("daily") : mode_word(played.mode).text);
}

void write_stars_line(Buffer *out, Played played, int level, int stars) {
    played.daily = "";
    begin_line(out, played);
    buffer_printf(out, "%d %d" LAST_WORD "\n", level, stars);
}

void write_day_line(Buffer *out, Played played) {
    begin_line(out, played);
    buffer_printf(out, "%s" LAST_WORD "\n", played.daily);
}

void write_game_line(Buffer *out, Played played, bool is_won, int score, uint32_t identity) {
    begin_line(out, played);
    buffer_printf(out, "%s %d %" PRIu32 LAST_WORD "\n", is_won ? "won" : "lost", score, identity);
}

Path profile_log_path(const Store *store, ProfileLog log) {
    static const char *const names[LOG_COUNT] = {"stars", "days", "games"};
    return path_join(store->profile.text, names[log]);
}

bool profile_log_has_lately(const Store *store, ProfileLog log, const char *line) {
    Buffer end = {0};
    file_read_end(profile_log_path(store, log).text, END_SIZE, &end);
    bool is_found = strstr(buffer_text(&end), line) != NULL;
    buffer_free(&end);
    return is_found;
}

bool profile_log_add(Store *store, ProfileLog log, Span lines) {
    Path path = profile_log_path(store, log);
    bool is_new = file_modified(path.text) < 0;
    int cause = file_append(path.text, lines);
    cause = cause != 0 ? cause : file_sync(path.text);
    cause = cause != 0 || !is_new ? cause : file_sync(store->profile.text);
    return store_wrote(store, store->profile.text, cause);
}

/* A power cut can leave zeros, which must cost no more than their own line. Frees the text. */
static void read_facts(const Store *store, Buffer *text, FactReader *take, void *context) {
    Reader reader = {.rest = buffer_span(text)};
    for (Span line; reader_next(&reader, &line);) {
        size_t length = line.length - strlen(LAST_WORD);
        if (line.length > strlen(LAST_WORD) &&
            span_equal(span_skip(line, length), span_of(LAST_WORD))) {
            line.length = length;
            int game = registry_find(store->games, span_word(&line));
            Span mode = span_word(&line);
            if (game >= 0) {
                take(context, store->games->entries[game].game, mode, line);
            }
        }
    }
    buffer_free(text);
}

void profile_log_read(const Store *store, ProfileLog log, FactReader *take, void *context) {
    Buffer text = {0};
    file_read_start(profile_log_path(store, log).text, SIZE_MAX, &text);
    read_facts(store, &text, take, context);
}

void profile_log_read_end(const Store *store, ProfileLog log, FactReader *take, void *context) {
    Buffer text = {0};
    file_read_end(profile_log_path(store, log).text, END_SIZE, &text);
    read_facts(store, &text, take, context);
}
