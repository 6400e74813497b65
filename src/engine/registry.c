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

const GameEntry *registry_entry(const Registry *registry, const Game *game) {
    return &registry->entries[registry_index(registry, game)];
}
