#include "wend/engine/mode.h"

#include <string.h>

#include "wend/base/reader.h"

static bool apply_line(Options *options, Span line, Error *error) {
    Span name;
    Span value;
    if (!split_field(line, &name, &value)) {
        return FAIL(error, "expected 'name: value'");
    }
    if (span_is(name, "about")) {
        return true;
    }
    int index = options_find(options->table, name);
    if (index > OPTION_MODE &&
        options->values[index].origin < options->values[OPTION_MODE].origin) {
        options_reset(options, index);
    }
    return options_set_named(options, name, value, FROM_MODE, error);
}

/* A standing choice of layout or maze must not swallow the size or the mode of this one game. */
static void drop_outranked_shapes(Options *options) {
    const OptionValue *size = &options->values[options_find(options->table, span_of("size"))];
    for (int i = 0; i < options->table->count; i++) {
        Origin origin = options->values[i].origin;
        if (options->table->options[i].is_shape &&
            (origin < size->origin || origin < options->values[OPTION_MODE].origin)) {
            options_reset(options, i);
        }
    }
}

bool mode_apply(Options *options, Library *library, Error *error) {
    drop_outranked_shapes(options);
    Asset mode;
    Reader reader;
    if (!library->load(library, options->table->options[OPTION_MODE].kind,
                       options->values[OPTION_MODE].text, &mode, error) ||
        !reader_open(&reader, mode.source, mode.text, error)) {
        return false;
    }
    for (Span line; reader_next_entry(&reader, &line);) {
        if (!apply_line(options, line, error)) {
            error_locate(error, reader.source, reader.line);
            return false;
        }
    }
    return true;
}

bool options_resolve(const Game *game, Options *options, Library *library, Error *error) {
    if ((game->complete_options != NULL && !game->complete_options(options, library, error)) ||
        !mode_apply(options, library, error)) {
        return false;
    }
    for (int i = 0; i < options->table->count; i++) {
        const Option *option = &options->table->options[i];
        OptionValue *value = &options->values[i];
        /* A list of names, one for each level, is left to the game. */
        if (option->type == OPTION_ASSET && value->word == NO_WORD &&
            strchr(value->text, ',') == NULL) {
            Asset asset;
            if (!library->load(library, option->kind, value->text, &asset, error) ||
                !options_set(options, i, span_of(asset.name), value->origin, error)) {
                return false;
            }
        }
    }
    return true;
}
