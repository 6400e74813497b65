#include "views/snake/intro.h"

#include "wend/snake/rules.h"
#include "wend/views/stage.h"

const char FRENZY_RULE[] =
    N_("Golden fruit is worth 5, then 3, then 1, and quick meals multiply that by up to 5. "
       "$$ spreads a feast, >> speeds play up for double points, and 8< cuts through a body.");

static Diagram illustrate_frenzy(void) {
    return (Diagram){
        PANELS_MAX,
        {
            {{L"            ", L"●5 → ●3 → ●●", L""}, _("fruit fades"), ROLE_WARNING},
            {{L"    ×2 ×3 ×4", L"━━▶ ●  ●  ● ", L""}, _("eat quickly"), ROLE_GOOD},
            {{L"━━━{}       ", L"", L"     {}━━━▶ "}, _("take portals"), ROLE_GOOD},
            {{L"            ", L" $$  >>  8< ", L""}, _("seize powers"), ROLE_GOOD},
        },
    };
}

static Diagram illustrate(const Options *options) {
    if (snake_is_frenzy(options)) {
        return illustrate_frenzy();
    }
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
    if (snake_is_frenzy(options)) {
        add_sentence(text, _(FRENZY_RULE));
    }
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
