#include "screens/play_dialogs.h"

#include <inttypes.h>
#include <string.h>

#include "screens/stars.h"
#include "wend/engine/marks.h"

void pause_dialog(Dialog *dialog, const App *app, const char *reason) {
    dialog_open(dialog, ROLE_ACCENT, label("%s", _("Paused")));
    if (reason != NULL) {
        dialog_fact(dialog, reason, ROLE_WARNING, label("%s", ""));
    }
    dialog_choice(dialog, app_keys(app), ACTION_PAUSE, _("Go on"));
    dialog_choice(dialog, app_keys(app), ACTION_HELP, _("Help"));
    dialog_choice(dialog, app_keys(app), ACTION_SETTINGS, _("Settings"));
    dialog_choice(dialog, app_keys(app), ACTION_RESTART, _("Restart"));
    dialog_choice(dialog, app_keys(app), ACTION_NEW, _("New game"));
    dialog_choice(dialog, app_keys(app), ACTION_QUIT, _("Save and leave"));
}

void leaving_dialog(Dialog *dialog, const App *app, Action action, bool is_saved) {
    const char *deed = action == ACTION_RESTART ? _("Restart") : _("New game");
    dialog_open(dialog, is_saved ? ROLE_ACCENT : ROLE_BAD, label("%s", _("Leave this game?")));
    dialog_fact(dialog,
                is_saved ? _("It will be saved") : _("It cannot be saved, and will be lost"),
                is_saved ? ROLE_TEXT : ROLE_WARNING, label("%s", ""));
    dialog_choice(dialog, app_keys(app), ACTION_CANCEL, _("Keep playing"));
    dialog_choice(dialog, app_keys(app), action, action == ACTION_QUIT ? _("Leave") : deed);
}

static void add_score_and_time(Dialog *dialog, const Match *match) {
    dialog_fact(dialog, _("Score"), ROLE_STRONG, label("%d", match_status(match)->score));
    dialog_fact(dialog, _("Time"), ROLE_STRONG, clock_label(match_clock(match)));
}

static void add_stars(Dialog *dialog, const Award *award) {
    bool is_better = award->stars_before > 0 && award->stars > award->stars_before;
    if (award->stars > 0) {
        dialog_fact(dialog, is_better ? _("More stars!") : _("Stars"), ROLE_WARNING,
                    stars_label(award->stars));
    }
    if (award->advice.text[0] != '\0') {
        dialog_fact(dialog, _("Aim"), ROLE_TEXT, award->advice);
    }
}

void level_dialog(Dialog *dialog, const App *app, const Match *match, const Award *award) {
    const Status *status = match_status(match);
    if (status->repeats_level) {
        dialog_open(dialog, ROLE_WARNING, label("%s", _(status->ending)));
    } else {
        dialog_open(dialog, ROLE_GOOD,
                    label(_("Level %d of %d cleared"), status->level, status->levels));
    }
    add_stars(dialog, award);
    add_score_and_time(dialog, match);
    dialog_choice(dialog, app_keys(app), ACTION_CHOOSE,
                  status->repeats_level ? _("Next life") : _("Next level"));
    dialog_choice(dialog, app_keys(app), ACTION_QUIT, _("Save and leave"));
}

Label marks_label(unsigned marks) {
    Buffer names = {0};
    marks_write(marks, ", ", translate, &names);
    Label list = label("%s", buffer_text(&names));
    buffer_free(&names);
    return list;
}

static void add_marks(Dialog *dialog, unsigned marks) {
    if (marks != 0) {
        dialog_fact(dialog, _("Assisted"), ROLE_WARNING, marks_label(marks));
    }
}

static void add_personal_bests(Dialog *dialog, const Match *match, Standing standing) {
    const Status *status = match_status(match);
    bool clean = status->marks == 0;
    if (clean && status->score > max_int(0, standing.best_before)) {
        dialog_fact(dialog, _("Your best"), ROLE_GOOD, label("%s", _("this game!")));
    } else if (standing.best_before >= 0) {
        dialog_fact(dialog, _("Your best"), ROLE_TEXT, label("%d", standing.best_before));
    }
    if (standing.fastest_before != NEVER) {
        bool beaten =
            clean && status->outcome == WON && match_clock(match) < standing.fastest_before;
        dialog_fact(dialog, _("Your fastest win"), beaten ? ROLE_GOOD : ROLE_TEXT,
                    beaten ? label("%s", _("this game!")) : clock_label(standing.fastest_before));
    }
}

/* A step on a map is brief: the next level matters more than the table. */
static void step_dialog(Dialog *dialog, const App *app, const Match *match, Standing standing,
                        const Award *award) {
    dialog_open(dialog, ROLE_GOOD,
                award->leads_on ? label(_("Level %d cleared"), match_status(match)->level)
                                : label("%s", _("You have cleared the last level!")));
    add_stars(dialog, award);
    add_score_and_time(dialog, match);
    add_personal_bests(dialog, match, standing);
    add_marks(dialog, match_status(match)->marks);
    if (award->leads_on) {
        dialog_choice(dialog, app_keys(app), ACTION_CHOOSE, _("Next level"));
    }
    dialog_choice(dialog, app_keys(app), ACTION_NEW, _("This level again"));
    dialog_choice(dialog, app_keys(app), ACTION_WATCH, _("Watch the replay"));
    dialog_choice(dialog, app_keys(app), ACTION_QUIT, _("Leave"));
}

void result_dialog(Dialog *dialog, const App *app, const Match *match, Standing standing,
                   const Award *award) {
    const Status *status = match_status(match);
    if (award->is_part && award->stars > 0) {
        step_dialog(dialog, app, match, standing, award);
        return;
    }
    dialog_open(dialog, status->outcome == WON ? ROLE_GOOD : ROLE_BAD,
                label("%s", _(status->ending)));
    add_stars(dialog, award);
    add_score_and_time(dialog, match);
    add_personal_bests(dialog, match, standing);
    if (standing.rank > 0) {
        dialog_fact(dialog, _("Rank"), ROLE_TEXT,
                    label(_("%d of %d"), standing.rank, standing.count));
    }
    add_marks(dialog, status->marks);
    dialog_fact(dialog, _("Seed"), ROLE_TEXT, label("%" PRIu64, match_setup(match)->seed));
    dialog_choice(dialog, app_keys(app), ACTION_NEW,
                  award->is_part ? _("This level again") : _("New game"));
    if (status->outcome == LOST) {
        dialog_choice(dialog, app_keys(app), ACTION_UNDO, _("Go back and play on"));
    }
    dialog_choice(dialog, app_keys(app), ACTION_RESTART, _("Same game again"));
    dialog_choice(dialog, app_keys(app), ACTION_WATCH, _("Watch the replay"));
    dialog_choice(dialog, app_keys(app), ACTION_QUIT, _("Leave"));
}

/* The two remarks come first, and the last facts make way if they must. */
void add_ghost_verdict(Dialog *dialog, const Stage *stage) {
    enum { LINES = 2 };
    const Ghost *ghost = stage->ghost;
    if (ghost == NULL) {
        return;
    }
    int lead = ghost_compare(ghost, stage->match);
    const char *verdict = lead > 0   ? _("You beat the ghost!")
                          : lead < 0 ? _("The ghost wins")
                                     : _("A draw with the ghost");
    int kept = min_int(dialog->fact_count, DIALOG_LINES_MAX - LINES);
    memmove(dialog->facts + LINES, dialog->facts, (size_t)kept * sizeof *dialog->facts);
    dialog->fact_count = 0;
    dialog_fact(dialog, verdict, lead > 0 ? ROLE_GOOD : ROLE_WARNING, label("%s", ""));
    dialog_fact(
        dialog, _("Ghost"), ROLE_TEXT,
        label(_("%d in %s"), ghost_final_score(ghost), clock_label(ghost_final_clock(ghost)).text));
    dialog->fact_count += kept;
}
