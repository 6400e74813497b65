#include "link/solver/open_moves.h"

#include <string.h>

enum { TAGS_A_WORD = 8 };

/* The tiles that might link, numbered from 1. Each names the twin that was listed before it. */
typedef struct {
    int count;
    struct {
        Sightlines lines;
        uint16_t twin;
    } tiles[BOARD_CELLS_MAX + 1];

    /* Those that look along a row or a column with an earlier twin, as the ends of a route do. */
    int suspect_count;
    uint16_t suspects[BOARD_CELLS_MAX + 1];

    /* By family: the last that was listed, and all their sightlines folded into one word. */
    uint16_t latest[BOARD_CELLS_MAX];
    uint64_t sights[BOARD_CELLS_MAX];
} Shortlist;

static inline uint64_t word_at(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* Compares eight tags with eight others at once. Bit i is set if the two at i are equal. */
static inline uint64_t equal_tags(const uint8_t *these, const uint8_t *those) {
    static const uint64_t low_sevens = UINT64_C(0x7f7f7f7f7f7f7f7f);
    static const uint8_t gatherer[TAGS_A_WORD] = {128, 64, 32, 16, 8, 4, 2, 1};
    uint64_t difference = word_at(these) ^ word_at(those);
    uint64_t ones = ~(((difference & low_sevens) + low_sevens) | difference | low_sevens) >> 7;
    return ones * word_at(gatherer) >> 56; /* in either byte order */
}

static inline void shortlist_add(Shortlist *list, const Position *position, Spot spot) {
    Sightlines lines = bitboard_sightlines(&position->bitboard, spot);
    int family = position->family_of[position->tile_at[spot]];
    /* With more than two turns, a route's ends need have no line in common. */
    uint64_t sight =
        lines.row | lines.column << (64 - BITBOARD_ROWS) | (position->bitboard.turns > 2);
    uint16_t number = (uint16_t)++list->count;
    list->tiles[number].lines = lines;
    list->tiles[number].twin = list->latest[family];
    list->suspects[list->suspect_count] = number;
    list->suspect_count += (list->sights[family] & sight) != 0 ? 1 : 0;
    list->latest[family] = number;
    list->sights[family] |= sight;
}

/* Lists the tiles that touch an empty cell or a twin, and returns how many. */
static int list_touching(const Position *position, Spot *spots) {
    const Bitboard *bitboard = &position->bitboard;
    int count = 0;
    uint64_t twin_above = 0;
    for (int y = BITBOARD_MARGIN; y < bitboard->height - 1; y++) {
        uint64_t tiles = position->floor.rows[y] & ~bitboard->open.rows[y];
        uint64_t twin_right = 0;
        uint64_t twin_below = 0;
        for (int x = BITBOARD_MARGIN; tiles >> x != 0; x += TAGS_A_WORD) {
            const uint8_t *tags = &position->tag_at[spot_at(x, y)];
            twin_right |= equal_tags(tags, tags + 1) << x;
            twin_below |= equal_tags(tags, tags + SPOT_STRIDE) << x;
        }
        tiles &=
            bitboard_exposed(bitboard, y) | twin_right | twin_right << 1 | twin_below | twin_above;
        for (; tiles != 0; tiles &= tiles - 1) {
            spots[count++] = spot_at(lowest_bit(tiles), y);
        }
        twin_above = twin_below;
    }
    return count;
}

static void shortlist_fill(Shortlist *list, const Position *position) {
    Spot spots[BOARD_CELLS_MAX];
    int count = list_touching(position, spots);
    list->count = list->suspect_count = 0;
    memset(list->latest, 0, (size_t)position->family_count * sizeof *list->latest);
    memset(list->sights, 0, (size_t)position->family_count * sizeof *list->sights);
    for (int i = 0; i < count; i++) {
        shortlist_add(list, position, spots[i]);
    }
}

void open_moves_find(Position *position, OpenMoves *open) {
    Shortlist list;
    shortlist_fill(&list, position);
    int count = 0;
    int tries = 0;
    for (int i = 0; i < list.suspect_count && count < OPEN_MOVES_MAX; i++) {
        Sightlines from = list.tiles[list.suspects[i]].lines;
        for (int twin = list.tiles[list.suspects[i]].twin; twin != 0 && count < OPEN_MOVES_MAX;
             twin = list.tiles[twin].twin) {
            Sightlines to = list.tiles[twin].lines;
            open->moves[count] = (Move){position->tile_at[to.spot], position->tile_at[from.spot]};
            count += bitboard_joins(&position->bitboard, from, to);
            tries++;
        }
    }
    open->count = count;
    open->faces = 0;
    for (int i = 0; i < count; i++) {
        uint16_t *uncounted = &list.latest[position->family_of[open->moves[i].a]];
        open->faces += *uncounted != 0;
        *uncounted = 0;
    }
    position->bitboard.work += list.count / 2 + position->tile_count / 16 + tries;
}
