#include "fuzz/fuzz.h"
#include "wend/link/board_file.h"
#include "wend/link/notation.h"
#include "wend/link/opening.h"
#include "wend/link/route.h"
#include "wend/link/solve.h"

static void solve_and_check(Board *board, const LinkRules *rules) {
    static Solution solution;
    static LinkRoute route;
    if (solve_board(board, rules, BUDGET_QUICK, &solution) == SOLVED) {
        for (int i = 0; i < solution.length; i++) {
            require(route_find(board, rules, solution.moves[i], &route) == ROUTE_FOUND);
            board_take(board, solution.moves[i], rules->shift);
        }
        require(board_tile_count(board) == 0);
    }
}

static void fuzz(Store *store, Span text, Error *error) {
    static Sheet sheet;
    static Board board;
    (void)store;
    layout_read("f", text, &board, error);
    Reader reader;
    Options options;
    options_init(&options, &LINK_OPTIONS);
    bool good = reader_open(&reader, "f", text, error);
    while (good && sheet_read(&reader, CELLS_ARE_WORDS, BOARD_LIMIT, &sheet, error) &&
           sheet.size.height > 0) {
        good = link_read_header(&sheet, &options, error) &&
               board_file_read(&sheet, &options, &board, error) &&
               board_check_pairs(&sheet, &board, error);
        if (good) {
            LinkRules rules = link_rules(&options);
            solve_and_check(&board, &rules);
        }
    }
}
