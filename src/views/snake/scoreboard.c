/* The seats stand in a panel beside the field where that leaves its cells as large, and otherwise
 * in one or two lines above it. */
#include "views/snake/round.h"
#include "views/snake/streak.h"

enum {
    PANEL_WIDTH = 28,
    PANEL_ROWS_A_SEAT = 3,
    PLATE_WIDTH = 24, /* enough for "otter (computer) 17 *2" */
    PLATE_WIDTH_MAX = 30,
    TITLE_GAP = 2,
    CLOCK_WIDTH = 6,
    HEALTH_BAR = 14,
    LOW_HEALTH = 25,
};

/* Between the heading and the message. Where one more row buys drawn snakes, as the arena needs at
 * 120x30, the message lies on the frame. */
static Size whole_room(const Stage *stage, const Canvas *canvas) {
    Size room = {canvas->size.width, canvas->size.height - 3};
    room.height += stage->is_seated &&
                   viewport_is_a_row_short(round_state(stage)->pit.field.size, room, canvas);
    return room;
}

static bool has_panel(const Stage *stage, const Canvas *canvas) {
    Size field = round_state(stage)->pit.field.size;
    Size room = whole_room(stage, canvas);
    int pitch = viewport_pitch(field, room, canvas);
    return room.width - PANEL_WIDTH >= pitch * field.width + 2 && pitch >= PITCH_PAIR &&
           room.height >= PANEL_ROWS_A_SEAT * match_seats(stage->match);
}

static int plate_lines(const Stage *stage, const Canvas *canvas) {
    return match_seats(stage->match) * PLATE_WIDTH <= canvas->size.width - CLOCK_WIDTH ? 1 : 2;
}

Rect scoreboard_room(const Stage *stage, const Canvas *canvas) {
    Size field = round_state(stage)->pit.field.size;
    Size whole = whole_room(stage, canvas);
    Size shorter = {whole.width, whole.height - 1};
    if (has_panel(stage, canvas)) {
        return (Rect){0, 1, whole.width - PANEL_WIDTH, whole.height};
    }
    bool can_spare_row =
        shorter.height >= field.height + 2 &&
        viewport_pitch(field, shorter, canvas) == viewport_pitch(field, whole, canvas);
    int given = plate_lines(stage, canvas) > 1 && can_spare_row;
    return (Rect){0, 1 + given, whole.width, whole.height - given};
}

/* The arena's counts down, and a duel's up. It moves with the steps, so it costs no frames. */
static Figure clock_figure(const Stage *stage) {
    const SnakeRound *state = round_state(stage);
    Millis ends_at = state->ends_at;
    Millis clock = state->ending != NULL ? match_clock(stage->match)
                                         : latest(0, state->due - state->step_time);
    if (ends_at == NEVER) {
        return (Figure){_("Time"), clock_label(clock), ROLE_STRONG};
    }
    return countdown_figure(ends_at - clock);
}

/* A seat's name on its colour, or after the mark that its snake has without colour. */
static int draw_name(const Stage *stage, Canvas *canvas, Seat seat, Rect area) {
    Skin skin = skin_of_seat(canvas->theme, seat, owner_of(stage, seat));
    Label name = stage_seat_name(stage, seat);
    Style style = theme_shade(canvas->theme, ROLE_SEATS, seat);
    if (skin.head.ground == DEFAULT_COLOUR) {
        style = skin.head;
        name = skin.mark != 0 ? label("%c %s", skin.mark, name.text) : label("== %s", name.text);
    } else if (text_width(name.text) + 2 <= area.width) {
        name = label(" %s ", name.text);
    }
    int end = canvas_fit(canvas, area.x, area.y, area.width, ROLE_TEXT, name.text);
    for (Point at = {area.x, area.y}; at.x < end && size_contains(canvas->size, at); at.x++) {
        canvas->cells[at.y * canvas->size.width + at.x].style = style;
    }
    return end;
}

static int health_of(const Stage *stage, Seat seat) {
    const PitSnake *snake = &round_state(stage)->pit.snakes[seat];
    return snake->length > 0 ? snake->health : 0;
}

static Role role_of(const Stage *stage, Seat seat) {
    if (round_state(stage)->pit.snakes[seat].length == 0) {
        return ROLE_FAINT;
    }
    return health_of(stage, seat) <= LOW_HEALTH ? ROLE_BAD : ROLE_TEXT;
}

static void draw_plate(const Stage *stage, Canvas *canvas, Seat seat, Rect area) {
    Label figure = label(" %d", match_status(stage->match)->scores[seat]);
    if (round_state(stage)->is_duel) {
        figure = label(" %s%d", canvas->ascii ? "+" : "♥", health_of(stage, seat));
    }
    Label wins = stage_seat_wins(stage, seat);
    area.width -= text_width(figure.text) + text_width(wins.text) + 1;
    int x = draw_name(stage, canvas, seat, area);
    x = canvas_text(canvas, x, area.y, role_of(stage, seat), figure.text);
    x = canvas_text(canvas, x, area.y, ROLE_WARNING, wins.text);
    canvas_text(canvas, x, area.y, ROLE_TEXT, " ");
}

static void draw_plates(const Stage *stage, Canvas *canvas) {
    int seats = match_seats(stage->match);
    int lines = plate_lines(stage, canvas);
    int columns = (seats + lines - 1) / lines;
    int room = canvas->size.width - 1 - CLOCK_WIDTH;
    Label subtitle = stage_subtitle(stage, "");
    int left = text_width(_("Snake")) + text_width(subtitle.text) + 2 * TITLE_GAP;
    left = room - columns * PLATE_WIDTH >= left ? left : 0;
    int width = min_int((room - left) / columns, PLATE_WIDTH_MAX);
    Figure clock = clock_figure(stage);
    if (left > 0) {
        draw_heading(canvas, _("Snake"), subtitle.text, NULL, 0);
    }
    for (Seat seat = 0; seat < seats; seat++) {
        draw_plate(stage, canvas, seat,
                   (Rect){1 + left + seat % columns * width, seat / columns, width, 1});
    }
    draw_up_to(canvas, canvas->size.width - 1, 0, clock.role, clock.value.text);
}

static void draw_panel_entry(const Stage *stage, Canvas *canvas, Seat seat, Rect area) {
    const SnakeRound *state = round_state(stage);
    Role role = role_of(stage, seat);
    Label wins = stage_seat_wins(stage, seat);
    area.width -= text_width(wins.text);
    canvas_text(canvas, draw_name(stage, canvas, seat, area), area.y, ROLE_WARNING, wins.text);
    int y = area.y + 1;
    int x = canvas_text(canvas, area.x, y, ROLE_FAINT, state->is_duel ? _("Length") : _("Score"));
    int figure = state->is_duel ? round_serpent(stage, seat).length : state->contenders[seat].score;
    x = canvas_text(canvas, x + 1, y, role, label("%-3d", figure).text);
    if (state->is_duel) {
        int health = health_of(stage, seat);
        x = canvas_text(canvas, area.x, y + 1, ROLE_FAINT, _("Health"));
        x = canvas_text(canvas, x + 1, y + 1, role, label("%-4d", health).text);
        draw_bar(canvas, (Rect){x, y + 1, HEALTH_BAR, 1}, role == ROLE_BAD ? role : ROLE_GOOD,
                 health, FULL_HEALTH);
    } else {
        x = canvas_text(canvas, x + 1, y, ROLE_FAINT, _("Knockouts"));
        canvas_text(canvas, x + 1, y, role, label("%d", state->contenders[seat].knockouts).text);
    }
}

void draw_scoreboard(const Stage *stage, Canvas *canvas, Rect field) {
    if (!has_panel(stage, canvas)) {
        draw_plates(stage, canvas);
        return;
    }
    int seats = match_seats(stage->match);
    int rows = PANEL_ROWS_A_SEAT + round_state(stage)->is_duel;
    int top = max_int(1, field.y + (field.height + 1 - rows * seats) / 2);
    Figure clock = clock_figure(stage);
    draw_heading(canvas, _("Snake"), stage_subtitle(stage, "").text, &clock, 1);
    for (Seat seat = 0; seat < seats; seat++) {
        draw_panel_entry(stage, canvas, seat,
                         (Rect){field.x + field.width + 3, top + rows * seat, PANEL_WIDTH - 3, 1});
    }
}
