#include "screens/setup_form.h"

#include <stdlib.h>

#include "screens/setting_change.h"

static const Option RIVALS = {"rivals",
                              OPTION_NUMBER,
                              .presets = PRESETS({.value = "1"}, {.value = "2"}, {.value = "3"},
                                                 {.value = "4"}, {.value = "5"}),
                              .low = 1,
                              .high = SEATS_MAX - 1,
                              .label = N_("Rivals"),
                              .help = N_("seats for the computer")};

static const Option SKILL = {"skill", OPTION_CHOICE, .words = SKILL_NAMES, .label = N_("Skill"),
                             .help = N_("how well the computer plays")};

void form_refresh(SetupForm *form) {
    form->setup = choices_resolve(form->choices, form->app);
    const Options *options = &form->setup.options;
    form->count = 0;
    form->fields[form->count++] = OPTION_MODE;
    if (game_has_rounds(form->setup.game)) {
        form->fields[form->count++] = FIELD_RIVALS;
        form->fields[form->count++] = FIELD_SKILL;
    }
    /* A map that is played in parts has its rules level by level, and the setup knows only one. */
    Request request = choices_request(form->choices, form->app);
    form->map = map_kind(form->app, &request);
    for (int row = 1; row < options->table->count; row++) {
        for (int i = 0; i < options->table->count; i++) {
            const Option *option = &options->table->options[i];
            if (option->setup_row == row && option_applies(options, i) &&
                (option->is_look || form->map != MAP_IN_PARTS)) {
                form->fields[form->count++] = i;
            }
        }
    }
}

const Option *form_option(const SetupForm *form, int field) {
    if (field >= FIELD_RIVALS) {
        return field == FIELD_RIVALS ? &RIVALS : &SKILL;
    }
    return &form->setup.options.table->options[field];
}

Label form_value(const SetupForm *form, int field) {
    if (field < FIELD_RIVALS) {
        return label("%s", form->setup.options.values[field].text);
    }
    return field == FIELD_RIVALS ? label("%d", form->setup.rivals)
                                 : label("%s", SKILL_NAMES[form->choices->chosen.skill]);
}

/* The value that it would have if nothing were chosen, which must stay within reach. */
static OptionValue usual_value(const SetupForm *form, int field) {
    OptionValue value = {0};
    if (field >= FIELD_RIVALS) {
        span_copy(span_of(form_value(form, field).text), value.text, sizeof value.text);
        return value;
    }
    Choices without = *form->choices;
    choices_set(&without, form->app, field, NULL);
    return choices_resolve(&without, form->app).options.values[field];
}

ValueList form_values(const SetupForm *form, int field) {
    if (form_override(form, field).holds) {
        return (ValueList){0};
    }
    Option option = *form_option(form, field);
    if (option.has_solo_words && game_has_rounds(form->setup.game)) {
        option.words = NULL;
    }
    OptionValue usual = usual_value(form, field);
    ValueList values = option_values(&form->app->store->catalogue, &option, &usual);
    if (field == FIELD_RIVALS) {
        values.count = form->setup.game->round.seats_max - 1;
    } else if (option.series.word != NULL) {
        values.count = values_find(&values, option.series.word); /* that is for a mode to say */
    }
    return values;
}

Override form_override(const SetupForm *form, int field) {
    return field < FIELD_RIVALS ? override_of(&form->setup.options, &form->setup.levels, field)
                                : (Override){0};
}

void form_set(SetupForm *form, int field, const char *value) {
    App *app = form->app;
    Request *chosen = &form->choices->chosen;
    if (field == FIELD_RIVALS) {
        chosen->has_rivals =
            value != NULL && span_int(span_of(value), RIVALS.low, RIVALS.high, &chosen->rivals);
    } else if (field == FIELD_SKILL) {
        chosen->skill =
            value != NULL ? (Skill)span_find(span_of(value), SKILL_NAMES) : SKILL_NORMAL;
    } else if (form_option(form, field)->is_look) {
        Error error = store_error(app->store);
        if (!setting_change(app, section_of_game(app, chosen->game), field, value, &error)) {
            store_notice(app->store, &error);
        }
    } else {
        choices_set(form->choices, app, field, value);
    }
    form_refresh(form);
}
