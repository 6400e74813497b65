#include "link/solver/position.h"

#include <stdlib.h>

#include "wend/base/memory.h"

void position_write_plan(Position *position, Board *board) {
    int moves = position->depth;
    position_rewind(position, 0);
    for (int i = 0; i < moves; i++) {
        Move move = position->moves[i];
        board->cells[board_index(board, position_point(position, move.a))].plan = (uint16_t)(i + 1);
        board->cells[board_index(board, position_point(position, move.b))].plan = (uint16_t)(i + 1);
    }
}

/* A tile can only link if it has an empty cell or a twin beside it. This errs towards yes, and
 * is written without branches, which no processor could predict. */
static inline bool may_link(const Position *position, Spot spot, Family family) {
    const TileId *at = &position->tile_at[spot];
    unsigned size = (unsigned)(family.end - family.first);
    unsigned near =
        (unsigned)(bitboard_exposed(&position->bitboard, spot_y(spot)) >> spot_x(spot)) & 1;
    near += (unsigned)(at[-1] - family.first) < size;
    near += (unsigned)(at[1] - family.first) < size;
    near += (unsigned)(at[-SPOT_STRIDE] - family.first) < size;
    near += (unsigned)(at[SPOT_STRIDE] - family.first) < size;
    return near != 0;
}

/* Lists a family's moves, starting from its tile number `start` and going round. */
static inline int list_family(Position *position, Family family, int start, Move *moves, int room) {
    Bitboard *bitboard = &position->bitboard;
    Sightlines lines[BOARD_CELLS_MAX + 1];
    int candidates = 0;
    for (int i = family.first, tile = start; i < family.end; i++) {
        Spot spot = position->spots[tile];
        lines[candidates].spot = spot;
        candidates += spot != NO_SPOT && may_link(position, spot, family);
        tile = tile + 1 < family.end ? tile + 1 : family.first;
    }
    bitboard->work += 1 + (family.end - family.first) / 2;
    int count = 0;
    for (int b = 0; b < candidates && candidates > 1; b++) {
        lines[b] = bitboard_sightlines(bitboard, lines[b].spot);
        bitboard->work += 1 + b / 2;
        for (int a = 0; a < b; a++) {
            if (bitboard_joins(bitboard, lines[b], lines[a])) {
                moves[count++] =
                    (Move){position->tile_at[lines[a].spot], position->tile_at[lines[b].spot]};
                if (count == room) {
                    return count;
                }
            }
        }
    }
    return count;
}

bool position_family_move(Position *position, int family, Rng *rng, Move *move) {
    Family twins = position->families[family];
    if (twins.left == 0) {
        return false;
    }
    int start = twins.first + (twins.left > 2 ? rng_below(rng, twins.end - twins.first) : 0);
    return list_family(position, twins, start, move, 1) > 0;
}

bool position_any_move(Position *position, Rng *rng, Move *move) {
    int count = position->family_count;
    int start = rng_below(rng, max_int(count, 1));
    for (int i = start; i < start + count; i++) {
        if (position_family_move(position, i < count ? i : i - count, rng, move)) {
            return true;
        }
    }
    return false;
}

int position_list_moves(Position *position, Move *moves, int room) {
    int count = 0;
    for (int i = 0; i < position->family_count && count < room; i++) {
        Family family = position->families[i];
        count += list_family(position, family, family.first, &moves[count], room - count);
    }
    return count;
}

static bool may_step(const Board *board, Sweep sweep, Point from, Direction heading) {
    Point to = point_step(from, heading);
    return size_contains(board->size, to) && board_at(board, from).face != STONE &&
           board_at(board, to).face != STONE && sweep_heading(sweep, board->size, to) == heading;
}

static void survey_slope(Slope *slope, const Board *board, Sweep sweep) {
    slope->vertical = sweep.first == UP || sweep.first == DOWN;
    slope->lines = slope->vertical ? board->size.width : board->size.height;
    for (int i = 0; i < board_area(board); i++) {
        Point at = board_point(board, i);
        Direction heading = sweep_heading(sweep, board->size, at);
        if (may_step(board, sweep, at, heading)) {
            uint64_t *lines = heading == UP || heading == LEFT ? slope->lower : slope->higher;
            lines[BITBOARD_MARGIN + (slope->vertical ? at.x : at.y)] |=
                bit(BITBOARD_MARGIN + (slope->vertical ? at.y : at.x));
        }
    }
}

static uint16_t add_family(Position *position, uint16_t size) {
    TileId first = (TileId)position->tile_count;
    position->families[position->family_count] = (Family){first, first, size};
    position->tile_count += size;
    return (uint16_t)position->family_count++;
}

static void number_tiles(Position *position, const Board *board) {
    uint16_t counts[BOARD_CELLS_MAX + 1] = {0};
    uint16_t family_of_face[BOARD_CELLS_MAX + 1];
    for (int i = 0; i < board_area(board); i++) {
        if (is_tile(board->cells[i])) {
            counts[board->cells[i].face]++;
        }
    }
    for (int y = 0; y < board->size.height; y++) {
        for (int x = 0; x < board->size.width; x++) {
            Tile tile = board_at(board, (Point){x, y});
            if (!is_tile(tile)) {
                continue;
            }
            if (counts[tile.face] != 0) { /* its first tile sets numbers aside for all of a face */
                family_of_face[tile.face] = add_family(position, counts[tile.face]);
                counts[tile.face] = 0;
            }
            TileId number = position->families[family_of_face[tile.face]].end++;
            position->family_of[number] = family_of_face[tile.face];
            position_place(position, number, spot_of((Point){x, y}));
        }
    }
}

static void survey_floor(Position *position, const Board *board) {
    for (int y = 0; y < board->size.height; y++) {
        uint64_t row = 0;
        for (int x = board->size.width - 1; x >= 0; x--) {
            Spot spot = spot_of((Point){x, y});
            position->keys[spot] = scramble(spot);
            row = row << 1 | (board_at(board, (Point){x, y}).face != STONE);
        }
        position->floor.rows[BITBOARD_MARGIN + y] = row << BITBOARD_MARGIN;
    }
}

Position *position_glimpse(const Board *board, const LinkRules *rules) {
    Position *position = allocate(1, sizeof *position);
    bitboard_init(&position->bitboard, board, rules);
    number_tiles(position, board);
    return position;
}

Position *position_new(const Board *board, const LinkRules *rules) {
    Position *position = position_glimpse(board, rules);
    survey_floor(position, board);
    const ShiftRecipe *recipe = shift_recipe(rules->shift);
    position->slope_count = recipe->count;
    for (int i = 0; i < recipe->count; i++) {
        survey_slope(&position->slopes[i], board, recipe->sweeps[i]);
    }
    return position;
}

void position_free(Position *position) {
    free(position->trail);
    free(position);
}
