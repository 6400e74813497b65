#include "wend/engine/options.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

const char *const *option_words(const Option *option) {
    static const char *const flag_words[] = {N_("off"), N_("on"), NULL};
    return option->type == OPTION_FLAG ? flag_words : option->words;
}

static int find_word(const Option *option, Span text) {
    static const char *const flag_synonyms[] = {"no", "yes", "false", "true", "0", "1", NULL};
    int synonym = option->type == OPTION_FLAG ? span_find(text, flag_synonyms) : -1;
    return synonym >= 0 ? synonym % 2 : span_find(text, option_words(option));
}

static Span spell_out_preset(const Option *option, Span text) {
    for (const Preset *each = option->presets; each != NULL && each->value != NULL; each++) {
        if (each->name != NULL && span_is(text, each->name)) {
            return span_of(each->value);
        }
    }
    return text;
}

static bool parse_size(const Option *option, Span text, Size *size) {
    Span width = {text.start, 0};
    while (width.length < text.length && isdigit((unsigned char)width.start[width.length])) {
        width.length++;
    }
    Span rest = span_trim(span_skip(text, width.length));
    Span times = {rest.start, letter_length(rest)};
    return span_find(times, WORDS("x", "*", u8"\u00d7")) >= 0 &&
           span_int(width, option->smallest.width, option->largest.width, &size->width) &&
           span_int(span_trim(span_skip(rest, times.length)), option->smallest.height,
                    option->largest.height, &size->height);
}

/* A name goes into records and settings as one line, so it may hold no control code. */
static bool is_one_line(Span text) {
    for (size_t i = 0; i < text.length; i++) {
        if ((unsigned char)text.start[i] < ' ') {
            return false;
        }
    }
    return text.length > 0;
}

static bool takes_text(const Option *option) {
    return option->type == OPTION_ASSET || option->type == OPTION_TEXT;
}

static bool refuse(const Option *option, Span text, Error *error) {
    Buffer allowed = {0};
    if (option->type == OPTION_NUMBER) {
        buffer_printf(&allowed, error_phrase(error, "%d to %d"), option->low, option->high);
    } else if (option->type == OPTION_SIZE) {
        buffer_printf(&allowed, error_phrase(error, "%dx%d to %dx%d"), option->smallest.width,
                      option->smallest.height, option->largest.width, option->largest.height);
    } else if (takes_text(option)) {
        buffer_printf(&allowed, error_phrase(error, "one line of under %d bytes"), OPTION_TEXT_MAX);
    }
    for (const char *const *word = option_words(option); word != NULL && *word != NULL; word++) {
        buffer_printf(&allowed, "%s%s", allowed.length > 0 ? ", " : "", *word);
    }
    for (const Preset *each = option->presets; each != NULL && each->value != NULL; each++) {
        if (each->name != NULL) {
            buffer_printf(&allowed, ", %s", each->name);
        }
    }
    error_set(error, "%s cannot be '%.*s'; it takes %s", option->name, SPAN_BRIEF(text),
              buffer_text(&allowed));
    buffer_free(&allowed);
    return false;
}

bool option_parse(const Option *option, Span text, OptionValue *value, Error *error) {
    text = spell_out_preset(option, text);
    *value = (OptionValue){.word = find_word(option, text)};
    if (value->word != NO_WORD) {
        snprintf(value->text, sizeof value->text, "%s", option_words(option)[value->word]);
    } else if (option->type == OPTION_NUMBER &&
               span_int(text, option->low, option->high, &value->number)) {
        snprintf(value->text, sizeof value->text, "%d", value->number);
    } else if (option->type == OPTION_SIZE && parse_size(option, span_trim(text), &value->size)) {
        snprintf(value->text, sizeof value->text, "%dx%d", value->size.width, value->size.height);
    } else if (!takes_text(option) || !is_one_line(text) ||
               !span_copy(text, value->text, sizeof value->text)) {
        return refuse(option, text, error);
    } else if (option->check != NULL) {
        return option->check(text, error);
    }
    return true;
}

bool option_applies(const Options *options, int index) {
    const Option *option = &options->table->options[index];
    return option->applies == NULL || option->applies(options);
}

void options_reset(Options *options, int index) {
    options->values[index].origin = FROM_DEFAULT;
    options_assign(options, index, options->table->options[index].initial, FROM_DEFAULT);
}

void options_init(Options *options, const OptionTable *table) {
    options->table = table;
    for (int i = 0; i < table->count; i++) {
        options_reset(options, i);
    }
}

int options_find(const OptionTable *table, Span name) {
    for (int i = 0; i < table->count; i++) {
        if (span_is(name, table->options[i].name)) {
            return i;
        }
    }
    return -1;
}

bool options_set(Options *options, int index, Span value, Origin origin, Error *error) {
    OptionValue parsed;
    if (!option_parse(&options->table->options[index], value, &parsed, error)) {
        return false;
    }
    if (origin >= options->values[index].origin) {
        parsed.origin = origin;
        options->values[index] = parsed;
    }
    return true;
}

void options_assign(Options *options, int index, const char *value, Origin origin) {
    Error error = {0};
    bool good = options_set(options, index, span_of(value), origin, &error);
    assert(good);
    (void)good;
}

bool options_set_named(Options *options, Span name, Span value, Origin origin, Error *error) {
    int index = options_find(options->table, name);
    if (index < 0) {
        return FAIL(error, "unknown option '%.*s'", SPAN_BRIEF(name));
    }
    return options_set(options, index, value, origin, error);
}

bool options_rules_from(const Options *options, Origin origin) {
    for (int i = OPTION_MODE + 1; i < options->table->count; i++) {
        if (options->table->options[i].is_rule && options->values[i].origin == origin) {
            return true;
        }
    }
    return false;
}

int options_find_shape(const Options *options) {
    for (int i = 0; i < options->table->count; i++) {
        if (options->table->options[i].is_shape && options->values[i].word == NO_WORD) {
            return i;
        }
    }
    return -1;
}

bool options_check_size(const Options *options, int size_index, int shape_index, Size shape,
                        Error *error) {
    const OptionValue *size = &options->values[size_index];
    const OptionValue *name = &options->values[shape_index];
    bool was_asked =
        size->origin > FROM_SETTINGS && size->origin >= name->origin && size->word == NO_WORD;
    if (was_asked && (size->size.width != shape.width || size->size.height != shape.height)) {
        return FAIL(error, "the %s is %dx%d, so the size cannot be %s",
                    options->table->options[shape_index].name, shape.width, shape.height,
                    size->text);
    }
    return true;
}
