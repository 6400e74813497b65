#include "views/link/shift_signs.h"

#include "wend/link/shift.h"

static const struct {
    const char *arrows, *words;
} SIGNS[SHIFT_COUNT] = {
    [SHIFT_DOWN] = {"↓↓", N_("tiles fall")},
    [SHIFT_UP] = {"↑↑", N_("tiles rise")},
    [SHIFT_LEFT] = {"←←", N_("tiles slide left")},
    [SHIFT_RIGHT] = {"→→", N_("tiles slide right")},
    [SHIFT_PART_ROWS] = {"↑↓", N_("the top rises, the bottom falls")},
    [SHIFT_MEET_ROWS] = {"↓↑", N_("the top falls, the bottom rises")},
    [SHIFT_PART_COLUMNS] = {"←→", N_("tiles slide out to the sides")},
    [SHIFT_MEET_COLUMNS] = {"→←", N_("tiles slide in from the sides")},
    [SHIFT_SHEAR_COLUMNS] = {"↓↑", N_("the left falls, the right rises")},
    [SHIFT_SHEAR_ROWS] = {"←→", N_("the top goes left, the bottom right")},
    [SHIFT_EXPLODE] = {"←↑↓→", N_("tiles slide out to the corners")},
    [SHIFT_IMPLODE] = {"→↓↑←", N_("tiles slide in to the centre")},
};

const char *shift_arrows(Shift shift) {
    return SIGNS[shift].arrows;
}

const char *shift_words(Shift shift) {
    return _(SIGNS[shift].words);
}

/* Marks each end of a cell's line of travel at which it is the last cell. */
static void draw_arrows_beside(Canvas *canvas, const Geometry *geometry, Point cell,
                               Direction heading) {
    for (Direction side = UP; side <= LEFT; side++) {
        Point ring = point_step(cell, side);
        if (side % 2 == heading % 2 && !size_contains(geometry->board, ring)) {
            Point at = geometry_centre(geometry, ring);
            at.x += at.y == geometry->labels.y; /* beside the column's letter */
            canvas_put(canvas, at.x, at.y, canvas_style(canvas, ROLE_ROUTE), L"↑→↓←"[heading]);
        }
    }
}

void draw_shift_arrows(Canvas *canvas, const Geometry *geometry, Shift shift) {
    const ShiftRecipe *recipe = shift_recipe(shift);
    Size size = geometry->board;
    for (int i = 0; i < recipe->count * size.width * size.height; i++) {
        Point cell = {i % size.width, i / size.width % size.height};
        Sweep sweep = recipe->sweeps[i / (size.width * size.height)];
        draw_arrows_beside(canvas, geometry, cell, sweep_heading(sweep, size, cell));
    }
}
