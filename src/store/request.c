#include "wend/store/request.h"

#include "wend/base/reader.h"
#include "wend/base/rng.h"
#include "wend/engine/mode.h"
#include "wend/store/clock.h"
#include "wend/store/daily.h"

enum { USUAL_RIVALS = 3 };

uint64_t random_seed(void) {
    return fresh_number() % SEED_LIMIT;
}

/* The daily game is everyone's, so no standing preference may change its rules. */
static void drop_standing_rules(Setup *setup) {
    for (int i = 0; i < setup->options.table->count; i++) {
        if (setup->options.table->options[i].is_rule &&
            setup->options.values[i].origin < FROM_COMMAND) {
            options_reset(&setup->options, i);
        }
    }
}

/* Someone who names a mode or a rule gets just that, with the day's seed. */
static bool make_daily(const Store *store, Setup *setup, Error *error) {
    const Options *options = &setup->options;
    drop_standing_rules(setup);
    if (!daily_choose(store, setup, error)) {
        return false;
    }
    if (options->values[OPTION_MODE].origin != FROM_COMMAND &&
        !options_rules_from(options, FROM_COMMAND)) {
        daily_vary(&setup->options, setup->game, setup->daily);
    }
    return true;
}

void request_mention_settings(const Request *request, Error *error) {
    if (!request->daily && options_rules_from(&request->options, FROM_SETTINGS)) {
        Error cause = *error;
        error_set(error, "%s (the settings change the rules)", cause.text);
    }
}

bool setup_is_given(const Setup *setup) {
    const Options *options = &setup->options;
    bool is_given = false;
    for (int i = 0; i < options->table->count; i++) {
        const Option *option = &options->table->options[i];
        is_given |= option->one_off && option->is_rule && options->values[i].word == NO_WORD;
    }
    return is_given;
}

/* Line by line, so that it does not matter how the file was saved. */
static void add_to_digest(Store *store, const Option *option, const char *name, uint64_t *digest) {
    Asset asset;
    Reader reader;
    Error unused = {0};
    if (name != NULL && option->is_rule && option->type == OPTION_ASSET &&
        span_find(span_of(name), option->words) < 0 && built_in_find(option->kind, name) == NULL &&
        catalogue_load(&store->catalogue, option->kind, name, &asset, &unused) &&
        reader_open(&reader, asset.source, asset.text, &unused)) {
        for (Span line; reader_next(&reader, &line);) {
            *digest = scramble(*digest + span_hash(line));
        }
    }
}

/* A mode needs none: all that it says is in the options. */
static void digest_files(Store *store, Setup *setup) {
    for (int i = OPTION_MODE + 1; i < setup->options.table->count; i++) {
        const Option *option = &setup->options.table->options[i];
        add_to_digest(store, option, setup->options.values[i].text, &setup->files);
        for (int level = 1; level <= setup->levels.count; level++) {
            add_to_digest(store, option, level_value(&setup->levels, level, i), &setup->files);
        }
    }
}

/* The seats that this terminal takes. */
static int own_seats(const Request *request) {
    return 1 + (request->has_guest || (request->bot != NULL && !request->is_show));
}

/* And those that it gives to the computer. */
static int rival_seats(const Request *request, const Game *game) {
    bool has_company = request->room != NULL || request->has_guest;
    int usual = has_company ? 0 : min_int(USUAL_RIVALS, game->round.seats_max - own_seats(request));
    return request->has_rivals ? request->rivals : usual;
}

static bool check_bot(const Request *request, const Store *store, const Setup *setup,
                      Error *error) {
    const ComputerPlayer *computer = registry_entry(store->games, setup->game)->computer;
    if (store_is_hosted(store)) {
        return FAIL(error, "this server does not allow --bot");
    }
    if (computer == NULL || computer->dialect == NULL) {
        return FAIL(error, "mode '%.40s' has no seat for a bot; 'wend list modes' shows the others",
                    setup->options.values[OPTION_MODE].text);
    }
    return !request->has_guest || FAIL(error, "--bot cannot go with --two-players");
}

static bool check_seats(const Request *request, const Setup *setup, Error *error) {
    int most = setup->game->round.seats_max;
    if (most == 0) {
        bool wants_company = request->room != NULL || request->has_guest || request->is_private ||
                             request->has_rivals || request->has_skill;
        return !wants_company ||
               FAIL(error, "mode '%.40s' is for one player; 'wend list modes' shows the others",
                    setup->options.values[OPTION_MODE].text);
    }
    if (request->daily) {
        return FAIL(error, "the daily game is for one player");
    }
    return rival_seats(request, setup->game) + own_seats(request) <= most ||
           FAIL(error, "this game has %d seats at most", most);
}

bool request_resolve(const Request *request, Store *store, Setup *setup, Error *error) {
    *setup = (Setup){.game = request->game,
                     .options = request->options,
                     .skipped = max_int(0, request->level - 1),
                     .seed = request->has_seed ? request->seed : random_seed()};
    if (request->daily && request->has_seed) {
        return FAIL(error, "the daily game has its own seed, so it cannot take --seed");
    }
    if (request->has_seed) {
        daily_recognise(store, setup);
    }
    if ((request->daily && !make_daily(store, setup, error)) ||
        !setup_resolve(setup, &store->catalogue.library, error)) {
        return false;
    }
    setup->game = registry_choose(store->games, request->game, &setup->options);
    if ((request->bot != NULL && !check_bot(request, store, setup, error)) ||
        !check_seats(request, setup, error)) {
        return false;
    }
    if (game_has_rounds(setup->game)) {
        setup->rivals = rival_seats(request, setup->game);
        setup->skipped = 0; /* each round is a first level */
    } else if (request->is_show) {
        registry_entry(store->games, setup->game)->computer->take_over(&setup->options);
    }
    digest_files(store, setup);
    return true;
}
