#include "screens/play.h"
#include "screens/play_dialogs.h"
#include "wend/engine/retrace.h"
#include "wend/screens/screens.h"

/* An Enter meant for the game must not answer the result. */
enum { STRAY_KEY_TIME = 800 };

static void begin_another(Play *play, App *app, Action action) {
    const Match *last = play->stage.match;
    Error error = store_error(app->store);
    bool is_kept = autosave_is_wanted(&play->autosave) && autosave_put_down(&play->autosave);
    LiveGame start;
    if (!(action == ACTION_RESTART ? start_over : start_another)(app, last, &start, &error)) {
        store_notice(app->store, &error);
        return;
    }
    if (play->autosave.beginning == BEGAN_AS_SHOW) {
        start.beginning = BEGAN_AS_SHOW;
    }
    play_replace(play, &start);
    play->lost_at = 0;
    if (is_kept) {
        stage_say(&play->stage, ROLE_TEXT, label("%s", _("The game that you left is saved")));
    }
}

/* Someone who is lost again at much the same moment was already trapped, and must go further. */
static void go_back(Play *play, App *app) {
    const Match *lost = play->stage.match;
    Millis usual = match_setup(lost)->game->second_chance;
    bool is_trapped = play->lost_at > 0 && match_clock(lost) <= play->lost_at + usual / 3;
    play->back_span = is_trapped ? earliest(2 * play->back_span, match_clock(lost)) : usual;
    play->lost_at = match_clock(lost);
    Error error = store_error(app->store);
    LiveGame start;
    if (start_before_loss(app, lost, play->back_span, &start, &error)) {
        play_replace(play, &start);
        play_go_on(play);
    } else {
        store_notice(app->store, &error);
    }
}

static void leave(Play *play, App *app, Action action) {
    if (action == ACTION_QUIT) {
        play->screen.done = true;
    } else {
        begin_another(play, app, action);
    }
}

/* Asks first if something would be lost, or if a slip of the finger would end a game in play. */
static void ask_or_leave(Play *play, App *app, Action action) {
    bool is_safe = autosave_put_down(&play->autosave);
    bool may_be_slip =
        action != ACTION_QUIT && is_in_play(play) && autosave_is_wanted(&play->autosave);
    if (is_safe && !may_be_slip) {
        leave(play, app, action);
        return;
    }
    play->goes_on = is_in_play(play) || play->phase == BETWEEN_LEVELS;
    play->question = action;
    play_enter(play, ASKING);
    leaving_dialog(&play->dialog, app, action, is_safe);
}

/* Any key but a yes is a no, so that typing on past the question does no harm. */
static void answer_question(Play *play, App *app, Input input) {
    Action action = dialog_input(&play->dialog, input);
    bool browses = input.action == ACTION_UP || input.action == ACTION_DOWN;
    if (action == ACTION_NONE && browses) {
        return;
    }
    play_go_on(play);
    if (!play->goes_on) {
        play_pause(play, NULL);
    }
    play->goes_on = false;
    if (action == play->question) {
        leave(play, app, action);
    }
}

static void open_help(Play *play, App *app) {
    const Match *match = play->stage.match;
    HelpTopic topic = {match_setup(match)->game, *match_options(match),
                       .wants_lesson = play->phase != OVER ? &play->wants_lesson : NULL};
    help_open_on(app, &topic);
}

/* The actions that mean the same in the game and in a dialog. */
static void command(Play *play, App *app, Action action) {
    if (action == ACTION_QUIT || action == ACTION_NEW || action == ACTION_RESTART) {
        ask_or_leave(play, app, action);
    } else if (action == ACTION_HELP) {
        open_help(play, app);
    } else if (action == ACTION_SETTINGS) {
        play->is_in_settings = true;
        settings_open_in_game(app, match_setup(play->stage.match)->game, &play->stage.restyled);
    } else if (action == ACTION_PAUSE && play->phase == PAUSED) {
        play_go_on(play);
    } else if (action == ACTION_PAUSE) {
        play_pause(play, NULL);
    } else if ((action == ACTION_FASTER || action == ACTION_SLOWER) &&
               driver_is_unattended(play->driver)) {
        pacer_shift(&play->keeper.pacer, action == ACTION_FASTER ? 1 : -1);
    }
}

static void answer_dialog(Play *play, App *app, Input input) {
    bool may_be_stray = input.is_click || input.action == ACTION_CHOOSE ||
                        input.action == ACTION_NEW || input.action == ACTION_RESTART ||
                        action_is_move(input.action);
    bool is_early = has_ended(play) && app->now < play->phase_began + STRAY_KEY_TIME;
    if (may_be_stray && (is_early || play->dialog_waits)) {
        play->dialog_waits &= is_early; /* a later one cuts the celebration short */
        return;
    }
    Action action = input.action == ACTION_HELP ? ACTION_HELP : dialog_input(&play->dialog, input);
    if (action == ACTION_CHOOSE && play->phase == OVER) {
        play_next_part(play);
    } else if (action == ACTION_CHOOSE) {
        play_next_level(play);
    } else if (action == ACTION_WATCH) {
        replay_open(app, match_copy(play->stage.match));
    } else if (action == ACTION_UNDO) {
        go_back(play, app);
    } else {
        command(play, app, action);
    }
}

void play_input(Screen *screen, App *app, Input input) {
    Play *play = (Play *)screen;
    if (play->phase == ASKING) {
        answer_question(play, app, input);
    } else if (!is_in_play(play)) {
        answer_dialog(play, app, input);
    } else {
        if (input.action == ACTION_CANCEL && lesson_can_be_skipped(play)) {
            play->is_teaching = false;
        }
        if (!play->stage.view->input(&play->stage, input)) {
            command(play, app, input.action);
        }
    }
}
