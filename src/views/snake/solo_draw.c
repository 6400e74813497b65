#include "views/snake/effects.h"
#include "views/snake/phantom.h"
#include "views/snake/scenery.h"
#include "views/snake/solo.h"
#include "views/snake/streak.h"

enum { FUSE_MARKS = 8 };

/* What the message line should say, or "". */
static Label news(const Stage *stage, const Theme *theme, Role *role) {
    const SnakeState *state = snake_state(stage);
    *role = ROLE_TEXT;
    if (stage->use == STAGE_STEERED && state->piloted && stage->pacer != NULL) {
        bool chases = state->frenzy.is_on ||
                      match_options(stage->match)->values[SNAKE_PILOT].word == STEERED_BY_CHASE;
        return label(_("The %s pilot is steering · pace %s"), chases ? _("chase") : _("planner"),
                     pacer_name(stage->pacer));
    }
    if (stage->use == STAGE_STEERED && state->due == NEVER) {
        return label("%s", _("Press a direction to start"));
    }
    if (stage->use == STAGE_STEERED && stage->message.text[0] == '\0' &&
        state->fate == SNAKE_ALIVE) {
        Label powers = power_news(&state->frenzy, 0, theme, role);
        return powers.text[0] == '\0' && stage->ghost != NULL ? phantom_news(stage) : powers;
    }
    *role = stage->tone;
    return label("%s", stage->use == STAGE_HIDDEN ? "" : stage->message.text);
}

static void draw_status(const Stage *stage, Canvas *canvas, int pitch, const char *remark) {
    static const char *const arrows[] = {[UP] = "↑", [RIGHT] = "→", [DOWN] = "↓", [LEFT] = "←"};
    const SnakeState *state = snake_state(stage);
    Figure figures[7];
    int count = stage_score_figures(stage, figures);
    if (state->quota > 0) {
        figures[count++] =
            (Figure){_("Eaten"), label("%d/%d", state->eaten, state->quota), ROLE_STRONG};
    }
    if (state->frenzy.is_on) {
        figures[count++] = (Figure){"", streak_gauge(&state->frenzy, 0, FUSE_MARKS),
                                    streak_role(&state->frenzy.streaks[0])};
        Millis now = state->fate == SNAKE_ALIVE ? state->frenzy.now : match_clock(stage->match);
        figures[count++] = countdown_figure(state->ends_at - now);
    }
    if (match_options(stage->match)->values[SNAKE_LIVES].number > 1) {
        figures[count++] = (Figure){_("Lives"), label("%d", state->lives),
                                    state->lives > 1 ? ROLE_STRONG : ROLE_BAD};
    } else if (!state->frenzy.is_on) {
        figures[count++] = (Figure){_("Length"), label("%d", state->field.length), ROLE_STRONG};
    }
    if (pitch == PITCH_DOT) { /* the head is too small to show it */
        figures[count++] =
            (Figure){_("Heading"), label("%s", arrows[snake_heading(state)]), ROLE_WARNING};
    }
    const OptionValue *maze = &match_options(stage->match)->values[SNAKE_MAZE];
    Label subtitle = stage_subtitle(stage, maze->word == NO_WORD ? _(path_name(maze->text)) : "");
    if (remark[0] != '\0') {
        subtitle = label("%s · %s", subtitle.text, remark);
    }
    draw_heading(canvas, _("Snake"), subtitle.text, figures, count);
}

/* Draws the heading and the message, and returns the room that they leave. Where one more row buys
 * a drawn snake, as the classic field needs at 120x30, the message moves up into the heading. */
static Rect draw_chrome(const Stage *stage, Canvas *canvas) {
    Size field = snake_state(stage)->field.size;
    Rect room = {0, 1, canvas->size.width, canvas->size.height - 3};
    int pitch = viewport_pitch(field, (Size){room.width, room.height}, canvas);
    bool is_tight =
        stage->is_seated && viewport_is_a_row_short(field, (Size){room.width, room.height}, canvas);
    Role role = ROLE_TEXT;
    Label message = news(stage, canvas->theme, &role);
    draw_status(stage, canvas, pitch, is_tight ? message.text : "");
    draw_message(canvas, role, is_tight ? "" : message.text);
    room.height += is_tight;
    return room;
}

void solo_draw(Stage *stage, Canvas *canvas) {
    SoloView *view = stage->state;
    const Field *field = &snake_state(stage)->field;
    Point head = field_head(field);
    Rect room = draw_chrome(stage, canvas);
    Plot plot =
        plot_for(canvas, field, viewport_choose(&view->camera, field->size, head, room, canvas));
    plot.frenzy = &snake_state(stage)->frenzy;
    draw_bare_field(&plot);
    if (stage->use == STAGE_HIDDEN) {
        return;
    }
    if (stage_mind(stage) != NULL) {
        const uint8_t *steps = NULL;
        int count = pilot_route(autopilot_pilot(stage_mind(stage)), &steps);
        draw_plan(&plot, head, steps, count);
    }
    if (stage->ghost != NULL) {
        draw_phantom(&plot, stage->ghost);
    }
    draw_scenery(&plot, option_is_on(&stage->looks, SNAKE_GRID));

    Serpent serpent = solo_serpent(stage);
    Skin skin = skin_solo(canvas->theme);
    skin_wear_power(&skin, canvas->theme, plot.frenzy, 0);
    draw_serpent(&plot, &serpent, &view->trace, &skin);
    if (serpent.mood == SERPENT_ALIVE) {
        draw_meal(&plot, &view->trace, plot.frenzy->streaks[0].points);
    } else if (serpent.mood == SERPENT_DEAD) {
        draw_sparks(&plot, head, serpent.mood_age);
    } else {
        draw_confetti(&plot, serpent.mood_age);
    }
    stage->focus = cell_middle(&plot.port, head);
}
