#include "views/snake/intro.h"

#include "wend/snake/rules.h"
#include "wend/views/stage.h"

static Diagram illustrate(const Options *options) {
    (void)options;
    return (Diagram){
        PANELS_MAX,
        {
            {{L"━━┓         ", L"  ┗━━▶    ● ", L""}, _("steer to food"), ROLE_GOOD},
            {{L"━━┓         ", L"  ┗━━━━━━━┓ ", L"          ▼ "}, _("eat and grow"), ROLE_GOOD},
            {{L"━━━┓      ▓▓", L"   ┗━━━━━▶▓▓", L"          ▓▓"}, _("hit no wall"), ROLE_BAD},
            {{L"    ┏━━━━━┓ ", L"    ┃◀━━━━┛ ", L"━━━━┛       "}, _("and no snake"), ROLE_BAD},
        },
    };
}

static void explain(const Options *options, Buffer *text) {
    int quota = option_number_or(options, SNAKE_QUOTA, 0);
    if (option_is_on(options, SNAKE_WRAP)) {
        add_sentence(text, _("Each edge leads to the opposite one."));
    }
    if (option_is_on(options, SNAKE_INSTANT)) {
        add_sentence(text, _("A turn does not wait for the next step."));
    }
    if (quota > 0) {
        add_sentence(text, label(_("Foods that pass a level: %d."), quota).text);
    }
}

static Label describe(const Stage *stage) {
    const SnakeState *state = match_state(stage->match);
    int tenths = 10000 / snake_step_time(state);
    return label(state->speed == SPEED_FIXED ? _("%d.%d steps a second")
                                             : _("%d.%d steps a second, and rising"),
                 tenths / 10, tenths % 10);
}

const Intro SNAKE_INTRO = {illustrate, explain, describe, NULL, NULL};
