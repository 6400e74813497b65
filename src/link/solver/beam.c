#include "link/solver/beam.h"

#include <stdlib.h>

#include "link/solver/frontier.h"
#include "link/solver/hash_set.h"
#include "link/solver/open_moves.h"
#include "wend/base/memory.h"

/* What a position's rank is made of. A move is rare if few other games of its length have taken
 * those tiles: they are hard to free, and games that differ do not all fail in the same way. */
enum {
    FOR_CHOICE = 32, /* for each doubling of the faces that have a move */
    FOR_FINISHED_FACE = 12,
    FOR_RARE_MOVE = 4, /* for each doubling of rarity */
    FOR_RARE_LAST_MOVE = 3,
    FOR_STILL_TILE = 8, /* taken last, with nothing to slide into its cell */
};

typedef struct {
    Frontier frontier;
    HashSet known;
    uint32_t visited; /* how many of the chosen */
    uint32_t *takers; /* by tile: how many of those had taken it */
} Layer;

/* One move of the game that is on the board. */
typedef struct {
    uint32_t index; /* among the chosen of its layer */
    uint64_t taken; /* a hash of which tiles are gone */
    int finished_faces;
} Waypoint;

struct Beam {
    Position *position;
    int layer_count;
    Layer *layers; /* by the number of moves made */
    uint32_t *takers;
    Waypoint path[BOARD_PAIRS_MAX + 1];
    int depth;     /* the layer that this pass has come to */
    size_t widths; /* of all passes before it, added up */
    size_t room, reached, visited;
    bool has_skipped; /* some position had too many moves to list, so there can be no proof */
};

Beam *beam_new(Position *position, size_t room) {
    Beam *beam = allocate(1, sizeof *beam);
    size_t tiles = (size_t)position->tile_count;
    beam->position = position;
    beam->layer_count = position->tile_count / 2 + 1;
    beam->layers = allocate((size_t)beam->layer_count, sizeof *beam->layers);
    beam->takers = allocate((size_t)beam->layer_count * tiles, sizeof *beam->takers);
    for (int i = 0; i < beam->layer_count; i++) {
        beam->layers[i].takers = &beam->takers[(size_t)i * tiles];
    }
    frontier_add(&beam->layers[0].frontier, (Candidate){0});
    frontier_choose(&beam->layers[0].frontier, 1);
    beam->room = room;
    beam->reached = 1;
    return beam;
}

void beam_free(Beam *beam) {
    if (beam != NULL) {
        for (int i = 0; i < beam->layer_count; i++) {
            frontier_free(&beam->layers[i].frontier);
            hash_set_free(&beam->layers[i].known);
        }
        free(beam->layers);
        free(beam->takers);
        free(beam);
    }
}

static uint64_t with_move(uint64_t taken, Move move) {
    return taken ^ scramble(move.a + 1U) ^ scramble(move.b + 1U);
}

static bool is_last_pair(const Position *position, Move move) {
    return position->families[position->family_of[move.a]].left == 2;
}

/* Sets up a chosen position of the present layer, from the last that it shares with the path. */
static void go_to(Beam *beam, uint32_t index) {
    Position *position = beam->position;
    Waypoint *path = beam->path;
    int depth = beam->depth;
    for (; depth > position->depth || path[depth].index != index; depth--) {
        path[depth].index = index;
        index = beam->layers[depth].frontier.chosen[index].parent;
    }
    position_rewind(position, depth);
    for (depth++; depth <= beam->depth; depth++) {
        Move move = beam->layers[depth].frontier.chosen[path[depth].index].move;
        path[depth].taken = with_move(path[depth - 1].taken, move);
        path[depth].finished_faces = path[depth - 1].finished_faces + is_last_pair(position, move);
        position_take(position, move);
    }
}

/* The same for two moves that lead to the same position. */
static uint64_t hash_after(Beam *beam, Move move) {
    Position *position = beam->position;
    if (position->slope_count <= 1) { /* tiles keep to their lines, in order */
        return with_move(beam->path[position->depth].taken, move);
    }
    position_take(position, move);
    uint64_t hash = position->hash;
    position_rewind(position, position->depth - 1);
    return hash;
}

static int still_tiles(const Position *position, Move move) {
    return position_bears_nothing(position, move.a) + position_bears_nothing(position, move.b);
}

/* In a settled position, to take the last two of a face from the ends of their lines
 * moves nothing, now or later. It only opens routes, so no other move need be tried. */
static void prefer_harmless_move(const Position *position, OpenMoves *open) {
    for (int i = 0; i < open->count && position_is_settled(position); i++) {
        if (is_last_pair(position, open->moves[i]) && still_tiles(position, open->moves[i]) == 2) {
            open->moves[0] = open->moves[i];
            open->count = 1;
        }
    }
}

/* The logarithm to base 2, in eighths, by straight lines between the powers. */
static int doublings(uint64_t number) {
    int whole = highest_bit(number);
    return 8 * whole + (int)(number << 3 >> whole & 7);
}

static int rarity(const Layer *layer, Move move) {
    uint64_t games = layer->visited + 1;
    return doublings(games * games) -
           doublings((uint64_t)(layer->takers[move.a] + 1) * (layer->takers[move.b] + 1));
}

/* Counts the present position among those of its layer, and ranks it against them. */
static int judge(Beam *beam, const OpenMoves *open) {
    Position *position = beam->position;
    Layer *layer = &beam->layers[position->depth];
    int rarities = 0;
    layer->visited++;
    for (int i = 0; i < position->depth; i++) {
        Move move = position->moves[i];
        layer->takers[move.a]++;
        layer->takers[move.b]++;
        rarities += rarity(layer, move);
    }
    position->bitboard.work += position->depth / 2;
    int choice = doublings((uint64_t)open->faces + 3);
    return (FOR_CHOICE * choice + FOR_RARE_MOVE * rarities) / 8 +
           FOR_FINISHED_FACE * beam->path[position->depth].finished_faces;
}

/* Adds the positions that follow the present one to the next layer, unless they are known. */
static void branch(Beam *beam) {
    Position *position = beam->position;
    Layer *next = &beam->layers[position->depth + 1];
    OpenMoves open;
    open_moves_find(position, &open);
    beam->has_skipped |= open.count == OPEN_MOVES_MAX;
    int rank = judge(beam, &open);
    prefer_harmless_move(position, &open);
    for (int i = 0; i < open.count; i++) {
        Move move = open.moves[i];
        position->bitboard.work += 4;
        if (hash_set_add(&next->known, hash_after(beam, move))) {
            int merit = FOR_STILL_TILE * still_tiles(position, move) +
                        FOR_RARE_LAST_MOVE * rarity(next, move) / 8;
            Step step = {beam->path[position->depth].index, move};
            frontier_add(&next->frontier, (Candidate){step, rank + merit});
            position->bitboard.work += 4;
            beam->reached++;
        }
    }
}

/* Passes grow wider, or choosing would come to cost more than looking. */
static size_t width(const Beam *beam) {
    return 1 + beam->widths / 8;
}

static void enter_next_layer(Beam *beam) {
    if (++beam->depth == beam->layer_count) {
        beam->depth = 0;
        beam->widths += width(beam);
    }
    Frontier *frontier = &beam->layers[beam->depth].frontier;
    if (frontier->waiting_count > 0) {
        beam->position->bitboard.work += 8 + (int64_t)frontier->waiting_count / 3;
        frontier_choose(frontier, width(beam));
    }
}

Solvability beam_search(Beam *beam, int64_t limit) {
    Position *position = beam->position;
    position_rewind(position, 0);
    while (beam->visited < beam->reached) {
        if (position->bitboard.work >= limit || beam->reached > beam->room) {
            return UNKNOWN;
        }
        const Layer *layer = &beam->layers[beam->depth];
        if (layer->visited == layer->frontier.chosen_count) {
            enter_next_layer(beam);
            continue;
        }
        go_to(beam, layer->visited);
        if (position_cleared(position)) {
            return SOLVED;
        }
        branch(beam);
        beam->visited++;
    }
    return beam->has_skipped ? UNKNOWN : IMPOSSIBLE;
}
