/* The two rows above a board: its figures, the combo, the shift and the clock. */
#include "views/link/shift_signs.h"
#include "views/link/view.h"

enum { COMBO_BAR = 8, COMBO_STEP = COMBO_WINDOW / COMBO_BAR, BAR_WIDTH_MIN = 12, ROOMY_WIDTH = 60 };

static Millis combo_left(const Stage *stage) {
    const LinkState *state = link_state(stage);
    bool runs = state->combo > 0 && match_status(stage->match)->clock_runs &&
                match_status(stage->match)->outcome == UNFINISHED;
    return runs ? latest(0, state->linked_at + COMBO_WINDOW - match_clock(stage->match)) : 0;
}

Millis link_combo_next_step(const Stage *stage) {
    Millis left = combo_left(stage);
    return left > 0 ? pacer_when(stage->pacer, (left - 1) % COMBO_STEP + 1) : NEVER;
}

/* The combo is the last figure, and its bar takes up the spaces at the end of it. */
static void draw_figures(const Stage *stage, Canvas *canvas) {
    const LinkState *state = link_state(stage);
    Millis left = combo_left(stage);
    int bar = canvas->size.width >= ROOMY_WIDTH ? COMBO_BAR : 0;
    Figure figures[4];
    int count = stage_score_figures(stage, figures);
    figures[count++] = (Figure){_("Left"), label("%d", state->tiles_left), ROLE_STRONG};
    figures[count++] =
        (Figure){_("Combo"), label("×%d%*s", left > 0 ? state->combo : 1, bar + (bar > 0), ""),
                 left > 0 ? ROLE_WARNING : ROLE_FAINT};
    draw_heading(canvas, _("Link"), stage_subtitle(stage, "").text, figures, count);
    Rect area = {canvas->size.width - 1 - bar, 0, bar, 1};
    if (canvas_glyph(canvas, (Point){area.x - 3, 0}) == L'×') { /* unless it had to give way */
        draw_bar(canvas, area, ROLE_WARNING, left, COMBO_WINDOW);
    }
}

/* Returns the column after it. The words give way to the bar. */
static int draw_shift(Canvas *canvas, Shift shift, int room) {
    if (shift == SHIFT_NONE) {
        return 1;
    }
    int x = canvas_text(canvas, 1, 1, ROLE_ROUTE, shift_arrows(shift)) + 1;
    if (x + text_width(shift_words(shift)) + BAR_WIDTH_MIN <= room) {
        x = canvas_text(canvas, x, 1, ROLE_TEXT, shift_words(shift)) + 1;
    }
    return x;
}

void link_draw_status(const Stage *stage, Canvas *canvas) {
    const LinkState *state = link_state(stage);
    Millis clock = match_clock(stage->match);
    Millis left = link_time_left(state, clock);
    Label time = clock_label(link_is_timed(state) ? left + 999 : clock);
    int end = canvas->size.width - 2 - text_width(time.text);
    int start = draw_shift(canvas, state->rules.shift, end);
    Rect bar = {start, 1, end - start, 1};
    Role urgency = left * 3 > state->time_bar ? ROLE_GOOD : ROLE_WARNING;
    urgency = left * 8 > state->time_bar ? urgency : ROLE_BAD;
    draw_figures(stage, canvas);
    if (link_is_timed(state)) {
        draw_bar(canvas, bar, urgency, left, state->time_bar);
    } else {
        draw_bar(canvas, bar, ROLE_ACCENT, state->tiles_dealt - state->tiles_left,
                 state->tiles_dealt);
    }
    canvas_text(canvas, end + 1, 1, link_is_timed(state) ? urgency : ROLE_TEXT, time.text);
}
