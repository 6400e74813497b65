#include "wend/store/request.h"

#include <string.h>

#include "wend/base/rng.h"
#include "wend/engine/mode.h"
#include "wend/store/clock.h"

enum { SEED_LIMIT = 1000000000 };

uint64_t random_seed(void) {
    return fresh_number() % SEED_LIMIT;
}

/* The daily game is everyone's, so no standing preference may change its rules. */
static void make_daily(Setup *setup) {
    memcpy(setup->daily, date_today_utc().text, sizeof setup->daily);
    setup->seed = span_hash(span_of(setup->daily)) % SEED_LIMIT;
    for (int i = 0; i < setup->options.table->count; i++) {
        if (setup->options.table->options[i].is_rule &&
            setup->options.values[i].origin < FROM_COMMAND) {
            options_reset(&setup->options, i);
        }
    }
}

void request_mention_settings(const Request *request, Error *error) {
    if (!request->daily && options_rules_from(&request->options, FROM_SETTINGS)) {
        Error cause = *error;
        error_set(error, "%s (the settings change the rules)", cause.text);
    }
}

bool request_resolve(const Request *request, Store *store, Setup *setup, Error *error) {
    *setup = (Setup){.game = request->game,
                     .options = request->options,
                     .seed = request->has_seed ? request->seed : random_seed()};
    if (request->daily && request->has_seed) {
        return FAIL(error, "the daily game has its own seed, so it cannot take --seed");
    }
    if (request->daily) {
        make_daily(setup);
    }
    return options_resolve(request->game, &setup->options, &store->catalogue.library, error);
}
