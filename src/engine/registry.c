#include "wend/engine/registry.h"

#include <assert.h>

int registry_find(const Registry *registry, Span name) {
    for (int i = 0; i < registry->count; i++) {
        if (span_is(name, registry->entries[i].game->name)) {
            return i;
        }
    }
    return -1;
}

int registry_index(const Registry *registry, const Game *game) {
    int index = registry_find(registry, span_of(game->name));
    assert(index >= 0);
    return index;
}

const Game *registry_choose(const Registry *registry, const Game *game, const Options *options) {
    for (int i = 0; i < GAMES_MAX; i++) {
        const Game *round = registry->rounds[i].game;
        if (round != NULL && round->options == game->options && round->round.is_chosen(options)) {
            return round;
        }
    }
    return game;
}

const GameEntry *registry_entry(const Registry *registry, const Game *game) {
    for (int i = 0; i < GAMES_MAX; i++) {
        if (registry->rounds[i].game == game) {
            return &registry->rounds[i];
        }
    }
    return &registry->entries[registry_index(registry, game)];
}
