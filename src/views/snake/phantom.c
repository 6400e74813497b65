#include "views/snake/phantom.h"

#include "views/snake/serpent.h"
#include "wend/snake/round.h"

/* How far from the floor's colour towards its opposite, in percent. */
enum { BODY_STRENGTH = 22, HEAD_STRENGTH = 36 };

static Serpent serpent_of(const Ghost *ghost) {
    const Match *match = ghost_match(ghost);
    if (match_setup(match)->game == &SNAKE_GAME) {
        return serpent_on_field(&((const SnakeState *)match_state(match))->field);
    }
    return serpent_in_pit(&((const SnakeRound *)match_state(match))->pit.snakes[ghost_seat(ghost)]);
}

static Style shade(const Plot *plot, int strength) {
    const Theme *theme = plot->canvas->theme;
    int floor = floor_colour(plot, (Point){0, 0});
    int against = colour_against_floor(theme);
    return (Style){(int16_t)floor, (int16_t)colour_between(theme, floor, against, strength), 0};
}

/* Where colours cannot be mixed, it is a thin line like a pilot's plan. */
static void draw_as_line(const Plot *plot, const Serpent *serpent) {
    Piece piece = {.ahead = serpent->heading, .style = canvas_style(plot->canvas, ROLE_FAINT)};
    for (int i = 0; i < serpent->length; i++) {
        piece.cell = serpent->segment(serpent->body, i);
        Point next = serpent->segment(serpent->body, min_int(i + 1, serpent->length - 1));
        piece.behind = point_equal(next, piece.cell)
                           ? opposite(piece.ahead)
                           : field_direction(plot->field, piece.cell, next);
        if (rect_contains(plot->port.cells, piece.cell)) {
            plot->brush->plan(plot, &piece);
        }
        piece.ahead = opposite(piece.behind);
    }
}

void draw_phantom(const Plot *plot, const Ghost *ghost) {
    Serpent serpent = serpent_of(ghost);
    if (ghost_is_done(ghost) || serpent.length == 0) {
        return;
    }
    if (plot->port.pitch == PITCH_DOT || !has_pixels(plot->canvas) ||
        !plot->canvas->theme->full_colour || floor_colour(plot, (Point){0, 0}) == DEFAULT_COLOUR) {
        draw_as_line(plot, &serpent);
        return;
    }
    Trace trace;
    trace_start(&trace, &serpent);
    Skin skin = {.bands.style = shade(plot, BODY_STRENGTH), .head = shade(plot, HEAD_STRENGTH)};
    draw_serpent(plot, &serpent, &trace, &skin);
}

Label phantom_news(const Stage *stage) {
    Label name = stage_ghost_name(stage);
    int score = ghost_score(stage->ghost);
    return ghost_is_done(stage->ghost) ? label(_("%s has finished on %d"), name.text, score)
                                       : label(_("%s has %d"), name.text, score);
}
