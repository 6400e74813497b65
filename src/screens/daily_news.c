#include "screens/daily_news.h"

#include <string.h>

#include "screens/option_step.h"
#include "screens/play_dialogs.h"
#include "wend/engine/mode.h"
#include "wend/store/clock.h"
#include "wend/store/daily.h"

Request daily_request(App *app, const Game *game) {
    return (Request){game, *preferences_for(app->preferences, game), .daily = true};
}

/* "Layout fish · Shift down" */
static Label todays_rules(const Options *options) {
    Label rules = {""};
    for (int i = 0; i < options->table->count; i++) {
        const Option *option = &options->table->options[i];
        const OptionValue *value = &options->values[i];
        if (option->is_rule && value->origin == FROM_COMMAND &&
            !span_is(span_of(value->text), option->initial)) {
            label_add(&rules, " · ",
                      label("%s %s", _(option->label), value_title(option, value->text).text).text);
        }
    }
    return rules;
}

static void add_place_and_streak(Label *line, const char *separator, Standing standing,
                                 DailyStreak streak) {
    if (standing.rank > 0) {
        label_add(line, separator, label(_("place %d of %d"), standing.rank, standing.count).text);
    }
    if (streak.days > 0) {
        label_add(line, separator, label(_("%d-day streak"), streak.days).text);
    }
}

Label daily_news(App *app, const Game *game, DailyStreak streak) {
    Request request = daily_request(app, game);
    Label news = {""};
    Standing standing = {0};
    Setup setup;
    Error unused = {0}; /* starting the game reports it */
    if (request_resolve(&request, app->store, &setup, &unused)) {
        app_name(app, setup.player);
        standing = scores_place(app->store, &setup);
        news = todays_rules(&setup.options);
    }
    add_place_and_streak(&news, " · ", standing, streak);
    return news;
}

static bool has_days_rules(App *app, const Setup *setup) {
    Setup usual = {.game = setup->game};
    Error unused = {0};
    memcpy(usual.daily, setup->daily, sizeof usual.daily);
    options_init(&usual.options, setup->game->options);
    daily_vary(&usual.options, usual.game, usual.daily);
    return setup_resolve(&usual, &app->store->catalogue.library, &unused) &&
           table_of(&usual) == table_of(setup);
}

Label daily_boast(App *app, const Match *match, Standing standing) {
    const Setup *setup = match_setup(match);
    const Status *status = match_status(match);
    Label line = label(_("Wend %s %s: score %d in %s"), _(setup->game->title), setup->daily,
                       status->score, clock_label(match_clock(match)).text);
    Label caveats = status->marks != 0 ? marks_label(status->marks) : (Label){""};
    label_add(&caveats, ", ", has_days_rules(app, setup) ? "" : _("other rules"));
    if (caveats.text[0] != '\0') {
        line = label("%s (%s)", line.text, caveats.text);
    }
    standing.rank = standing.count > 1 ? standing.rank : 0; /* first of one is nothing to tell */
    add_place_and_streak(&line, ", ", standing, profile_streak(app->store, date_today_utc().text));
    return line;
}
