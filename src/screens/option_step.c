#include "screens/option_step.h"

#include <stdlib.h>

static int word_count(const Option *option) {
    int count = 0;
    for (const char *const *word = option_words(option); word != NULL && *word != NULL; word++) {
        count++;
    }
    return count;
}

/* Words come first, and then the names in the catalogue. */
static Label step_names(const Catalogue *catalogue, const Option *option, const OptionValue *value,
                        int direction) {
    NameList names = option->kind != NULL ? catalogue_list(catalogue, option->kind) : (NameList){0};
    int words = word_count(option);
    int index = max_int(0, value->word);
    for (int i = 0; i < names.count; i++) {
        index = span_is(span_of(value->text), names.names[i]) ? words + i : index;
    }
    index = wrap_int(index + direction, max_int(1, words + names.count));
    Label next = label("%s", value->text);
    if (index < words) {
        next = label("%s", option_words(option)[index]);
    } else if (names.names != NULL) {
        next = label("%s", names.names[index - words]);
    }
    free(names.names);
    return next;
}

/* Words come before the lowest number, and the ends do not join. */
static Label step_numbers(const Option *option, const OptionValue *value, int direction) {
    int words = word_count(option);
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

/* Both sides change by two, which keeps an even number of tiles even. */
static Label step_sizes(const Option *option, const OptionValue *value, int direction) {
    Size size = {value->size.width + 2 * direction, value->size.height + 2 * direction};
    if (value->word != NO_WORD) {
        return label("%s", option->initial);
    }
    if (size.width > option->largest.width || size.height > option->largest.height) {
        return label("%s", option->words != NULL ? option->words[0] : value->text);
    }
    bool too_small = size.width < option->smallest.width || size.height < option->smallest.height;
    return too_small ? label("%s", value->text) : label("%dx%d", size.width, size.height);
}

Label option_step(const Catalogue *catalogue, const Option *option, const OptionValue *value,
                  int direction) {
    switch (option->type) {
    case OPTION_NUMBER:
        return step_numbers(option, value, direction);
    case OPTION_SIZE:
        return step_sizes(option, value, direction);
    default:
        return step_names(catalogue, option, value, direction);
    }
}
