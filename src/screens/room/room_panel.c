#include "screens/room/room_panel.h"

#include <string.h>

enum { WIDTH = 58, MARGIN = 3, LINES_MAX = SEATS_MAX + MEMBERS_MAX + 1, FIGURE_WIDTH = 7 };

typedef struct {
    Label name;
    Seat seat; /* in the last round, or NO_SEAT */
    int wins;
    const Member *member; /* NULL for the computer, and for one who has left */
    bool has_left;
} Line;

typedef struct {
    const Room *room;
    const Match *last; /* or NULL */
    int count;
    Line lines[LINES_MAX];
} Standings;

static bool is_listed(const Standings *standings, const Member *member) {
    bool is_listed = false;
    for (int i = 0; i < standings->count; i++) {
        is_listed |= standings->lines[i].member == member;
    }
    return is_listed;
}

static const Member *member_named(const Standings *standings, const char *name) {
    for (int i = 0; i < standings->room->member_count; i++) {
        const Member *member = &standings->room->members[i];
        if (!member->only_watches && member->attendance != DEPARTED &&
            strcmp(member->name, name) == 0 && !is_listed(standings, member)) {
            return member;
        }
    }
    return NULL;
}

static void list_seat(Standings *standings, const Stage *stage, Seat seat) {
    const Occupant *occupant = match_occupant(standings->last, seat);
    bool is_computer = occupant->by == BY_COMPUTER;
    const Member *member = is_computer ? NULL : member_named(standings, occupant->name);
    standings->lines[standings->count++] =
        (Line){stage_seat_name(stage, seat), seat,
               room_wins(&standings->room->rules, occupant->name, is_computer), member,
               .has_left = !is_computer && member == NULL};
}

static void list_everyone(Standings *standings, const Stage *stage) {
    const Room *room = standings->room;
    for (int place = 1; standings->last != NULL && place <= SEATS_MAX; place++) {
        for (Seat seat = 0; seat < match_seats(standings->last); seat++) {
            if (match_status(standings->last)->places[seat] == place) {
                list_seat(standings, stage, seat);
            }
        }
    }
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        if (!member->only_watches && member->attendance != DEPARTED &&
            !is_listed(standings, member)) {
            standings->lines[standings->count++] = (Line){
                label("%s", member->is_guest && !member->is_bot ? _(member->name) : member->name),
                NO_SEAT, room_wins(&room->rules, member->name, false), member, false};
        }
    }
    if (standings->last == NULL && room->rules.rivals > 0) {
        standings->lines[standings->count++] =
            (Line){label(_("the computer × %d (%s)"), room->rules.rivals,
                         _(SKILL_NAMES[room->rules.skill])),
                   .seat = NO_SEAT};
    }
}

/* Returns where the names must end. */
static int draw_figures(const Standings *standings, Canvas *canvas, Rect area, int y,
                        const Line *line) {
    int right = area.x + area.width - (area.width >= WIDTH - 2 * MARGIN ? 12 : 2);
    if (standings->last == NULL) {
        return right;
    }
    if (line == NULL || line->wins > 0) {
        draw_up_to(canvas, right, y, line == NULL ? ROLE_FAINT : ROLE_WARNING,
                   line == NULL ? _("Wins") : label("%d", line->wins).text);
    }
    if (line == NULL || line->seat != NO_SEAT) {
        draw_up_to(canvas, right - FIGURE_WIDTH, y, line == NULL ? ROLE_FAINT : ROLE_STRONG,
                   line == NULL
                       ? _("Score")
                       : label("%d", match_status(standings->last)->scores[line->seat]).text);
    }
    return right - 2 * FIGURE_WIDTH;
}

static void draw_line_of(const Standings *standings, Canvas *canvas, Rect area, int y,
                         const Line *line) {
    int x = area.x;
    if (line->seat != NO_SEAT) {
        canvas_text(canvas, x, y, ROLE_FAINT,
                    label("%d", match_status(standings->last)->places[line->seat]).text);
        canvas_write(canvas, x + 2, y, theme_shade(canvas->theme, ROLE_SEATS, line->seat), "  ");
    }
    x += standings->last != NULL ? 5 : 0;
    int end = draw_figures(standings, canvas, area, y, line);
    canvas_fit(canvas, x, y, end - x, line->member != NULL ? ROLE_STRONG : ROLE_TEXT,
               line->name.text);
    bool is_ready = line->member != NULL && line->member->is_ready;
    const char *state = line->has_left ? _("gone") : line->member != NULL ? _("not ready") : "";
    if (area.width < WIDTH - 2 * MARGIN) {
        draw_up_to(canvas, area.x + area.width, y, ROLE_GOOD, is_ready ? "●" : "");
    } else {
        draw_up_to(canvas, area.x + area.width, y, is_ready ? ROLE_GOOD : ROLE_FAINT,
                   is_ready ? _("ready") : state);
    }
}

static Label title(const Standings *standings, const Stage *stage, Role *role) {
    *role = ROLE_ACCENT;
    if (standings->last == NULL) {
        return label(_("Room %s"), standings->room->rules.name);
    }
    Seat winner = match_winner(standings->last);
    if (winner == NO_SEAT) {
        return label(_("Nobody wins round %d"), stage->round);
    }
    if (stage->is_seated && winner == stage->seat && stage->guest == NO_SEAT) {
        *role = ROLE_GOOD;
        return label(_("You win round %d!"), stage->round);
    }
    return label(_("%s wins round %d"), stage_seat_name(stage, winner).text, stage->round);
}

int seconds_to_start(const Room *room, Millis now) {
    return (int)((room_starts_at(room) - now + 999) / 1000);
}

static Label advice(const RoomScreen *screen, const App *app) {
    const Room *room = &screen->visit->room;
    const Member *self = visit_self(screen->visit);
    bool is_asked = self != NULL && !self->is_ready && !self->only_watches;
    Label enter = label(_("Press %s when you are ready"), app_key(app, ACTION_CHOOSE).text);
    if (room_starts_at(room) != NEVER) {
        Label time = label(_("starts in %d s"), seconds_to_start(room, app->now));
        return label("%s · %s", is_asked ? enter.text : _("Waiting for the others"), time.text);
    }
    if (app->company.invitee[0] != '\0') {
        return label(_("Waiting for %s to answer"), app->company.invitee);
    }
    if (!room_has_players(room)) {
        return label("%s", _("All the players have left"));
    }
    if (is_asked) {
        return enter;
    }
    return label("%s", room_screen_has_company(screen) ? _("Waiting for the others")
                                                       : _("Waiting for somebody to join"));
}

Rect room_panel_draw(const RoomScreen *screen, const App *app, Canvas *canvas) {
    enum { FRAME_ROWS = 6, SPARE_ROWS = 3 };
    const Stage *stage = &screen->stage;
    Standings standings = {&screen->visit->room,
                           .last = stage->driver != NULL ? stage->match : NULL};
    list_everyone(&standings, stage);
    int rows = min_int(standings.count, canvas->size.height - 2 - FRAME_ROWS);
    int gap = canvas->size.height - 4 - FRAME_ROWS - rows >= SPARE_ROWS;
    int width = min_int(WIDTH, canvas->size.width);
    int height = FRAME_ROWS + rows + gap * SPARE_ROWS - (standings.last == NULL && gap);
    Rect box = {(canvas->size.width - width) / 2, (canvas->size.height - height) / 2, width,
                height};
    Rect area = {box.x + MARGIN, box.y + 1 + gap, width - 2 * MARGIN, 0};
    Role role = ROLE_TEXT;
    Label heading = title(&standings, stage, &role);
    draw_box(canvas, box);
    draw_centred(canvas, area, area.y, role, heading.text);
    int y = area.y + 1 + (standings.last != NULL && gap);
    draw_figures(&standings, canvas, area, y++, NULL);
    for (int i = 0; i < rows; i++) {
        draw_line_of(&standings, canvas, area, y++, &standings.lines[i]);
    }
    draw_centred(canvas, area, y + 1, ROLE_TEXT, advice(screen, app).text);
    return box;
}
