#include "views/link/geometry.h"

/* The column letters can share the ring's top row. */
enum { ROW_LABEL_WIDTH = 3, RING_WIDTH = 2, RING_HEIGHT = 1 };

/* The tiles alone. A chip's lip may hang into the ring. */
static Size board_extent(Size board, Size pitch) {
    return (Size){board.width * pitch.width, board.height * pitch.height - (pitch.height == 2)};
}

Size geometry_room_needed(Size board) {
    Size extent = board_extent(board, PITCH_MIN);
    return (Size){ROW_LABEL_WIDTH + extent.width + 2 * RING_WIDTH, extent.height + 2 * RING_HEIGHT};
}

Geometry geometry_choose(Size board, const TileSet *tiles, const Canvas *canvas, Rect area,
                         bool has_labels) {
    int left = RING_WIDTH + (has_labels ? ROW_LABEL_WIDTH : 0);
    int rows = area.height - 2 * RING_HEIGHT;
    Size room = {(area.width - left - RING_WIDTH) / board.width,
                 max_int(rows / board.height, min_int((rows + 1) / board.height, 2))};
    TileShape shape = tile_shape(tiles, canvas, room);
    Size extent = board_extent(board, shape.pitch);
    int spare_rows = rows - extent.height;
    Point origin = {area.x + max_int(left, (area.width - extent.width) / 2),
                    area.y + RING_HEIGHT + (spare_rows + 1) / 2};
    Point labels = {origin.x - RING_WIDTH - ROW_LABEL_WIDTH, origin.y - (spare_rows > 0 ? 2 : 1)};
    return (Geometry){board, shape, origin, labels};
}

Point geometry_corner(const Geometry *geometry, Point cell) {
    return (Point){geometry->origin.x + cell.x * geometry->shape.pitch.width,
                   geometry->origin.y + cell.y * geometry->shape.pitch.height};
}

static int part_of(int distance, int percent) {
    return (distance * percent + (distance < 0 ? -50 : 50)) / 100;
}

Point geometry_between(const Geometry *geometry, Point from, Point to, int percent) {
    Point start = geometry_corner(geometry, from);
    Point end = geometry_corner(geometry, to);
    return (Point){start.x + part_of(end.x - start.x, percent),
                   start.y + part_of(end.y - start.y, percent)};
}

Point geometry_centre(const Geometry *geometry, Point cell) {
    Size board = geometry->board;
    Size extent = board_extent(board, geometry->shape.pitch);
    Point place = tile_centre(&geometry->shape, geometry_corner(geometry, cell));
    if (cell.x < 0 || cell.x == board.width) {
        place.x = geometry->origin.x + (cell.x < 0 ? -RING_WIDTH : extent.width + RING_WIDTH - 1);
    }
    if (cell.y < 0 || cell.y == board.height) {
        place.y = geometry->origin.y + (cell.y < 0 ? -RING_HEIGHT : extent.height);
    }
    return place;
}

bool geometry_cell_at(const Geometry *geometry, Point screen, Point *cell) {
    Size pitch = geometry->shape.pitch;
    Point offset = {screen.x - geometry->origin.x, screen.y - geometry->origin.y};
    if (offset.x < 0 || offset.y < 0 || pitch.width == 0) {
        return false;
    }
    *cell = (Point){offset.x / pitch.width, offset.y / pitch.height};
    return size_contains(geometry->board, *cell);
}
