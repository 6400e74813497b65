#include "views/snake/round.h"

#include <wctype.h>

#include "views/snake/effects.h"
#include "views/snake/intro.h"

Owner owner_of(const Stage *stage, Seat seat) {
    if (stage->is_seated && seat == stage->seat) {
        return OWNED_BY_VIEWER;
    }
    return seat == stage->guest ? OWNED_BY_GUEST : OWNED_BY_RIVAL;
}

/* A person's turn shows at once, but a duel's stays secret from the other side. The computer turns
 * before every step, and to show that would double the frames. */
static Direction shown_heading(const Stage *stage, Seat seat) {
    const SnakeRound *state = round_state(stage);
    bool shows = owner_of(stage, seat) != OWNED_BY_RIVAL ||
                 (!state->is_duel && match_occupant(stage->match, seat)->by == BY_PERSON);
    return shows ? contender_heading(state, seat) : state->pit.snakes[seat].heading;
}

Serpent round_serpent(const Stage *stage, Seat seat) {
    const RoundView *view = stage->state;
    const SeenSnake *seen = &view->snakes[seat];
    Serpent serpent = serpent_in_pit(&seen->body);
    serpent.heading = shown_heading(stage, seat);
    if (!seen->is_on_field) {
        serpent.mood = SERPENT_DEAD;
        serpent.mood_age = stage->app->now - seen->ended_at;
    } else if (view->is_over && match_status(stage->match)->places[seat] == 1) {
        serpent.mood = SERPENT_VICTOR;
        serpent.mood_age = stage->app->now - view->over_at;
    }
    return serpent;
}

static void follow_snake(Stage *stage, Seat seat) {
    RoundView *view = stage->state;
    SeenSnake *seen = &view->snakes[seat];
    const PitSnake *snake = &round_state(stage)->pit.snakes[seat];
    const Contender *contender = &round_state(stage)->contenders[seat];
    bool was_on_field = seen->is_on_field;
    seen->is_on_field = snake->length > 0;
    if (seen->is_on_field) {
        seen->body = *snake;
        Serpent serpent = round_serpent(stage, seat);
        if (was_on_field && contender->phase != PHASE_POISED) {
            trace_follow(&seen->trace, &serpent);
        } else {
            trace_start(&seen->trace, &serpent);
        }
    } else if (was_on_field) {
        seen->end = contender->event;
        seen->ended_at = stage->app->now;
    }
}

static void changed(Stage *stage, const Change *change) {
    RoundView *view = stage->state;
    bool is_over = match_status(stage->match)->outcome != UNFINISHED;
    if (change->kind == CHANGE_JUMP) { /* an end that is jumped to is old news */
        *view = (RoundView){.is_over = is_over, .over_at = stage->app->now - VICTORY_TIME};
    } else if (is_over && !view->is_over) {
        view->is_over = true;
        view->over_at = stage->app->now;
    }
    for (Seat seat = 0; seat < match_seats(stage->match); seat++) {
        follow_snake(stage, seat);
    }
}

/* While the round runs, effects move on with its steps and cost no frames of their own. */
static Millis update(Stage *stage) {
    const RoundView *view = stage->state;
    return view->is_over ? effect_next_frame(view->over_at, VICTORY_TIME, stage->app->now) : NEVER;
}

static Size size_needed(const Stage *stage) {
    return viewport_screen_needed(round_state(stage)->pit.field.size);
}

/* A key that changes nothing is common and harmless, so refusals go unmentioned. */
static bool input(Stage *stage, Input input) {
    for (Direction way = UP; way <= LEFT && stage->guest != NO_SEAT && input.key > 0; way++) {
        if (towlower((wint_t)keycode_plain(input.key)) == (wint_t)L"wdsa"[way]) {
            stage_propose_for_guest(stage, (char[]){direction_letter(way), '\0'});
            return true;
        }
    }
    Direction way = contender_heading(round_state(stage), stage->seat);
    bool steers = read_steering(stage, input, &way);
    if (steers) {
        stage_propose(stage, (char[]){direction_letter(way), '\0'});
    }
    return steers;
}

static int keys(const Stage *stage, KeyHint hints[VIEW_KEYS_MAX]) {
    const char *arrows = steering_keys(stage->app);
    if (stage->guest == NO_SEAT) {
        hints[0] = hint_literal(arrows, _("steer"));
        return 1;
    }
    hints[0] = hint_literal(arrows, stage_seat_name(stage, stage->seat).text);
    hints[1] = hint_literal("wasd", stage_seat_name(stage, stage->guest).text);
    return 2;
}

static const char *const RULES[] = {
    N_("Yours is the striped snake, or without colour the thick one. A wall or any body ends it, "
       "and where heads meet only a longer snake survives."),
    N_("In the arena meals score, and so does a rival that runs into you. A snake that crashes "
       "turns into food, loses points, and soon comes back."),
    FRENZY_RULE,
    N_("In a duel the snake that is left wins. Each step costs health, and a meal restores it."),
    NULL,
};

const View SNAKE_ROUND_VIEW = {
    .size = sizeof(RoundView),
    .counts_down = true,
    .rules = RULES,
    .prepare = snake_view_prepare,
    .changed = changed,
    .size_needed = size_needed,
    .input = input,
    .update = update,
    .draw = round_draw,
    .keys = keys,
};
