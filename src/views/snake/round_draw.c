#include "views/snake/effects.h"
#include "views/snake/round.h"
#include "views/snake/scenery.h"
#include "views/snake/streak.h"
#include "wend/draw/colour.h"

enum {
    NEWS_TIME = 3000,
    CROWD = 5,
    FUSE_MARKS = 4,
    NAMED_STEPS = 3, /* for which a snake that has set off keeps its name over it */
};

static Label describe_end(const Stage *stage, Seat seat, SnakeEvent end) {
    Label name = stage_seat_name(stage, seat);
    Label other = end.other != NO_SEAT ? stage_seat_name(stage, end.other) : name;
    switch (end.kind) {
    case EVENT_STARVED:
        return label(_("%s starved"), name.text);
    case EVENT_HIT_WALL:
        return label(_("%s hit a wall"), name.text);
    case EVENT_HIT_ITSELF:
        return label(_("%s got tangled up"), name.text);
    case EVENT_HIT_OTHER:
        return label(_("%s ran into %s"), name.text, other.text);
    case EVENT_MET_HEAD:
        return end.other != NO_SEAT ? label(_("%s met %s head-on"), name.text, other.text)
                                    : label(_("%s crashed head-on"), name.text);
    default:
        return label(_("%s gave up"), name.text);
    }
}

/* The newest end that is still news, or before that one of the viewer's own; else NO_SEAT. */
static Seat newsworthy(const Stage *stage) {
    const RoundView *view = stage->state;
    Millis now = view->is_over ? view->over_at : stage->app->now;
    Seat best = NO_SEAT;
    Millis best_merit = -NEWS_TIME;
    for (Seat seat = 0; seat < match_seats(stage->match); seat++) {
        const SeenSnake *seen = &view->snakes[seat];
        bool is_waiting = !seen->is_on_field && owner_of(stage, seat) != OWNED_BY_RIVAL;
        Millis merit = seen->ended_at - now;
        merit += is_waiting && merit > -NEWS_TIME ? NEWS_TIME : 0;
        if (seen->end.kind != EVENT_NONE && merit > best_merit) {
            best = seat;
            best_merit = merit;
        }
    }
    return best;
}

/* The viewer's own power, or who ran into whom, or else a power that lies on the field. */
static Label news(const Stage *stage, const Theme *theme, Role *role) {
    const RoundView *view = stage->state;
    const Frenzy *frenzy = &round_state(stage)->pit.frenzy;
    Seat seat = newsworthy(stage);
    if (seat == NO_SEAT || (stage->is_seated && frenzy->streaks[stage->seat].power != POWER_NONE)) {
        return view->is_over || !stage->is_seated ? label("%s", "")
                                                  : power_news(frenzy, stage->seat, theme, role);
    }
    SnakeEvent end = view->snakes[seat].end;
    *role = owner_of(stage, seat) != OWNED_BY_RIVAL ? ROLE_BAD : ROLE_WARNING;
    if (end.other != NO_SEAT && owner_of(stage, end.other) != OWNED_BY_RIVAL) {
        *role = ROLE_GOOD;
    }
    return describe_end(stage, seat, end);
}

/* On as much of the message line as the screen has left free. A multiplier may end it. */
static void draw_news(const Stage *stage, Canvas *canvas) {
    const Frenzy *frenzy = &round_state(stage)->pit.frenzy;
    Role role = ROLE_TEXT;
    Label text = news(stage, canvas->theme, &role);
    int y = canvas->size.height - 2;
    int end = canvas->size.width - 1;
    int x = stage->message.text[0] == '\0' ? 1 : text_width(stage->message.text) + 4;
    Label gauge = streak_gauge(frenzy, stage->seat, FUSE_MARKS);
    const Streak *streak = &frenzy->streaks[stage->seat];
    if (stage->is_seated && streak_multiplier(streak) > 1 && end - text_width(gauge.text) >= x) {
        end = draw_up_to(canvas, end, y, streak_role(streak), gauge.text);
    }
    canvas_fit(canvas, x, y, end - x, role, text.text);
}

static bool is_new(const Stage *stage, Seat seat) {
    const RoundView *view = stage->state;
    const Contender *contender = &round_state(stage)->contenders[seat];
    return view->snakes[seat].is_on_field && !view->is_over &&
           contender->event.kind == EVENT_APPEARED && view->snakes[seat].trace.steps < NAMED_STEPS;
}

/* Names a snake that has just appeared, on the side that it is not heading for. */
static void draw_name_tag(const Stage *stage, const Plot *plot, Seat seat) {
    Canvas *canvas = plot->canvas;
    Serpent serpent = round_serpent(stage, seat);
    Point head = serpent.segment(serpent.body, 0);
    Rect cell = cell_pixels(&plot->port, head);
    Rect area = viewport_area(&plot->port);
    int overhang = plot->brush == &DRAWN_BRUSH; /* of a drawn head, in pixels */
    int above = (cell.y - overhang) / 2 - 1;
    int below = (cell.y + cell.height + overhang + 1) / 2;
    bool is_below = above < area.y || (serpent.heading == UP && below < area.y + area.height);
    const char *arrow = is_below ? "▲" : "▼";
    Label tag = label(" %s %s %s ", arrow, stage_seat_name(stage, seat).text, arrow);
    int width = text_width(tag.text);
    int ground = colour_against_floor(canvas->theme);
    Style style = {DEFAULT_COLOUR, DEFAULT_COLOUR, STYLE_REVERSE | STYLE_BOLD};
    if (canvas->theme->full_colour) {
        style = (Style){(int16_t)colour_ink_for(ground), (int16_t)ground, STYLE_BOLD};
    }
    canvas_write(canvas,
                 clamp_int(cell.x + (cell.width - width) / 2, 0, canvas->size.width - width),
                 is_below ? below : above, style, tag.text);
}

static void draw_snake(const Stage *stage, const Plot *plot, Seat seat, const Serpent *serpent) {
    const RoundView *view = stage->state;
    Skin skin = skin_of_seat(plot->canvas->theme, seat, owner_of(stage, seat));
    skin_wear_power(&skin, plot->canvas->theme, plot->frenzy, seat);
    draw_serpent(plot, serpent, &view->snakes[seat].trace, &skin);
}

/* A duel's loser lies where it fell. In the arena only the head is left, and not for long. */
static void draw_remains(const Stage *stage, const Plot *plot, Seat seat) {
    Serpent serpent = round_serpent(stage, seat);
    if (!round_state(stage)->is_duel) {
        serpent.length = min_int(serpent.length, serpent.mood_age < DEATH_TIME);
    }
    if (serpent.mood == SERPENT_DEAD && serpent.length > 0) {
        draw_snake(stage, plot, seat, &serpent);
    }
}

/* Effects are many bytes, so in the arena only the viewer's own snakes have them. */
static void draw_effects(const Stage *stage, const Plot *plot, Seat seat) {
    const RoundView *view = stage->state;
    Serpent serpent = round_serpent(stage, seat);
    bool is_own = owner_of(stage, seat) != OWNED_BY_RIVAL;
    if (serpent.mood == SERPENT_DEAD && serpent.length > 0 &&
        (is_own || round_state(stage)->is_duel)) {
        draw_sparks(plot, serpent.segment(serpent.body, 0), serpent.mood_age);
    } else if (serpent.mood == SERPENT_VICTOR && (is_own || !stage->is_seated)) {
        draw_confetti(plot, serpent.mood_age);
    } else if (is_own && is_new(stage, seat)) {
        draw_name_tag(stage, plot, seat);
    } else if (is_own && serpent.mood == SERPENT_ALIVE && !view->is_over) {
        draw_meal(plot, &view->snakes[seat].trace, plot->frenzy->streaks[seat].points);
    }
}

void round_draw(Stage *stage, Canvas *canvas) {
    RoundView *view = stage->state;
    const Field *field = &round_state(stage)->pit.field;
    int seats = match_seats(stage->match);
    Point head = view->snakes[stage->seat].trace.head;
    Rect room = scoreboard_room(stage, canvas);
    Plot plot =
        plot_for(canvas, field, viewport_choose(&view->camera, field->size, head, room, canvas));
    plot.is_crowded = seats >= CROWD;
    plot.frenzy = &round_state(stage)->pit.frenzy;
    draw_bare_field(&plot);
    draw_scoreboard(stage, canvas, viewport_area(&plot.port));
    if (stage->use == STAGE_HIDDEN) {
        return;
    }
    draw_news(stage, canvas);
    draw_scenery(&plot, option_is_on(&stage->looks, SNAKE_GRID));
    for (Seat seat = 0; seat < seats; seat++) {
        draw_remains(stage, &plot, seat);
    }
    for (Seat seat = 0; seat < seats; seat++) {
        Serpent serpent = round_serpent(stage, seat);
        if (serpent.mood != SERPENT_DEAD) {
            draw_snake(stage, &plot, seat, &serpent);
        }
    }
    for (Seat seat = 0; seat < seats; seat++) {
        draw_effects(stage, &plot, seat);
    }
    stage->focus = cell_middle(&plot.port, head);
}
