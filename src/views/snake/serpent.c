#include "views/snake/serpent.h"

enum { RAINBOW_BAND = 2, MEAL_STEPS = 4, SMELL_RANGE = 2 };

static Point segment_on_field(const void *field, int index) {
    return field_segment(field, index);
}

static Point segment_in_pit(const void *snake, int index) {
    return pit_segment(snake, index);
}

Serpent serpent_on_field(const Field *field) {
    return (Serpent){field, segment_on_field, field->length, field->heading, SERPENT_ALIVE, 0};
}

Serpent serpent_in_pit(const PitSnake *snake) {
    return (Serpent){snake, segment_in_pit, snake->length, snake->heading, SERPENT_ALIVE, 0};
}

static Point segment_of(const Serpent *serpent, int index) {
    return serpent->segment(serpent->body, index);
}

void trace_start(Trace *trace, const Serpent *serpent) {
    Point tail = segment_of(serpent, serpent->length - 1);
    *trace = (Trace){
        .length = serpent->length, .head = segment_of(serpent, 0), .tail = tail, .left = tail};
}

void trace_follow(Trace *trace, const Serpent *serpent) {
    Point head = segment_of(serpent, 0);
    Point tail = segment_of(serpent, serpent->length - 1);
    if (point_equal(head, trace->head)) {
        return;
    }
    if (serpent->length > trace->length) {
        cells_add(&trace->meals, head);
        trace->meal = head;
        trace->meal_fresh = MEAL_STEPS;
    } else {
        cells_remove(&trace->meals, head);
        trace->meal_fresh = max_int(0, trace->meal_fresh - 1);
    }
    trace->left = point_equal(tail, trace->tail) ? trace->left : trace->tail;
    trace->head = head;
    trace->tail = tail;
    trace->length = serpent->length;
    trace->steps++;
}

/* A cell's band comes from the step on which the head entered it. The bands so stay put, which
 * leaves only the two ends to redraw. Dots need their tones to tell coils apart, and have none. */
static int colour_of_cell(const Plot *plot, const Skin *skin, const Trace *trace, Point cell,
                          int index) {
    const Palette *bands = &skin->bands;
    if (bands->ground_count == 0 || plot->port.pitch == PITCH_DOT) {
        return bands->style.ground;
    }
    if (skin->shows_meals && cells_have(&trace->meals, cell)) {
        return colour_between(plot->canvas->theme, bands->style.ground,
                              colour_for_basic(plot->canvas->theme, BASIC_WHITE), 55);
    }
    return bands
        ->grounds[wrap_int(trace->steps - index, skin->band * bands->ground_count) / skin->band];
}

/* Ash spreads from the head of a dead snake, and a rainbow runs down a winner. */
static int colour_in_mood(const Theme *theme, const Serpent *serpent, int index, int colour) {
    if (colour == DEFAULT_COLOUR || serpent->mood == SERPENT_ALIVE) {
        return colour;
    }
    if (serpent->mood == SERPENT_VICTOR) {
        int frame = (int)earliest(serpent->mood_age, VICTORY_TIME) / EFFECT_FRAME;
        return colour_of_rainbow(theme,
                                 (index + VICTORY_TIME / EFFECT_FRAME - frame) / RAINBOW_BAND);
    }
    bool is_reached =
        earliest(serpent->mood_age, DEATH_TIME) * serpent->length >= (Millis)index * DEATH_TIME;
    return is_reached ? colour_of_ash(theme) : colour;
}

static void set_colour(const Plot *plot, Piece *piece, int colour) {
    piece->style.ground = (int16_t)colour;
    if (colour != piece->tones.plain && plot->port.pitch != PITCH_PAIR) {
        piece->tones = tones_of(plot->canvas->theme, colour);
    }
    if (plot->port.pitch == PITCH_DRAWN) { /* a shadow would be half of so thin a body */
        piece->tones.dark = colour;
    }
}

/* The way to `cell`, or `otherwise` if it is no neighbour. */
static Direction way_to(const Field *field, Point from, Point cell, Direction otherwise) {
    Direction way = field_direction(field, from, cell);
    return point_equal(field_neighbour(field, from, way), cell) ? way : otherwise;
}

static bool smells_food(const Plot *plot, Point cell, Direction heading) {
    int range = plot->port.pitch >= PITCH_DRAWN ? 2 * SMELL_RANGE : SMELL_RANGE;
    for (int i = 0; i < range; i++) {
        cell = point_step(cell, heading);
        if (!field_is_floor(plot->field, cell)) {
            return false;
        }
        if (cells_have(&plot->field->food, cell)) {
            return true;
        }
    }
    return false;
}

static void draw_head(const Plot *plot, const Serpent *serpent, const Skin *skin, Piece piece) {
    piece.ahead = serpent->heading;
    piece.style = skin->head;
    piece.is_dead = serpent->mood == SERPENT_DEAD;
    piece.smells_food =
        serpent->mood == SERPENT_ALIVE && smells_food(plot, piece.cell, serpent->heading);
    if (piece.is_dead && has_colour(plot->canvas)) {
        const Theme *theme = plot->canvas->theme;
        piece.style = (Style){(int16_t)colour_for_basic(theme, BASIC_RED),
                              (int16_t)tones_of(theme, colour_of_ash(theme)).light, STYLE_BOLD};
    }
    plot->brush->head(plot, &piece);
}

void draw_serpent(const Plot *plot, const Serpent *serpent, const Trace *trace, const Skin *skin) {
    const Field *field = plot->field;
    int last = serpent->length - 1;
    while (last > 0 && point_equal(segment_of(serpent, last), segment_of(serpent, last - 1))) {
        last--;
    }
    Piece piece = {.style = skin->bands.style, .tones.plain = PIXEL_CLEAR, .mark = skin->mark};
    Point behind = trace->left; /* so the tail keeps the shape that it was first drawn in */
    for (int i = last; i >= 0; behind = piece.cell, i--) {
        piece.cell = segment_of(serpent, i);
        if (!rect_contains(plot->port.cells, piece.cell)) {
            continue;
        }
        piece.ahead = i > 0 ? field_direction(field, piece.cell, segment_of(serpent, i - 1))
                            : serpent->heading;
        piece.behind = way_to(field, piece.cell, behind, opposite(piece.ahead));
        piece.is_tail = i == last;
        int colour = colour_of_cell(plot, skin, trace, piece.cell, i);
        set_colour(plot, &piece, colour_in_mood(plot->canvas->theme, serpent, i, colour));
        if (i > 0) {
            plot->brush->body(plot, &piece);
        } else {
            draw_head(plot, serpent, skin, piece);
        }
    }
}
