#include "wend/engine/mode.h"

#include <stdio.h>
#include <string.h>

#include "wend/base/reader.h"

/* Resets an option that the mode names, if it came from a weaker place than the mode did. Returns
 * whether the mode's value is the one that counts. */
static bool yield_to_mode(Options *options, int index) {
    Origin origin = options->values[index].origin;
    if (origin > FROM_MODE && origin < options->values[OPTION_MODE].origin) {
        options_reset(options, index);
    }
    return options->values[index].origin <= FROM_MODE;
}

static bool apply_line(Options *options, Levels *levels, MapLevel *described, Span line,
                       Error *error) {
    Span name;
    Span value;
    bool is_field = split_field(line, &name, &value);
    if (is_field && levels->count > 0 && map_level_has_field(name)) {
        return map_level_read_field(&described[levels->count - 1], name, value, error);
    }
    if (is_field && span_is(name, "about")) {
        return true;
    }
    if (levels->count > 0 || levels_is_heading(line)) {
        return levels_read_line(levels, options->table, line, error);
    }
    if (!is_field) {
        return FAIL(error, "expected 'name: value'");
    }
    int index = options_find(options->table, name);
    if (index >= 0) {
        yield_to_mode(options, index);
    }
    return options_set_named(options, name, value, FROM_MODE, error);
}

/* A standing choice of shape must not swallow the size or the mode of this one game. */
static void drop_outranked_shapes(Options *options) {
    const OptionTable *table = options->table;
    Origin strongest = options->values[OPTION_MODE].origin;
    for (int i = 0; i < table->count; i++) {
        if (table->options[i].type == OPTION_SIZE && options->values[i].origin > strongest) {
            strongest = options->values[i].origin;
        }
    }
    for (int i = 0; i < table->count; i++) {
        if (table->options[i].is_shape && options->values[i].origin < strongest) {
            options_reset(options, i);
        }
    }
}

/* The levels of a mode rank as its other options do, and are all played unless it says not. If it
 * does, the rest stay listed, for the games that start later. */
static bool settle_levels(Options *options, Levels *levels, Error *error) {
    bool keeps_rest = false;
    for (int i = 0; i < options->table->count && levels->count > 0; i++) {
        if (options->table->options[i].counts_levels && yield_to_mode(options, i) &&
            options->values[i].origin == FROM_DEFAULT) {
            char count[16];
            snprintf(count, sizeof count, "%d", levels->count);
            if (!options_set(options, i, span_of(count), FROM_MODE, error)) {
                return false;
            }
        }
        keeps_rest |=
            options->table->options[i].counts_levels && options->values[i].origin == FROM_MODE;
        if (levels_vary(levels, i) && !yield_to_mode(options, i)) {
            levels_drop(levels, i);
        }
    }
    return (keeps_rest && levels_played(options) < levels->count) ||
           levels_fit(levels, options, error);
}

/* A name with a comma is a list, one for each level, unless it is the name of a file. */
static bool lists_assets(const Options *options, int index, Library *library) {
    const Option *option = &options->table->options[index];
    const char *text = options->values[index].text;
    Asset asset;
    Error not_a_file = {0};
    return option->type == OPTION_ASSET && option->is_rule && !option->whole_game &&
           strchr(text, ',') != NULL &&
           !library->load(library, option->kind, text, &asset, &not_a_file);
}

static bool read_mode(Options *options, Levels *levels, MapLevel described[LEVELS_MAX],
                      Library *library, Error *error) {
    drop_outranked_shapes(options);
    *levels = (Levels){0};
    Asset mode;
    Reader reader;
    if (!library->load(library, options->table->options[OPTION_MODE].kind,
                       options->values[OPTION_MODE].text, &mode, error) ||
        !reader_open(&reader, mode.source, mode.text, error)) {
        return false;
    }
    for (Span line; reader_next_entry(&reader, &line);) {
        if (!apply_line(options, levels, described, line, error)) {
            error_locate(error, reader.source, reader.line);
            return false;
        }
    }
    if (!settle_levels(options, levels, error)) {
        error_locate(error, reader.source, 0);
        return false;
    }
    for (int i = 0; i < options->table->count; i++) {
        if (!levels_spread(levels, options, i, lists_assets(options, i, library), error)) {
            return false;
        }
    }
    return true;
}

bool mode_apply(Options *options, Levels *levels, Library *library, Error *error) {
    MapLevel unused[LEVELS_MAX];
    return read_mode(options, levels, unused, library, error);
}

void mode_read_map(const Options *options, Library *library, LevelMap *map) {
    Error unused = {0};
    *map = (LevelMap){0};
    options_init(&map->options, options->table);
    map->options.values[OPTION_MODE] = options->values[OPTION_MODE];
    if (read_mode(&map->options, &map->rules, map->levels, library, &unused) &&
        map->rules.count > 1) {
        map->count = map->rules.count;
    }
}

static bool names_asset(const Option *option, const char *value) {
    return option->type == OPTION_ASSET && value != NULL &&
           span_find(span_of(value), option->words) < 0;
}

/* A fault in a later level's file is reported now, and not when the player has earned it. */
static bool resolve_level(Setup *setup, int level, Library *library, Error *error) {
    const OptionTable *table = setup->options.table;
    bool has_asset = false;
    for (int i = 0; i < table->count; i++) {
        const char *name = level_value(&setup->levels, level, i);
        Asset asset;
        if (names_asset(&table->options[i], name)) {
            has_asset = true;
            if (!library->load(library, table->options[i].kind, name, &asset, error) ||
                !level_set(&setup->levels, table, level, i, span_of(asset.name), error)) {
                return false;
            }
        }
    }
    Buffer opening = {0};
    bool opens = level == 1 || !has_asset ||
                 setup_write_opening(setup, setup->skipped + level, library, &opening, error);
    buffer_free(&opening);
    return opens;
}

bool setup_resolve(Setup *setup, Library *library, Error *error) {
    const Game *game = setup->game;
    Options *options = &setup->options;
    if ((game->complete_options != NULL && !game->complete_options(options, library, error)) ||
        !mode_apply(options, &setup->levels, library, error) ||
        !levels_skip(&setup->levels, options, setup->skipped, error)) {
        return false;
    }
    for (int i = 0; i < options->table->count; i++) {
        const Option *option = &options->table->options[i];
        OptionValue *value = &options->values[i];
        Asset asset;
        if (names_asset(option, value->text) &&
            (!library->load(library, option->kind, value->text, &asset, error) ||
             !options_set(options, i, span_of(asset.name), value->origin, error))) {
            return false;
        }
    }
    for (int level = 1; level <= setup->levels.count; level++) {
        if (!resolve_level(setup, level, library, error)) {
            return false;
        }
    }
    return true;
}
