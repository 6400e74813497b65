#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "wend/cli/command.h"
#include "wend/engine/marks.h"
#include "wend/screens/screens.h"
#include "wend/store/clock.h"
#include "wend/term/terminal.h"

bool app_prepare(App *app, Invocation *invocation, Error *error) {
    Store *store = &invocation->store;
    *app = (App){
        .store = store,
        .preferences = &invocation->preferences,
        .hosting = invocation->hosting,
        .hosted_name = invocation->hosted_name,
        .size = terminal_size(),
        .unicode = invocation->unicode,
        .now = clock_millis(),
        .recording = {.path = invocation_flag(invocation, FLAG_RECORD)},
    };
    /* A theme from the settings may be mended in the menu, but one just typed is refused. */
    const OptionValue *theme =
        &invocation->preferences.sections[SECTION_LOOK].options.values[LOOK_THEME];
    if (!invocation_check_record(invocation, error) ||
        (theme->origin == FROM_COMMAND &&
         !theme_load(&app->theme, &store->catalogue.library, theme->text, 256, error))) {
        return false;
    }
    preferences_load(&invocation->preferences, store, invocation->hosting != NULL);
    app_apply_look(app);
    store->translate = translate;
    return true;
}

ExitStatus app_run(App *app, Error *error) {
    app->store->catalogue.allows_pipes = false;
    /* A board or a record that came down a pipe has used it up; the keys are on the terminal. */
    bool has_keys =
        !feof(stdin) || !isatty(STDOUT_FILENO) || freopen("/dev/tty", "r+", stdin) != NULL;
    bool ran = has_keys ? terminal_run(app, error) : FAIL(error, "this needs a terminal");
    app_quit(app);
    for (int i = 0; i < GAMES_MAX; i++) {
        if (app->parting_words[i].text[0] != '\0') {
            fprintf(stderr, "%s\n", app->parting_words[i].text);
        }
    }
    fputs(buffer_text(&app->recording.held), stdout);
    buffer_free(&app->recording.held);
    return ran ? EXIT_YES : EXIT_USAGE;
}

static ExitStatus app_abandon(App *app, ExitStatus status) {
    app_quit(app);
    return status;
}

ExitStatus run_menu(Invocation *invocation, Error *error) {
    App app;
    if (!app_prepare(&app, invocation, error)) {
        return EXIT_USAGE;
    }
    menu_open(&app);
    room_return(&app);
    return app_run(&app, error);
}

static bool check_bots(const Invocation *invocation, Error *error) {
    if (invocation->bot_count == 0 && option_is_on(&invocation->flags, FLAG_WATCH)) {
        return FAIL(error, "--watch needs --bot; 'wend watch' watches other players");
    }
    return invocation->bot_count <= 1 || FAIL(error, "a player can bring one --bot to a round");
}

/* The record settles the whole game, and leaves only the looks and --record to choose. */
static bool check_ghost_alone(Invocation *invocation, Error *error) {
    const Options *const tables[] = {
        &invocation->flags, preferences_for(&invocation->preferences, invocation->command->game)};
    for (int t = 0; t < COUNT_OF(tables); t++) {
        for (int i = 0; i < tables[t]->table->count; i++) {
            const Option *option = &tables[t]->table->options[i];
            bool is_free = t == 0 ? i == FLAG_GHOST || i == FLAG_RECORD : option->is_look;
            if (tables[t]->values[i].origin == FROM_COMMAND && !is_free) {
                return FAIL(error, "--ghost plays the record's own game, so it cannot take --%s",
                            option->name);
            }
        }
    }
    return true;
}

static bool play_ghost_file(App *app, Invocation *invocation, const char *path, Error *error) {
    Match *recorded = check_ghost_alone(invocation, error)
                          ? record_file_load(app->store->games, path, error).match
                          : NULL;
    if (recorded == NULL) {
        return false;
    }
    const Game *game = match_setup(recorded)->game;
    if (game->options != invocation->command->game->options) {
        match_free(recorded);
        return FAIL_AT(error, path, 0, "this is a record of %s; try 'wend %s --ghost'", game->title,
                       game->name);
    }
    app->store->catalogue.allows_pipes = false;
    return play_against(app, recorded, error);
}

/* Whoever names a level, a deal or a rule has come to play that. */
static bool play_or_open_map(App *app, const Request *request, Error *error) {
    bool is_particular = request->level > 0 || request->has_seed || request->daily ||
                         options_rules_from(&request->options, FROM_COMMAND);
    if (is_particular || map_kind(app, request) != MAP_IN_PARTS) {
        return play_new(app, request, error);
    }
    map_open(app, request);
    return true;
}

ExitStatus run_game(Invocation *invocation, Error *error) {
    App app;
    if (!check_bots(invocation, error) || !app_prepare(&app, invocation, error)) {
        return EXIT_USAGE;
    }
    Request request = invocation_request(invocation);
    const char *ghost = invocation_flag(invocation, FLAG_GHOST);
    bool is_open = ghost != NULL ? play_ghost_file(&app, invocation, ghost, error)
                                 : play_or_open_map(&app, &request, error);
    return is_open ? app_run(&app, error) : app_abandon(&app, EXIT_USAGE);
}

ExitStatus run_resume(Invocation *invocation, Error *error) {
    App app;
    const Game *game = NULL;
    if (!invocation_game(invocation, &game, error) || !app_prepare(&app, invocation, error)) {
        return EXIT_USAGE;
    }
    invocation->store.catalogue.allows_pipes = false;
    bool is_found = (game == NULL && room_return(&app)) || play_resume(&app, NULL, game, error);
    return is_found ? app_run(&app, error) : app_abandon(&app, EXIT_NO);
}

ExitStatus run_watch(Invocation *invocation, Error *error) {
    App app;
    if (!app_prepare(&app, invocation, error)) {
        return EXIT_USAGE;
    }
    const char *name = invocation->operand_count > 0 ? invocation->operands[0] : NULL;
    return watch_open(&app, name, error) ? app_run(&app, error) : app_abandon(&app, EXIT_NO);
}

static void print_result(const Match *match) {
    const Status *status = match_status(match);
    Buffer marks = {0};
    marks_write(status->marks, ",", NULL, &marks);
    printf("game=%s result=%s score=%d level=%d clock_ms=%" PRId64 " seed=%" PRIu64 " assisted=%s",
           match_setup(match)->game->name, outcome_name(status->outcome), status->score,
           status->level, match_clock(match), match_setup(match)->seed,
           status->marks != 0 ? buffer_text(&marks) : "no");
    buffer_free(&marks);
    if (game_has_rounds(match_setup(match)->game)) {
        Seat winner = match_winner(match);
        Buffer name = {0};
        text_add_clean(&name,
                       span_of(winner != NO_SEAT ? match_occupant(match, winner)->name : "-"));
        printf(" winner=%s", buffer_text(&name));
        buffer_free(&name);
    }
    putchar('\n');
}

ExitStatus run_replay(Invocation *invocation, Error *error) {
    App app;
    bool only_check = option_is_on(&invocation->flags, FLAG_CHECK);
    RecordFile file = record_file_load(invocation->store.games, invocation->operands[0], error);
    if (file.match != NULL && !only_check && app_prepare(&app, invocation, error)) {
        invocation->store.catalogue.allows_pipes = false;
        replay_open(&app, file.match);
        return app_run(&app, error);
    }
    ExitStatus status = only_check && file.result == LOAD_DAMAGED ? EXIT_NO : EXIT_USAGE;
    if (only_check && file.match != NULL) {
        print_result(file.match);
        status = EXIT_YES;
    }
    match_free(file.match);
    return status;
}
