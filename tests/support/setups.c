#include "support/setups.h"

#include <stdio.h>
#include <stdlib.h>

#include "wend/engine/mode.h"
#include "wend/store/catalogue.h"

void insist(bool worked, const Error *error) {
    if (!worked) {
        fprintf(stderr, "%s\n", error->text);
        abort();
    }
}

Library *built_in_library(void) {
    static Catalogue catalogue;
    if (catalogue.library.load == NULL) {
        catalogue_open(&catalogue, "", false);
    }
    return &catalogue.library;
}

Setup built_in_setup(const Game *game, int rivals, const char *options) {
    Error error = {0};
    Setup setup = {.game = game, .seed = 1, .rivals = rivals};
    options_init(&setup.options, game->options);
    for (Span rest = span_trim(span_of(options)); rest.length > 0;) {
        Span value = span_word(&rest);
        Span name = span_cut(&value, '=');
        insist(options_set_named(&setup.options, name, value, FROM_COMMAND, &error), &error);
    }
    insist(setup_resolve(&setup, built_in_library(), &error), &error);
    return setup;
}

Match *built_in_match(const Setup *setup) {
    Error error = {0};
    Match *match = match_begin(setup, built_in_library(), &error);
    insist(match != NULL, &error);
    return match;
}
