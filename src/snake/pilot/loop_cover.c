/* A cover gives every cell two links. Most come from 2x2 loops on a grid, since small loops make
 * many junctions; strips that are left over stretch the loops beside them; and augmenting paths,
 * as in bipartite matching, place the rest if that can be done at all. */
#include "snake/pilot/loop_cover.h"

#include <string.h>

typedef struct {
    const Graph *graph;
    LoopCover *cover;
    bool backwards; /* whether cells are taken from the last to the first */
} Draft;

static CellId nth_cell(const Draft *draft, int nth) {
    return (CellId)(draft->backwards ? draft->graph->end - nth : nth);
}

/* Loops never cross a wrapping edge, where two cells of one colour may meet. */
static CellId beside(const Draft *draft, CellId from, Direction way) {
    CellId to = draft->graph->beside[from][way];
    bool crosses = (to > from) != (way == RIGHT || way == DOWN);
    return crosses || to == draft->cover->spare ? NOWHERE : to;
}

static bool is_linked(const Draft *draft, CellId cell, Direction way) {
    return (draft->cover->links[cell] & bit((int)way)) != 0;
}

static bool is_bare(const Draft *draft, CellId cell) {
    return draft->graph->is_floor[cell] && cell != draft->cover->spare &&
           draft->cover->links[cell] == 0;
}

static bool lacks_link(const Draft *draft, CellId cell) {
    return draft->graph->is_floor[cell] && cell != draft->cover->spare &&
           count_bits(draft->cover->links[cell]) < 2;
}

static CellId toggle_link(Draft *draft, CellId from, Direction way) {
    CellId to = beside(draft, from, way);
    draft->cover->links[from] ^= (uint8_t)bit((int)way);
    draft->cover->links[to] ^= (uint8_t)bit((int)opposite(way));
    return to;
}

/* Toggles the four links of the square that lies clockwise from a cell's link. */
static void toggle_square(Draft *draft, CellId cell, Direction way) {
    for (int side = 0; side < DIRECTIONS; side++, way = clockwise(way)) {
        cell = toggle_link(draft, cell, way);
    }
}

/* Whether the two cells of that square which are not on the link are both bare. */
static bool has_bare_side(const Draft *draft, CellId cell, Direction way) {
    CellId near = beside(draft, cell, clockwise(way));
    return is_bare(draft, near) && is_bare(draft, beside(draft, near, way));
}

static void lay_squares(Draft *draft, Point offset) {
    for (int y = offset.y; y < draft->graph->size.height; y += 2) {
        for (int x = offset.x; x < draft->graph->size.width; x += 2) {
            CellId cell = graph_cell(draft->graph, (Point){x, y});
            if (is_bare(draft, cell) && is_bare(draft, beside(draft, cell, RIGHT)) &&
                has_bare_side(draft, cell, RIGHT)) {
                toggle_square(draft, cell, RIGHT);
            }
        }
    }
}

static void stretch_loops(Draft *draft) {
    for (int nth = 1; nth < draft->graph->end; nth++) {
        CellId cell = nth_cell(draft, nth);
        for (Direction way = UP; way <= LEFT; way++) {
            if (is_linked(draft, cell, way) && has_bare_side(draft, cell, way)) {
                toggle_square(draft, cell, way);
            }
        }
    }
}

/* Gives `start` one more link, along a path that adds and removes links by turns. */
static bool augment(Draft *draft, CellId start) {
    uint8_t back[CELL_LIMIT];
    bool seen[CELL_LIMIT] = {[NOWHERE] = true};
    CellId queue[CELL_LIMIT];
    int count = 0;
    queue[count++] = start;
    seen[start] = true;
    for (int i = 0; i < count; i++) {
        bool adds = graph_is_dark(draft->graph, queue[i]) == graph_is_dark(draft->graph, start);
        for (Direction way = UP; way <= LEFT; way++) {
            CellId to = beside(draft, queue[i], way);
            if (seen[to] || is_linked(draft, queue[i], way) == adds) {
                continue;
            }
            seen[to] = true;
            back[to] = (uint8_t)opposite(way);
            queue[count++] = to;
            if (adds && lacks_link(draft, to)) {
                while (to != start) {
                    to = toggle_link(draft, to, (Direction)back[to]);
                }
                return true;
            }
        }
    }
    return false;
}

/* Sets aside a cell of the colour that there is more of. False if no corner allows it. */
static bool choose_spare(Draft *draft, bool dark) {
    const Graph *graph = draft->graph;
    for (int nth = graph->end - 1; nth > 0; nth--) {
        CellId cell = nth_cell(draft, nth);
        for (Direction way = UP; way <= LEFT && graph_is_dark(graph, cell) == dark; way++) {
            Direction across = clockwise(way);
            if (beside(draft, cell, opposite(way)) == NOWHERE &&
                beside(draft, cell, opposite(across)) == NOWHERE &&
                beside(draft, cell, way) != NOWHERE && has_bare_side(draft, cell, way)) {
                draft->cover->spare = beside(draft, beside(draft, cell, way), across);
                draft->cover->corner = cell;
                return true;
            }
        }
    }
    return false;
}

bool loop_cover_find(const Graph *graph, int variant, LoopCover *cover) {
    Draft draft = {graph, cover, (variant & 4) != 0};
    memset(cover, 0, sizeof *cover);
    int dark_lead = 0;
    for (int cell = 1; cell < graph->end; cell++) {
        dark_lead += graph->is_floor[cell] * (graph_is_dark(graph, cell) ? 1 : -1);
    }
    if (dark_lead != 0 && (dark_lead * dark_lead > 1 || !choose_spare(&draft, dark_lead > 0))) {
        return false;
    }
    lay_squares(&draft, (Point){variant & 1, (variant >> 1) & 1});
    if ((variant & 8) == 0) {
        stretch_loops(&draft);
    }
    for (int nth = 1; nth < graph->end; nth++) {
        while (lacks_link(&draft, nth_cell(&draft, nth))) {
            if (!augment(&draft, nth_cell(&draft, nth))) {
                return false;
            }
        }
    }
    return true;
}
