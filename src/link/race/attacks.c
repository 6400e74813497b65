#include "link/race/attacks.h"

#include "link/safe_link.h"
#include "link/state.h"
#include "wend/link/shift.h"

enum { ATTACK_STREAMS = 2 << 20, PLACINGS_TRIED = 3 };

static Rng attack_rng(const LinkState *link) {
    return rng_stream(link->seed, ATTACK_STREAMS + (uint64_t)link->changes);
}

int extra_tiles_for(const LinkState *link) {
    return min_int(RACE_EXTRA_TILES, link->tiles_dealt - link->tiles_left);
}

static void reflect(const Board *board, Board *image) {
    image->size = board->size;
    for (int i = 0; i < board_area(board); i++) {
        Point at = board_point(board, i);
        image->cells[i] = board_at(board, (Point){board->size.width - 1 - at.x, at.y});
    }
}

bool attack_mirror(const LinkState *link, Board *board) {
    reflect(&link->board, board);
    /* Routes are the same either way round, but tiles still slide the way that they did. */
    if (link->rules.shift == SHIFT_NONE) {
        return true;
    }
    Rng rng = attack_rng(link);
    shift_board(board, link->rules.shift);
    return is_clearable(board, &link->rules) ||
           deal_shuffle(board, &link->rules, link->difficulty, &rng);
}

/* Puts pairs on cells that have been cleared, of which there are at least as many as tiles gone. */
static void scatter_pairs(const RaceState *race, Seat target, Rng *rng, Board *board) {
    const LinkState *link = &race->racers[target].link;
    uint16_t cleared[BOARD_CELLS_MAX] = {0};
    int count = 0;
    *board = link->board;
    for (int i = 0; i < board_area(board); i++) {
        if (board->cells[i].face == EMPTY && race_was_dealt(race, target, board_point(board, i))) {
            cleared[count++] = (uint16_t)i;
        }
    }
    rng_shuffle(rng, cleared, count);
    for (int i = 0; i < extra_tiles_for(link); i += 2) {
        Tile tile = {.face = (uint16_t)(1 + rng_below(rng, link->faces))};
        board->cells[cleared[i]] = board->cells[cleared[i + 1]] = tile;
    }
    shift_board(board, link->rules.shift);
}

bool attack_extra(const RaceState *race, Seat target, Board *board) {
    const LinkState *link = &race->racers[target].link;
    Rng rng = attack_rng(link);
    for (int i = 0; i < PLACINGS_TRIED; i++) {
        scatter_pairs(race, target, &rng, board);
        if (is_clearable(board, &link->rules)) {
            return true;
        }
    }
    return deal_shuffle(board, &link->rules, link->difficulty, &rng);
}

bool attack_fits(const LinkState *link, RaceItem item, const Board *board) {
    if (item == ITEM_EXTRA) {
        return board_highest_face(board) <= link->faces &&
               is_rearrangement(&link->board, board, extra_tiles_for(link));
    }
    Board image;
    reflect(&link->board, &image);
    return is_rearrangement(&image, board, 0);
}
