#include "wend/store/summary.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "wend/engine/mode.h"
#include "wend/store/record_files.h"

/* Only options that were changed count, so adding an option to Wend splits no table. */
uint64_t table_of(const Setup *setup) {
    const OptionTable *table = setup->options.table;
    Buffer key = {0};
    buffer_printf(&key, "%s %s %s %" PRIu64 "\n", setup->game->name,
                  setup->options.values[OPTION_MODE].text, setup->daily, setup->files);
    for (int i = OPTION_MODE + 1; i < table->count; i++) {
        const Option *option = &table->options[i];
        if (option->is_rule && strcmp(setup->options.values[i].text, option->initial) != 0) {
            buffer_printf(&key, "%s: %s\n", option->name, setup->options.values[i].text);
        }
    }
    if (setup->skipped > 0) {
        buffer_printf(&key, "skipped: %d\n", setup->skipped);
    }
    levels_write(&setup->levels, table, &key);
    uint64_t hash = span_hash(buffer_span(&key));
    buffer_free(&key);
    return hash;
}

static const char *value_on_level(const Setup *setup, int level, int option) {
    const char *own = level_value(&setup->levels, level, option);
    return own != NULL ? own : setup->options.values[option].text;
}

/* Lists the rules, the mode aside, in which a game differs from the `usual` one. */
static void write_changes(const Setup *setup, const Setup *usual, Buffer *out) {
    int levels = max_int(1, max_int(setup->levels.count, usual->levels.count));
    levels = min_int(levels, levels_played(&setup->options));
    for (int i = OPTION_MODE + 1; i < setup->options.table->count; i++) {
        const Option *option = &setup->options.table->options[i];
        const char *first = value_on_level(setup, 1, i);
        bool differs = false;
        bool varies = false;
        for (int level = 1; level <= levels; level++) {
            const char *value = value_on_level(setup, level, i);
            differs |= strcmp(value, value_on_level(usual, level, i)) != 0;
            varies |= strcmp(value, first) != 0;
        }
        if (option->is_rule && differs) {
            buffer_printf(out, "%s%s %s", out->length > 0 ? "; " : "", option->name,
                          path_name(first));
            for (int level = 2; level <= levels && varies; level++) {
                buffer_printf(out, ",%s", path_name(value_on_level(setup, level, i)));
            }
        }
    }
}

static void summarise(Store *store, const Record *record, Summary *summary) {
    const Setup *setup = &record->setup;
    *summary = (Summary){.game = setup->game,
                         .table = table_of(setup),
                         .seed = setup->seed,
                         .result = record->result};
    memcpy(summary->daily, setup->daily, sizeof summary->daily);
    memcpy(summary->date, record->date, sizeof summary->date);
    memcpy(summary->player, setup->player, sizeof summary->player);
    snprintf(summary->mode, sizeof summary->mode, "%.60s",
             path_name(setup->options.values[OPTION_MODE].text));

    Setup usual;
    options_init(&usual.options, setup->game->options);
    usual.options.values[OPTION_MODE] = setup->options.values[OPTION_MODE];
    Error unused = {0}; /* without its mode, a game is described against the defaults */
    mode_apply(&usual.options, &usual.levels, &store->catalogue.library, &unused);
    if (setup->skipped > 0 || usual.levels.count > levels_played(&usual.options)) {
        summary->first_level = setup->skipped + 1;
        summary->has_one_level = levels_played(&setup->options) == 1;
    }
    levels_skip(&usual.levels, &usual.options, setup->skipped, &unused);
    Buffer changes = {0};
    write_changes(setup, &usual, &changes);
    snprintf(summary->changes, sizeof summary->changes, "%s", buffer_text(&changes));
    buffer_free(&changes);
}

/* Only a log that is being played, or whose game was killed, has no note and must be replayed. */
static bool find_log_result(Store *store, const char *path, Result *result, Error *error) {
    enum { NOTE_SIZE_MAX = 200 };
    Buffer end = {0};
    bool has_note = file_read_end(path, NOTE_SIZE_MAX, &end) == 0 &&
                    record_read_note(buffer_span(&end), result);
    buffer_free(&end);
    if (has_note) {
        return true;
    }
    RecordFile file = record_file_load_own(store, path, error);
    if (file.match != NULL) {
        *result = match_result(file.match);
    }
    match_free(file.match);
    return file.match != NULL;
}

bool summary_read(Store *store, const char *path, Summary *summary) {
    Buffer header = {0};
    Record record;
    Error error = store_error(store);
    int cause = file_read_start(path, RECORD_HEADER_MAX, &header);
    bool good = false;
    if (cause == 0) {
        RecordHealth health =
            record_open(store->games, path, buffer_span(&header), &record, &error);
        if (health == RECORD_DAMAGED) {
            file_set_aside(path, &error);
        }
        good = health == RECORD_GOOD &&
               (record.is_sealed || find_log_result(store, path, &record.result, &error));
    } else {
        error_set(&error, "%s: %s", path, strerror(cause));
    }
    if (good) {
        summarise(store, &record, summary);
    } else if (cause != ENOENT) { /* another terminal may just have finished that game */
        store_notice(store, &error);
    }
    buffer_free(&header);
    return good;
}
