#include "views/link/race_standings.h"

#include "views/link/miniature.h"
#include "views/link/race_view.h"

enum {
    RULE_WIDTH = 2,  /* the line that parts the standings from the board, and a gap */
    INDENT = 2,      /* for the place */
    NOTES_WIDTH = 6, /* beside a miniature */
    CARD_WIDTH = STANDINGS_WIDTH - RULE_WIDTH,
    CARD_WIDTH_MIN = 19,
    NAME_WIDTH_MIN = 8,
};

/* A card to a seat, in the order of the seats, so that none moves while it is being read. */
typedef struct {
    int scale; /* pixels to a tile, or 0 for bars */
    int columns;
    Size card;
    int own_height; /* of the seat on show, whose board is on the screen already */
} Arrangement;

typedef struct {
    Label text;
    Role role;
} Note;

static int height_of(const Arrangement *cards, int seats) {
    return cards->columns == 1 ? (seats - 1) * cards->card.height + cards->own_height
                               : (seats + 1) / 2 * cards->card.height;
}

/* The largest miniatures that fit. The viewer's own goes first, and at the last the gaps. */
static Arrangement arrange(const Stage *stage, const Canvas *canvas, Size room) {
    int seats = match_seats(stage->match);
    for (int scale = MINIATURE_SCALE_MAX; scale > 0; scale--) {
        Size board = miniature_size(canvas, link_state(stage)->board.size, scale);
        int least = max_int(CARD_WIDTH_MIN, board.width + NOTES_WIDTH + 1);
        int width = min_int(max_int(least + INDENT + 1, CARD_WIDTH), room.width);
        int rows = 1 + max_int(board.height, 3);
        const Arrangement choices[] = {
            {scale, 1, {width, rows + 1}, rows + 1},
            {scale, 2, {min_int(width, room.width / 2), rows + 1}, rows + 1},
            {scale, 1, {width, rows + 1}, 3},
            {scale, 1, {width, rows}, 2},
        };
        for (int i = 0; i < COUNT_OF(choices) - (scale > 1 || canvas->ascii); i++) {
            if (choices[i].card.width >= least && height_of(&choices[i], seats) <= room.height) {
                return choices[i];
            }
        }
    }
    int rows = min_int(3, room.height / seats);
    return (Arrangement){0, 1, {min_int(CARD_WIDTH, room.width), rows}, rows};
}

static bool is_out(const Racer *racer) {
    return racer->standing > RACER_RACING;
}

/* A seat's colour as an ink. */
static Style ink_of(const Stage *stage, const Canvas *canvas, Seat seat) {
    return is_out(&race_state(stage)->racers[seat])
               ? canvas_style(canvas, ROLE_FAINT)
               : (Style){theme_shade(canvas->theme, ROLE_SEATS, seat).ground, DEFAULT_COLOUR, 0};
}

static void draw_miniature(const Stage *stage, Canvas *canvas, Seat seat, Rect room, int scale) {
    const RaceState *race = race_state(stage);
    const Board *board = &race->racers[seat].link.board;
    /* It stands under the name, as far as there is room. */
    room.x += clamp_int(room.width - scale * board->size.width, 0, INDENT);
    miniature_draw(canvas, room,
                   &(Miniature){board, scale, ink_of(stage, canvas, seat), race, seat});
}

/* The attack that has just hit a seat, or NULL. */
static const RaceNews *fresh_hit(const Stage *stage, Seat seat) {
    const RaceState *race = race_state(stage);
    for (int i = race->news_count - 1; i >= max_int(0, race->news_count - RACE_NEWS_KEPT); i--) {
        const RaceNews *news = race_news(race, i);
        if (news->kind == NEWS_HIT && news->seat == seat &&
            match_clock(stage->match) < news->at + RACE_NEWS_TIME) {
            return news;
        }
    }
    return NULL;
}

/* The one thing most worth knowing about a racer. */
static Note condition_of(const Stage *stage, Seat seat) {
    const Racer *racer = &race_state(stage)->racers[seat];
    Millis clock = match_clock(stage->match);
    const RaceNews *hit = fresh_hit(stage, seat);
    if (is_out(racer)) {
        return (Note){label("%s", _("out")), ROLE_BAD};
    }
    if (!race_is_on(stage)) {
        return (Note){label("%s", match_winner(stage->match) == seat ? _("won") : ""), ROLE_GOOD};
    }
    if (racer_is_idling(stage, racer)) {
        return (Note){clock_label(racer_idle_left(racer, clock) + 999), ROLE_BAD};
    }
    if (racer_fog_left(racer, clock) > 0) {
        return (Note){label("%s", _(item_name(ITEM_FOG))), ROLE_BAD};
    }
    if (hit != NULL && hit->item != ITEM_FOG) {
        return (Note){label("%s", hit->item == ITEM_EXTRA ? _("extra") : _(item_name(hit->item))),
                      ROLE_BAD};
    }
    if (racer->shields > 0) {
        return (Note){label("%s", _(item_name(ITEM_SHIELD))), ROLE_ACCENT};
    }
    bool in_combo = racer->link.combo > 1 && racer_combo_left(racer, clock) > 0;
    return (Note){in_combo ? label("×%d", racer->link.combo) : label("%s", ""), ROLE_WARNING};
}

static int write_up_to(Canvas *canvas, int end, int y, Note note) {
    return draw_up_to(canvas, end, y, note.role, note.text.text);
}

/* The seat on show has its name on its colour, and the others beside theirs. */
static void draw_name(const Stage *stage, Canvas *canvas, Seat seat, Rect line) {
    bool is_shown = seat == stage->seat;
    Role role = is_out(&race_state(stage)->racers[seat]) ? ROLE_FAINT : ROLE_TEXT;
    int place = match_status(stage->match)->places[seat];
    if (line.width < NAME_WIDTH_MIN) { /* the tiles left tell the place */
        canvas_fit(canvas, line.x, line.y, line.width, is_shown ? ROLE_SELECTED : role,
                   stage_seat_name(stage, seat).text);
        return;
    }
    canvas_text(canvas, line.x, line.y, place == 1 ? ROLE_WARNING : ROLE_FAINT,
                label("%d", place).text);
    Label name = label(is_shown ? " %s " : "%s", stage_seat_name(stage, seat).text);
    canvas_fit(canvas, line.x + INDENT, line.y, line.width - INDENT,
               is_shown ? ROLE_SELECTED : role, name.text);
}

static void draw_card(const Stage *stage, Canvas *canvas, Seat seat, Rect card, int scale) {
    const LinkState *link = &race_state(stage)->racers[seat].link;
    Note tally = {stage_seat_wins(stage, seat), ROLE_WARNING};
    Note left = {label(" %d", link->tiles_left), ROLE_STRONG};
    Note condition = condition_of(stage, seat);
    int end = card.x + card.width - 1;
    int name_end = end;
    if (scale > 0) {
        draw_miniature(stage, canvas, seat,
                       (Rect){card.x, card.y + 1, card.width - NOTES_WIDTH - 2, card.height - 1},
                       scale);
        write_up_to(canvas, end, card.y + 1, left);
        write_up_to(canvas, end, card.y + 2, condition);
        write_up_to(canvas, end, card.y + 3, tally);
    } else if (card.height > 1) {
        name_end = write_up_to(canvas, end, card.y, tally);
        Rect bar = {card.x + INDENT, card.y + 1, card.width - INDENT - 4, 1};
        int note_x = write_up_to(canvas, bar.x + bar.width, bar.y, condition);
        bar.width = max_int(0, min_int(note_x - bar.x - 1, bar.width - NOTES_WIDTH - 1));
        canvas_fill(canvas, bar, canvas_style(canvas, ROLE_FRAME), L'·');
        bar.width = (bar.width * link->tiles_left + link->tiles_dealt - 1) / link->tiles_dealt;
        canvas_fill(canvas, bar, ink_of(stage, canvas, seat), canvas->ascii ? L'#' : L'■');
        write_up_to(canvas, end, card.y + 1, left);
    } else {
        name_end = write_up_to(canvas, end, card.y, left);
    }
    draw_name(stage, canvas, seat, (Rect){card.x, card.y, name_end - card.x, 1});
}

int standings_draw(const Stage *stage, Canvas *canvas, Rect room) {
    int seats = match_seats(stage->match);
    Arrangement cards = arrange(stage, canvas, (Size){room.width - RULE_WIDTH, room.height});
    int width = RULE_WIDTH + cards.columns * cards.card.width;
    int left = room.x + room.width - width;
    int y = room.y + (room.height - height_of(&cards, seats) + 1) / 2;
    canvas_fill(canvas, (Rect){left, room.y, 1, room.height}, canvas_style(canvas, ROLE_FRAME),
                L'│');
    for (Seat seat = 0; seat < seats; seat++) {
        int column = seat % cards.columns;
        Rect card = {left + RULE_WIDTH + column * cards.card.width, y, cards.card.width,
                     seat == stage->seat ? cards.own_height : cards.card.height};
        draw_card(stage, canvas, seat, card, card.height == cards.card.height ? cards.scale : 0);
        y += column == cards.columns - 1 ? card.height : 0;
    }
    return width;
}
