#include "wend/link/deal.h"

#include "link/blank_game.h"
#include "link/solver/shape_search.h"
#include "wend/link/notation.h"

/* A deal is kept once careless play has lost on it this many times running. */
static const int LOSSES_WANTED[] = {
    [DIFFICULTY_EASY] = 0,
    [DIFFICULTY_NORMAL] = 1,
    [DIFFICULTY_HARD] = 5,
};

/* A face for each pair. */
typedef struct {
    int count;
    uint16_t faces[BOARD_PAIRS_MAX];
} Deck;

typedef struct {
    const LinkRules *rules;
    Difficulty difficulty;
    Rng *rng;
    int64_t work_left;
    int stranded_count; /* after a failure: the cells whose tiles could not be taken */
    uint16_t stranded[BOARD_CELLS_MAX];
} Dealer;

/* The work allowed for finding a way to clear a shape. */
static int64_t budget_for(const Board *board) {
    return 150000 + 2400 * (int64_t)board_area(board);
}

static int cell_of(const Board *board, const Position *position, int tile) {
    return board_index(board, position_point(position, tile));
}

/* Numbers the tiles' `plan` after some way to clear their shape. */
static bool plan_shape(Dealer *dealer, Board *board, int64_t limit) {
    Position *position = position_new(board, dealer->rules);
    bool cleared = blank_game_play(position, dealer->difficulty, limit, dealer->rng);
    dealer->stranded_count = 0;
    for (int tile = 0; tile < position->tile_count; tile++) {
        if (position_holds(position, tile)) {
            dealer->stranded[dealer->stranded_count++] = (uint16_t)tile;
        }
    }
    if (cleared) {
        position_write_plan(position, board);
    }
    position_rewind(position, 0);
    for (int i = 0; i < dealer->stranded_count; i++) {
        dealer->stranded[i] = (uint16_t)cell_of(board, position, dealer->stranded[i]);
    }
    dealer->work_left -= position->bitboard.work + board_area(board) + 500;
    position_free(position);
    return cleared;
}

static void paint(Board *board, const Deck *deck) {
    for (int i = 0; i < board_area(board); i++) {
        if (is_tile(board->cells[i])) {
            board->cells[i].face = deck->faces[board->cells[i].plan - 1];
        }
    }
}

/* How many games in a row careless play loses, up to `enough`. */
static int count_losses(Dealer *dealer, const Board *board, int enough) {
    Position *position = position_new(board, dealer->rules);
    int losses = 0;
    while (losses < enough && position->bitboard.work < dealer->work_left) {
        Move move;
        while (position->bitboard.work < dealer->work_left &&
               position_any_move(position, dealer->rng, &move)) {
            position_take(position, move);
        }
        if (position_cleared(position)) {
            break;
        }
        losses++;
        position_rewind(position, 0);
    }
    dealer->work_left -= position->bitboard.work + board_area(board);
    position_free(position);
    return losses;
}

/* Any order of the deck keeps the plan good, so try a few for one that is hard enough. */
static void choose_faces(Dealer *dealer, Board *board, Deck *deck) {
    enum { DECKS_MAX = 24, WORK_MAX = 150000 };
    int wanted = deck->count > 0 ? LOSSES_WANTED[dealer->difficulty] : 0;
    rng_shuffle(dealer->rng, deck->faces, deck->count);
    Deck best = *deck;
    dealer->work_left = WORK_MAX;
    for (int i = 0, most = 0; i < DECKS_MAX && most < wanted && dealer->work_left > 0; i++) {
        paint(board, deck);
        int losses = count_losses(dealer, board, wanted);
        if (losses > most) {
            most = losses;
            best = *deck;
        }
        rng_shuffle(dealer->rng, deck->faces, deck->count);
    }
    paint(board, &best);
}

/* Neither a route nor a tile can pass stones, so each room that they wall off must pair off. */
static bool find_odd_room(const Board *board, const LinkRules *rules, Point *at) {
    Bitboard rooms;
    bitboard_init(&rooms, board,
                  &(LinkRules){.turns = TURNS_ANY, .open_border = rules->open_border});
    SpotSet unseen = {0};
    for (int i = 0; i < board_area(board); i++) {
        if (is_tile(board->cells[i])) {
            bitboard_flip(&rooms, spot_of(board_point(board, i)));
            spots_flip(&unseen, spot_of(board_point(board, i)));
        }
    }
    for (int i = 0; i < board_area(board); i++) {
        *at = board_point(board, i);
        if (spots_have(&unseen, spot_of(*at))) {
            const SpotSet *room = bitboard_reach(&rooms, spot_of(*at));
            int others = 0;
            for (int y = 0; y < rooms.height; y++) {
                others += count_bits(unseen.rows[y] & room->rows[y]);
                unseen.rows[y] &= ~room->rows[y];
            }
            if (others % 2 == 0) {
                return true;
            }
        }
    }
    return false;
}

bool deal_board(Board *board, const LinkRules *rules, int faces, Difficulty difficulty, Rng *rng,
                Error *error) {
    Point at;
    if (find_odd_room(board, rules, &at)) {
        return FAIL(error, N_("stones wall in an odd number of tiles at %s, so one can never go"),
                    cell_name(at).text);
    }
    Dealer dealer = {.rules = rules, .difficulty = difficulty, .rng = rng};
    if (!plan_shape(&dealer, board, budget_for(board)) && !shape_search(board, rules)) {
        return FAIL(error,
                    N_("found no way to clear this shape: tiles such as %s are left with no "
                       "route; try more turns, an open border or another shift"),
                    cell_name(board_point(board, dealer.stranded[0])).text);
    }
    Deck deck = {.count = board_tile_count(board) / 2};
    for (int i = 0; i < deck.count; i++) {
        deck.faces[i] = (uint16_t)(1 + i % faces);
    }
    choose_faces(&dealer, board, &deck);
    return true;
}

static bool is_vacant(const Board *board, Point at) {
    return size_contains(board->size, at) && board_at(board, at).face == EMPTY;
}

/* Puts two blank tiles on empty cells: side by side, if `together` and there is room. */
static void drop_pair(Board *board, bool together, Rng *rng) {
    uint16_t vacant[BOARD_CELLS_MAX] = {0};
    int count = 0;
    for (int i = 0; i < board_area(board); i++) {
        if (board->cells[i].face == EMPTY) {
            vacant[count++] = (uint16_t)i;
        }
    }
    rng_shuffle(rng, vacant, count);
    int first = vacant[0];
    int second = vacant[1];
    for (int i = 0; i < count && together; i++) {
        Point beside = point_step(board_point(board, vacant[i]), rng_below(rng, 2) ? RIGHT : DOWN);
        if (is_vacant(board, beside)) {
            first = vacant[i];
            second = board_index(board, beside);
            break;
        }
    }
    board->cells[first].face = 1;
    board->cells[second].face = 1;
}

static void move_stranded(Dealer *dealer, Board *board) {
    for (int i = 0; i < dealer->stranded_count; i++) {
        board->cells[dealer->stranded[i]] = (Tile){EMPTY, 0};
    }
    for (int i = 0; i < dealer->stranded_count; i += 2) {
        drop_pair(board, rng_below(dealer->rng, 8) != 0, dealer->rng);
        dealer->work_left -= board_area(board);
    }
}

static void collect_deck(const Board *board, Deck *deck) {
    bool unpaired[BOARD_CELLS_MAX + 1] = {0};
    deck->count = 0;
    for (int i = 0; i < board_area(board); i++) {
        Tile tile = board->cells[i];
        if (is_tile(tile)) {
            if (unpaired[tile.face]) {
                deck->faces[deck->count++] = tile.face;
            }
            unpaired[tile.face] = !unpaired[tile.face];
        }
    }
}

bool deal_shuffle(Board *board, const LinkRules *rules, Difficulty difficulty, Rng *rng) {
    int64_t budget = budget_for(board);
    Dealer dealer = {.rules = rules, .difficulty = difficulty, .rng = rng, .work_left = 4 * budget};
    Board trial = *board;
    for (int64_t limit = budget / 2; !plan_shape(&dealer, &trial, limit); limit = 0) {
        if (dealer.work_left <= 0) {
            return false;
        }
        move_stranded(&dealer, &trial);
        if (dealer.work_left > 3 * budget) { /* at first, leave no tile in mid-air */
            shift_board(&trial, rules->shift);
        }
    }
    Deck deck;
    collect_deck(board, &deck);
    choose_faces(&dealer, &trial, &deck);
    *board = trial;
    return true;
}
