/* The fields of the set-up screen: which there are, what each holds, and what changing it does. */
#ifndef WEND_SCREENS_SETUP_FORM_H
#define WEND_SCREENS_SETUP_FORM_H

#include "screens/choices.h"
#include "screens/option_step.h"
#include "screens/override.h"
#include "wend/screens/screens.h"

/* A field is one of the game's options, or one of these. */
enum { FIELD_RIVALS = OPTIONS_MAX, FIELD_SKILL, FORM_FIELDS_MAX };

typedef struct {
    App *app;
    Choices *choices;
    Setup setup; /* what the choices come to */
    MapKind map;
    int fields[FORM_FIELDS_MAX];
    int count;
} SetupForm;

/* Call it once `app` and `choices` are filled in. */
void form_refresh(SetupForm *form);

const Option *form_option(const SetupForm *form, int field);
Label form_value(const SetupForm *form, int field);

/* The values that it may take; none if another field overrides it. Free `items` afterwards. */
ValueList form_values(const SetupForm *form, int field);

Override form_override(const SetupForm *form, int field);

/* Takes one of the field's values, or NULL for the usual one. */
void form_set(SetupForm *form, int field, const char *value);

#endif
