#include "wend/engine/levels.h"

#include <stdio.h>
#include <string.h>

#include "wend/base/reader.h"

const char *level_value(const Levels *levels, int level, int option) {
    int place = level >= 1 && level <= levels->count ? levels->values[level - 1][option] : 0;
    return place > 0 ? &levels->texts[place - 1] : NULL;
}

bool levels_vary(const Levels *levels, int option) {
    bool varies = false;
    for (int level = 1; level <= levels->count; level++) {
        varies |= level_value(levels, level, option) != NULL;
    }
    return varies;
}

bool level_set(Levels *levels, const OptionTable *table, int level, int option, Span value,
               Error *error) {
    const Option *about = &table->options[option];
    OptionValue parsed;
    if (about->whole_game || !about->is_rule) {
        return FAIL(error, "%s is the same on every level", about->name);
    }
    if (!option_parse(about, value, &parsed, error)) {
        return false;
    }
    if (about->series.word != NULL && strcmp(parsed.text, about->series.word) == 0) {
        return FAIL(error, "one level's %s cannot be '%s'", about->name, parsed.text);
    }
    size_t place = 0;
    while (place < levels->texts_length && strcmp(&levels->texts[place], parsed.text) != 0) {
        place += strlen(&levels->texts[place]) + 1;
    }
    levels->written += strlen(about->name) + strlen(parsed.text) + strlen(": \n");
    if (levels->written > LEVELS_WRITTEN_MAX ||
        !span_copy(span_of(parsed.text), &levels->texts[place], LEVEL_TEXTS_SIZE - place)) {
        return FAIL(error, "the levels' options are too long for a record");
    }
    if (place == levels->texts_length) {
        levels->texts_length += strlen(parsed.text) + 1;
    }
    levels->values[level - 1][option] = (uint16_t)(place + 1);
    levels->count = max_int(levels->count, level);
    return true;
}

Options level_options(const Options *options, const Levels *levels, int level) {
    Options in_force = *options;
    for (int i = 0; i < options->table->count; i++) {
        const char *value = level_value(levels, level, i);
        if (value != NULL) {
            options_assign(&in_force, i, value, options->values[i].origin);
        }
    }
    return in_force;
}

bool levels_is_heading(Span line) {
    return line.length > 0 && line.start[0] == '[';
}

static bool read_heading(Levels *levels, Span line, Error *error) {
    Span rest = span_skip(line, 1);
    Span inside = span_cut(&rest, ']');
    int level = 0;
    if (levels->count == LEVELS_MAX) {
        return FAIL(error, "more than %d levels", LEVELS_MAX);
    }
    levels->count++;
    return (span_is(span_word(&inside), "level") && rest.length == 0 &&
            span_int(inside, levels->count, levels->count, &level)) ||
           FAIL(error, "expected '[level %d]'", levels->count);
}

bool levels_read_line(Levels *levels, const OptionTable *table, Span line, Error *error) {
    if (levels_is_heading(line)) {
        return read_heading(levels, line, error);
    }
    Span name;
    Span value;
    if (!split_field(line, &name, &value)) {
        return FAIL(error, "expected 'name: value'");
    }
    int option = options_find(table, name);
    return option >= 0 ? level_set(levels, table, levels->count, option, value, error)
                       : FAIL(error, "unknown option '%.*s'", SPAN_BRIEF(name));
}

static bool has_values(const Levels *levels, int level) {
    static const uint16_t none[OPTIONS_MAX];
    return memcmp(levels->values[level - 1], none, sizeof none) != 0;
}

void levels_write(const Levels *levels, const OptionTable *table, Buffer *out) {
    int last = levels->count;
    while (last > 0 && !has_values(levels, last)) {
        last--;
    }
    for (int level = 1; level <= last; level++) {
        buffer_printf(out, "[level %d]\n", level);
        for (int i = 0; i < table->count; i++) {
            const char *value = level_value(levels, level, i);
            if (value != NULL) {
                buffer_printf(out, "%s: %s\n", table->options[i].name, value);
            }
        }
    }
}

void levels_drop(Levels *levels, int option) {
    for (int i = 0; i < levels->count; i++) {
        levels->values[i][option] = 0;
    }
}

int levels_played(const Options *options) {
    for (int i = 0; i < options->table->count; i++) {
        if (options->table->options[i].counts_levels) {
            return options->values[i].number;
        }
    }
    return 1;
}

bool levels_fit(Levels *levels, const Options *options, Error *error) {
    int listed = levels->count;
    int played = levels_played(options);
    for (int level = listed + 1; listed > 0 && level <= played; level++) {
        for (int i = 0; i < options->table->count; i++) {
            const char *value = level_value(levels, level - listed, i);
            if (value != NULL &&
                !level_set(levels, options->table, level, i, span_of(value), error)) {
                return false;
            }
        }
    }
    levels->count = min_int(levels->count, played);
    return true;
}

bool levels_skip(Levels *levels, Options *options, int skipped, Error *error) {
    int all = max_int(levels->count, levels_played(options));
    if (skipped >= all) {
        return FAIL(error, "there is no level %d; the last is %d", skipped + 1, all);
    }
    int played = min_int(levels_played(options), all - skipped);
    size_t row = sizeof levels->values[0];
    levels->count = clamp_int(levels->count - skipped, 0, played);
    memmove(levels->values, levels->values[skipped], (size_t)levels->count * row);
    memset(levels->values + levels->count, 0, (size_t)(LEVELS_MAX - levels->count) * row);
    for (int i = 0; i < options->table->count; i++) {
        if (options->table->options[i].counts_levels) {
            char count[16];
            snprintf(count, sizeof count, "%d", played);
            options_assign(options, i, count, options->values[i].origin);
        }
    }
    return true;
}

bool levels_spread(Levels *levels, Options *options, int option, bool is_list, Error *error) {
    const Option *about = &options->table->options[option];
    OptionValue *value = &options->values[option];
    bool is_series = about->series.word != NULL && strcmp(value->text, about->series.word) == 0;
    if (!is_series && !is_list) {
        return true;
    }
    Span all = span_of(is_series ? about->series.values : value->text);
    Span rest = all;
    for (int level = 1; level <= levels_played(options); level++) {
        rest = rest.length > 0 ? rest : all;
        if (!level_set(levels, options->table, level, option, span_trim(span_cut(&rest, ',')),
                       error)) {
            return false;
        }
    }
    options_assign(options, option, about->initial, value->origin);
    return true;
}
