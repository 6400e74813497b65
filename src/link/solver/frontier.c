#include "link/solver/frontier.h"

#include <stdlib.h>

#include "wend/base/memory.h"

/* Ranks further than this below the best count as equal. */
enum { SHORTFALL_MAX = 255 };

void frontier_add(Frontier *frontier, Candidate candidate) {
    if (frontier->waiting_count == frontier->waiting_capacity) {
        frontier->waiting = reserve(frontier->waiting, &frontier->waiting_capacity,
                                    frontier->waiting_count + 1, sizeof candidate);
    }
    if (frontier->waiting_count == 0 || candidate.rank > frontier->best_rank) {
        frontier->best_rank = candidate.rank;
    }
    frontier->waiting[frontier->waiting_count++] = candidate;
}

static int shortfall(int32_t best_rank, Candidate candidate) {
    return min_int(best_rank - candidate.rank, SHORTFALL_MAX);
}

void frontier_choose(Frontier *frontier, size_t count) {
    Candidate *waiting = frontier->waiting;
    size_t total = frontier->waiting_count;
    int32_t best_rank = frontier->best_rank;
    count = count < total ? count : total;
    frontier->chosen = reserve(frontier->chosen, &frontier->chosen_capacity,
                               frontier->chosen_count + count, sizeof(Step));

    /* All that fall short by less than `bar` are chosen, and the first `ties` of those on it. */
    uint32_t tally[SHORTFALL_MAX + 1] = {0};
    for (size_t i = 0; i < total; i++) {
        tally[shortfall(best_rank, waiting[i])]++;
    }
    int bar = 0;
    size_t ties = count;
    while (ties > tally[bar]) {
        ties -= tally[bar++];
    }

    size_t kept = 0;
    int32_t best_kept = INT32_MIN;
    for (size_t i = 0; i < total; i++) {
        int below = shortfall(best_rank, waiting[i]);
        if (below < bar || (below == bar && ties > 0)) {
            ties -= below == bar;
            frontier->chosen[frontier->chosen_count++] = waiting[i].step;
        } else {
            best_kept = max_int(best_kept, waiting[i].rank);
            waiting[kept++] = waiting[i];
        }
    }
    frontier->waiting_count = kept;
    frontier->best_rank = best_kept;
}

void frontier_free(Frontier *frontier) {
    free(frontier->waiting);
    free(frontier->chosen);
}
