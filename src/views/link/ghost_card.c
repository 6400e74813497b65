#include "views/link/ghost_card.h"

#include "views/link/miniature.h"
#include "views/link/view.h"

enum { MARGIN = 1, RULE_WIDTH = 2, TEXT_WIDTH = 18, TEXT_WIDTH_MIN = 11, TEXT_ROWS = 6 };

static Label condition(const Stage *stage, const LinkState *link) {
    if (!ghost_is_done(stage->ghost)) {
        return label("%s", "");
    }
    if (link->level < match_status(stage->match)->level) {
        return label(_("out on level %d"), link->level);
    }
    return label("%s", link->tiles_left == 0 ? _("cleared") : _("out"));
}

/* The largest that fits, or 0. */
static int choose_scale(const Canvas *canvas, Size board, Size room) {
    for (int scale = MINIATURE_SCALE_MAX; scale > 0; scale--) {
        Size size = miniature_size(canvas, board, scale);
        if (size.width <= room.width && size.height <= room.height) {
            return scale;
        }
    }
    return 0;
}

static void draw_figure(Canvas *canvas, Rect card, int y, const char *name, int value) {
    canvas_text(canvas, card.x, y, ROLE_FAINT, name);
    draw_up_to(canvas, card.x + card.width, y, ROLE_STRONG, label("%d", value).text);
}

int ghost_card_draw(const Stage *stage, Canvas *canvas, Rect area) {
    const Match *match = ghost_match(stage->ghost);
    Seat seat = ghost_seat(stage->ghost);
    const RaceState *race = match_setup(match)->game == &LINK_RACE_GAME ? match_state(match) : NULL;
    const LinkState *link = race != NULL ? &race->racers[seat].link : match_state(match);
    int wanted = max_int(link->board.size.width, TEXT_WIDTH) + MARGIN;
    Size room = {link_room_beside(stage, canvas, wanted) - MARGIN, area.height - TEXT_ROWS};
    if (room.width < TEXT_WIDTH_MIN) {
        return 0;
    }
    int scale = choose_scale(canvas, link->board.size, room);
    Size board = miniature_size(canvas, link->board.size, scale);
    int width = max_int(board.width, min_int(room.width, TEXT_WIDTH));
    Rect card = {area.x + area.width - MARGIN - width, area.y + (room.height - board.height) / 2,
                 width, board.height + TEXT_ROWS};
    int rule = room.width - width >= RULE_WIDTH ? RULE_WIDTH : 0;
    if (rule > 0) {
        canvas_fill(canvas, (Rect){card.x - rule, area.y, 1, area.height},
                    canvas_style(canvas, ROLE_FRAME), L'│');
    }
    canvas_fit(canvas, card.x, card.y, width, ROLE_TEXT, stage_ghost_name(stage).text);
    if (scale > 0) {
        miniature_draw(
            canvas, (Rect){card.x, card.y + 1, width, board.height + 1},
            &(Miniature){&link->board, scale, canvas_style(canvas, ROLE_FAINT), race, seat});
    }
    int y = card.y + board.height + 2;
    draw_figure(canvas, card, y, _("Score"), ghost_score(stage->ghost));
    draw_figure(canvas, card, y + 1, _("Left"), link->tiles_left);
    canvas_fit(canvas, card.x, y + 2, width, ROLE_WARNING, condition(stage, link).text);
    return rule + width + MARGIN;
}
