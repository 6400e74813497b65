#include "screens/override.h"

#include "screens/option_step.h"
#include "wend/draw/language.h"

Override override_of(const Options *options, const Levels *levels, int option) {
    const Option *about = &options->table->options[option];
    Options first = level_options(options, levels, 1);
    int shape = options_find_shape(&first);
    if (about->type == OPTION_SIZE && shape >= 0) {
        const char *name = _(options->table->options[shape].label);
        return (Override){true, label("(%s)", name),
                          label(_("%s overrides this: it brings its own size"), name)};
    }
    if (levels_vary(levels, option)) {
        return (Override){true, label("%s", _("by level")),
                          label("%s", _("The mode sets this: each level has its own"))};
    }
    /* A look is only a setting, and a mode that was asked for outranks those. */
    if (about->is_look && options->values[option].origin == FROM_MODE &&
        options->values[OPTION_MODE].origin > FROM_SETTINGS) {
        return (Override){true, value_title(about, options->values[option].text),
                          label("%s", _("The mode overrides this: it brings its own"))};
    }
    return (Override){0};
}
