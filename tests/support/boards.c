#include "support/boards.h"

#include <string.h>

#include "wend/link/route.h"

Board board_of(const char *picture) {
    Board board = {.size = {(int)strcspn(picture, "/"), 1}};
    Tile *cell = board.cells;
    for (const char *letter = picture; *letter != '\0'; letter++) {
        if (*letter == '/') {
            board.size.height++;
        } else if (*letter == '.' || *letter == '#') {
            *cell++ = (Tile){*letter == '.' ? EMPTY : STONE, 0};
        } else {
            *cell++ = (Tile){(uint16_t)(*letter - 'a' + 1), 0};
        }
    }
    return board;
}

const char *picture_of(const Board *board) {
    static char picture[BOARD_CELLS_MAX + BOARD_HEIGHT_MAX];
    char *letter = picture;
    for (int i = 0; i < board_area(board); i++) {
        Tile tile = board->cells[i];
        if (i > 0 && i % board->size.width == 0) {
            *letter++ = '/';
        }
        *letter++ = (char)(is_tile(tile) ? 'a' + (tile.face - 1) % 26 : ".#"[tile.face == STONE]);
    }
    *letter = '\0';
    return picture;
}

Board full_board(Size size) {
    Board board = {.size = size};
    for (int i = 0; i < board_area(&board) / 2 * 2; i++) {
        board.cells[i].face = 1;
    }
    return board;
}

Board random_board(Rng *rng, Size size, int faces, int gaps, int stones) {
    Board board = {.size = size};
    uint16_t places[BOARD_CELLS_MAX];
    int count = 0;
    for (int i = 0; i < board_area(&board); i++) {
        int roll = rng_below(rng, 100);
        if (roll < stones) {
            board.cells[i].face = STONE;
        } else if (roll >= stones + gaps) {
            places[count++] = (uint16_t)i;
        }
    }
    rng_shuffle(rng, places, count);
    for (int i = 0; i < count - count % 2; i++) {
        board.cells[places[i]].face = (uint16_t)(1 + i / 2 % faces);
    }
    return board;
}

Size random_size(Rng *rng, Size limit) {
    int width = 2 + rng_below(rng, limit.width - 1);
    return (Size){width, 1 + rng_below(rng, limit.height)};
}

LinkRules random_rules(Rng *rng) {
    static const int turns[] = {0, 1, 2, 2, 3, 4, TURNS_ANY};
    LinkRules rules = {.turns = turns[rng_below(rng, COUNT_OF(turns))]};
    rules.open_border = rng_below(rng, 2) == 0;
    rules.shift = rng_below(rng, 3) == 0 ? SHIFT_NONE : (Shift)rng_below(rng, SHIFT_COUNT);
    return rules;
}

bool is_legal(const Board *board, const LinkRules *rules, Pair pair) {
    LinkRoute route;
    return route_find(board, rules, pair, &route) == ROUTE_FOUND;
}

bool solution_clears(const Board *board, const LinkRules *rules, const Solution *solution) {
    Board rest = *board;
    for (int i = 0; i < solution->length; i++) {
        if (!is_legal(&rest, rules, solution->moves[i])) {
            return false;
        }
        board_take(&rest, solution->moves[i], rules->shift);
    }
    return board_tile_count(&rest) == 0;
}

bool plan_clears(const Board *board, const LinkRules *rules) {
    Solution solution;
    solution_from_plan(board, rules->shift, &solution);
    return solution_clears(board, rules, &solution);
}
