#include "views/link/intro.h"

#include <stdlib.h>

#include "views/link/shift_signs.h"
#include "views/link/view.h"
#include "wend/link/notation.h"

static Diagram illustrate(const Options *options) {
    Diagram diagram = {
        PANELS_MAX,
        {
            {{L"░░░ ░░░ ░░░", L"[A]─────[A]", L"░░░ ░░░ ░░░"}, _("straight"), ROLE_GOOD},
            {{L"[A]──────╮ ", L"░░░ ░░░  │ ", L"░░░ ░░░ [A]"}, _("one turn"), ROLE_GOOD},
            {{L" ╭───────╮ ", L"[A] ░░░ [A]", L"░░░ ░░░ ░░░"}, _("two turns"), ROLE_GOOD},
            {{L"[A]──╮  ░░░ ░░░", L"░░░  │  ░░░ [A]", L"░░░  ╰───────╯ "},
             _("three turns"),
             ROLE_GOOD},
        },
    };
    for (int turns = link_rules(options).turns + 1; turns < diagram.count; turns++) {
        diagram.panels[turns].caption = _("too many turns");
        diagram.panels[turns].role = ROLE_BAD;
    }
    return diagram;
}

static void explain_clock(const Options *options, Buffer *text) {
    int time = option_number_or(options, LINK_TIME, 0);
    int refill = options->values[LINK_REFILL].number;
    if (time > 0) {
        add_sentence(text, label(_("You have %s from your first pick, and no undo."),
                                 clock_label((Millis)time * 1000).text)
                               .text);
    }
    if (time > 0 && refill > 0) {
        add_sentence(text, label(_("Each link gives %d s back."), refill).text);
    }
}

static void explain(const Options *options, Buffer *text) {
    LinkRules rules = link_rules(options);
    if (rules.turns == TURNS_ANY) {
        add_sentence(text, _("A route may turn as often as it likes."));
    } else if (rules.turns != 2) {
        add_sentence(text, label(_("Turns that a route may make: %d."), rules.turns).text);
    }
    if (!rules.open_border) {
        add_sentence(text, _("Routes must stay on the board."));
    }
    if (rules.shift != SHIFT_NONE) {
        add_sentence(text, label(_("After each link, %s."), shift_words(rules.shift)).text);
    }
    explain_clock(options, text);
}

typedef struct {
    int count;
    Pair central; /* a preview may show only the middle of the board */
} OpenLinks;

static int distance_from_middle(Size size, Pair pair) {
    return abs(2 * pair.from.x + 1 - size.width) + abs(2 * pair.from.y + 1 - size.height) +
           abs(2 * pair.to.x + 1 - size.width) + abs(2 * pair.to.y + 1 - size.height);
}

/* Whether a route could set out from a tile. Asking this first saves nearly every search. */
static bool has_way_out(const LinkState *state, Point from, Point to) {
    bool has_way = false;
    for (Direction side = UP; side <= LEFT; side++) {
        Point next = point_step(from, side);
        has_way |= point_equal(next, to) || board_is_open(&state->board, &state->rules, next);
    }
    return has_way;
}

static OpenLinks find_open_links(const LinkState *state) {
    const Board *board = &state->board;
    OpenLinks open = {0};
    LinkRoute route;
    for (int i = 0; i < board_area(board); i++) {
        for (int j = 0; j < i && is_tile(board->cells[i]); j++) {
            Pair pair = {board_point(board, i), board_point(board, j)};
            if (board->cells[i].face != board->cells[j].face ||
                !has_way_out(state, pair.from, pair.to) ||
                !has_way_out(state, pair.to, pair.from) ||
                route_find(board, &state->rules, pair, &route) != ROUTE_FOUND) {
                continue;
            }
            if (open.count++ == 0 || distance_from_middle(board->size, pair) <
                                         distance_from_middle(board->size, open.central)) {
                open.central = pair;
            }
        }
    }
    return open;
}

static Label describe(const Stage *stage) {
    const LinkState *state = link_state(stage);
    return label(_("tiles: %d · open links: %d"), state->tiles_left, find_open_links(state).count);
}

static Label demonstrate(const Stage *stage) {
    OpenLinks open = find_open_links(link_state(stage));
    return label("%s", open.count > 0 ? pair_name(open.central).text : "");
}

static Label teach_first_link(const Stage *stage) {
    const App *app = stage->app;
    if (stage->tone == ROLE_BAD) {
        return label(_("Twins need a free route between them. Stuck? %s shows a pair"),
                     app_key(app, ACTION_HINT).text);
    }
    if (((const LinkView *)stage->state)->has_pick) {
        return label(_("%s visits its twins. Pick one that a line can reach (%s: hint)"),
                     app_key(app, ACTION_NEXT).text, app_key(app, ACTION_HINT).text);
    }
    return label(_("Find twins side by side or on one edge. Move to one, press %s"),
                 app_key(app, ACTION_CHOOSE).text);
}

/* The step is the number of links made since the lesson began. */
static Label teach(const Stage *stage, Lesson *lesson) {
    int tiles = link_state(stage)->tiles_left;
    lesson->step += tiles < lesson->mark;
    lesson->mark = tiles;
    switch (lesson->step) {
    case 0:
        return teach_first_link(stage);
    case 1:
        return label("%s", _("Linked! Next, click a pair, or type each one's name, such as 3c"));
    case 2:
        return label("%s", _("Gaps open new routes, and quick links in a row score more"));
    case 3:
        return label(_("That is all: clear the board to win. %s has the rules"),
                     app_key(stage->app, ACTION_HELP).text);
    default:
        return (Label){""};
    }
}

const Intro LINK_INTRO = {illustrate, explain, describe, demonstrate, teach};
