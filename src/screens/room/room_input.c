#include "screens/room/phrases.h"
#include "screens/room/room_screen.h"
#include "wend/engine/retrace.h"
#include "wend/screens/screens.h"

/* Other keys go on steering, so that nobody dies of talking. */
static bool take_phrase(RoomScreen *screen, App *app, Input input) {
    int phrase = input.is_click ? chip_at(&screen->phrases, input.at) : input.key - '1';
    bool is_phrase = phrase >= 0 && phrase < PHRASE_COUNT;
    Error error = store_error(app->store);
    if (is_phrase && company_afford(&app->company, COST_OF_PHRASE, &error)) {
        visit_say(screen->visit, VERB_SAY, label("%d", phrase).text, app->now);
    } else if (is_phrase) {
        company_remark(&app->company, label("%s", error.text));
    }
    screen->is_talking = !is_phrase && input.action != ACTION_CANCEL &&
                         input.action != ACTION_TALK && input.action != ACTION_QUIT;
    return !screen->is_talking;
}

static void ask_or_leave(RoomScreen *screen, App *app) {
    if (!room_screen_is_seated(screen) || !room_screen_has_company(screen)) {
        room_screen_leave(screen);
        return;
    }
    screen->is_leaving = true;
    dialog_open(&screen->dialog, ROLE_ACCENT, label("%s", _("Leave this round?")));
    dialog_fact(&screen->dialog, _("It will count as a loss"), ROLE_WARNING, label("%s", ""));
    dialog_choice(&screen->dialog, app_keys(app), ACTION_CANCEL, _("Keep playing"));
    dialog_choice(&screen->dialog, app_keys(app), ACTION_QUIT, _("Leave"));
}

static void answer_question(RoomScreen *screen, Input input) {
    Action action = dialog_input(&screen->dialog, input);
    screen->is_leaving =
        action == ACTION_NONE && (input.action == ACTION_UP || input.action == ACTION_DOWN);
    if (action == ACTION_QUIT) {
        room_screen_leave(screen);
    }
}

/* A round that has waited for its one player gives them a moment to find their place. */
static void come_back(RoomScreen *screen, const App *app) {
    bool needs_moment = screen->visit->room.is_paused && screen->stage.view->counts_down;
    screen->returns_at = earliest(screen->returns_at, app->now + (needs_moment ? RETURN_TIME : 0));
}

static void pause_if_alone(RoomScreen *screen, App *app) {
    if (room_screen_has_company(screen)) {
        company_remark(&app->company, label("%s", _("A round with other people cannot be paused")));
    } else {
        room_screen_go_away(screen, app);
    }
}

static void look_at_next_seat(Stage *stage, Action action) {
    bool is_back = action == ACTION_LEFT || action == ACTION_PREVIOUS;
    if (is_back || action == ACTION_RIGHT || action == ACTION_NEXT) {
        stage->seat = wrap_int(stage->seat + (is_back ? -1 : 1), match_seats(stage->match));
        stage_refresh_looks(stage);
    }
}

static void wait_for_round(RoomScreen *screen, App *app, Input input) {
    const Member *self = visit_self(screen->visit);
    if (app->now < screen->ended_at + RESULT_DELAY) {
        return; /* the key was meant for the round */
    }
    bool agrees =
        input.is_click ? rect_contains(screen->panel, input.at) : input.action == ACTION_CHOOSE;
    if (agrees && !self->is_ready && !self->only_watches) {
        visit_say(screen->visit, VERB_READY, "", app->now);
    } else if (input.action == ACTION_WATCH && screen->last != NULL &&
               screen->stage.driver != NULL) {
        replay_open(app, match_copy(screen->stage.match));
    }
}

static void open_help(const RoomScreen *screen, App *app) {
    const RoomRules *rules = &screen->visit->room.rules;
    HelpTopic topic = {rules->series.game, setup_for_round(&rules->series, rules->round).options,
                       .is_watched = screen->visit->visitor.only_watches};
    topic.keys[topic.key_count++] = hint_for(app, ACTION_CHOOSE, _("ready for the next round"));
    topic.keys[topic.key_count++] = hint_for(app, ACTION_TALK, _("say a phrase"));
    topic.keys[topic.key_count++] = hint_for(app, ACTION_PAUSE, _("pause, if you are alone"));
    topic.keys[topic.key_count++] = hint_for(app, ACTION_SETTINGS, _("settings"));
    topic.keys[topic.key_count++] = hint_for(app, ACTION_QUIT, _("leave the room"));
    help_open_on(app, &topic);
}

static void take_action(RoomScreen *screen, App *app, Input input) {
    const Room *room = &screen->visit->room;
    if (input.action == ACTION_QUIT) {
        ask_or_leave(screen, app);
    } else if (input.action == ACTION_HELP) {
        open_help(screen, app);
    } else if (input.action == ACTION_SETTINGS) {
        settings_open_in_game(app, room->rules.series.game, &screen->stage.restyled);
    } else if (room->phase == ROOM_WAITING) {
        wait_for_round(screen, app, input);
    } else if (!room_screen_is_seated(screen)) {
        look_at_next_seat(&screen->stage, input.action);
    } else if (visit_self(screen->visit)->attendance != HERE) {
        come_back(screen, app);
    } else if (input.action == ACTION_PAUSE) {
        pause_if_alone(screen, app);
    }
}

void room_screen_input(Screen *base, App *app, Input input) {
    RoomScreen *screen = (RoomScreen *)base;
    Stage *stage = &screen->stage;
    if (visit_self(screen->visit) == NULL ||
        (screen->is_talking && take_phrase(screen, app, input))) {
        return;
    }
    if (screen->is_leaving) {
        answer_question(screen, input);
    } else if (input.action == ACTION_TALK) {
        screen->is_talking = true;
    } else if (stage->driver == NULL || stage->use != STAGE_STEERED ||
               !stage->view->input(stage, input)) {
        take_action(screen, app, input);
    }
}
