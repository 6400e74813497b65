#include "screens/option_step.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "wend/base/memory.h"
#include "wend/draw/language.h"

bool option_is_listed(const Option *option) {
    return option->presets != NULL || option->kind != NULL || option->type == OPTION_CHOICE ||
           option->type == OPTION_FLAG;
}

static void insert(ValueList *values, int place, const char *value) {
    values->items =
        reserve(values->items, &values->capacity, (size_t)values->count + 1, sizeof(Label));
    memmove(&values->items[place + 1], &values->items[place],
            (size_t)(values->count++ - place) * sizeof(Label));
    values->items[place] = label("%s", value);
}

static int amount(const Option *option, const char *text) {
    OptionValue value;
    Error unused = {0};
    option_parse(option, span_of(text), &value, &unused);
    return option->type == OPTION_SIZE ? value.size.width * value.size.height : value.number;
}

/* How many presets belong after an amount. They may rise or fall. */
static int presets_after(const Option *option, const char *value) {
    const Preset *presets = option->presets;
    bool rise = amount(option, presets[0].value) < amount(option, presets[1].value);
    int count = 0;
    for (const Preset *preset = presets; preset->value != NULL; preset++) {
        count += (amount(option, preset->value) > amount(option, value)) == rise;
    }
    return count;
}

ValueList option_values(const Catalogue *catalogue, const Option *option, const OptionValue *own) {
    ValueList values = {0};
    for (const char *const *word = option_words(option); word != NULL && *word != NULL; word++) {
        insert(&values, values.count, *word);
    }
    for (const Preset *each = option->presets; each != NULL && each->value != NULL; each++) {
        insert(&values, values.count, each->value);
    }
    NameList names = option->kind != NULL ? catalogue_list(catalogue, option->kind) : (NameList){0};
    for (int i = 0; i < names.count; i++) {
        insert(&values, values.count, names.names[i]);
    }
    free(names.names);
    if (values_find(&values, own->text) < 0) {
        bool is_amount = option->presets != NULL && own->word == NO_WORD;
        int after = is_amount ? presets_after(option, own->text) : 0;
        insert(&values, values.count - after, own->text);
    }
    return values;
}

int values_find(const ValueList *values, const char *value) {
    for (int i = 0; i < values->count; i++) {
        if (span_is(span_of(value), values->items[i].text)) {
            return i;
        }
    }
    return -1;
}

Label values_step(const ValueList *values, const Option *option, const char *present,
                  int direction) {
    assert(values->count > 0);
    int place = values_find(values, present) + direction;
    return values->items[option->presets != NULL ? clamp_int(place, 0, values->count - 1)
                                                 : wrap_int(place, values->count)];
}

/* Words come before the lowest number, and the ends do not join. */
static Label step_numbers(const Option *option, const OptionValue *value, int direction) {
    int words = 0;
    while (option->words != NULL && option->words[words] != NULL) {
        words++;
    }
    int word = value->word != NO_WORD ? max_int(0, value->word + direction) : words;
    int number = option->low > 0 ? option->step : 0;
    if (value->word == NO_WORD) {
        number =
            (value->number + (direction > 0 ? option->step : -1)) / option->step * option->step;
        word -= number < option->low && words > 0;
    }
    return word < words ? label("%s", option->words[word])
                        : label("%d", clamp_int(number, option->low, option->high));
}

Label option_step(const Catalogue *catalogue, const Option *option, const OptionValue *value,
                  int direction) {
    if (!option_is_listed(option)) {
        return step_numbers(option, value, direction);
    }
    ValueList values = option_values(catalogue, option, value);
    Label next = values_step(&values, option, value->text, direction);
    free(values.items);
    return next;
}

static const char *preset_name(const Option *option, const char *value) {
    for (const Preset *each = option->presets; each != NULL && each->value != NULL; each++) {
        if (strcmp(each->value, value) == 0) {
            return each->name;
        }
    }
    return NULL;
}

Label value_title(const Option *option, const char *value) {
    const char *name = preset_name(option, value);
    if (option->type == OPTION_TEXT && span_find(span_of(value), option->words) < 0) {
        return label("%s", value);
    }
    return label("%s", _(name != NULL ? name : path_name(value)));
}

Label value_about(Catalogue *catalogue, const Option *option, const char *value) {
    Label about = {""};
    if (option->kind != NULL && span_find(span_of(value), option->words) < 0) {
        catalogue_about(catalogue, option->kind, value, about.text, sizeof about.text);
    }
    if (about.text[0] != '\0') {
        return label("%s", _(about.text));
    }
    const char *help = option->help != NULL ? _(option->help) : "";
    const char *name = preset_name(option, value);
    return name != NULL ? label("%s (%s): %s", _(name), value, help) : label("%s", help);
}
