/* How a field of Snake looks, at each size of cell. */
#include <string.h>

#include "support/scene.h"
#include "views/snake/effects.h"
#include "views/snake/scenery.h"
#include "views/snake/view.h"

static Canvas canvas;

/* A snake that fills a field of 8x8 in tight coils, which run across or down. */
static Field coiled(bool across) {
    Field field = {.size = {8, 8}, .heading = across ? LEFT : UP};
    for (int i = 0; i < 64; i++) {
        int along = i / 8 % 2 == 0 ? i % 8 : 7 - i % 8;
        field_extend(&field, across ? (Point){along, i / 8} : (Point){i / 8, along});
    }
    return field;
}

static Plot draw_coils(const Field *field, int pitch, int colours) {
    App *app = scene_open();
    app->colours = colours;
    app_apply_look(app);
    canvas_reset(&canvas, (Size){8 * pitch + 2, 4 * pitch + 2}, &app->theme, false);
    Plot plot = plot_for(
        &canvas, field,
        viewport_choose(&(Point){0, 0}, field->size, (Point){0, 0}, canvas_area(&canvas), &canvas));
    ck_assert_int_eq(plot.port.pitch, pitch);
    Serpent serpent = serpent_on_field(field);
    Skin skin = skin_solo(&app->theme);
    Trace trace;
    trace_start(&trace, &serpent);
    draw_bare_field(&plot);
    draw_serpent(&plot, &serpent, &trace, &skin);
    return plot;
}

/* The pixel that a body always covers. */
static Point spine(const Plot *plot, Point cell) {
    Rect area = cell_pixels(&plot->port, cell);
    return (Point){area.x + (area.width - 1) / 2, area.y + area.height / 2};
}

static bool floor_parts(const Plot *plot, Point cell, Direction way) {
    Point at = spine(plot, cell);
    for (int i = 0; i < plot->port.pitch; i++, at = point_step(at, way)) {
        int colour = pixel_at(&canvas, at);
        if (colour == floor_colour(plot, (Point){0, 0}) ||
            colour == floor_colour(plot, (Point){1, 0})) {
            return true;
        }
    }
    return false;
}

START_TEST(coils_are_parted_by_floor_and_a_body_never_is) {
    for (int pitch = PITCH_PAIR; pitch <= PITCH_MAX; pitch++) {
        for (int variant = 0; variant < 4; variant++) {
            bool across = variant % 2 == 0;
            Field field = coiled(across);
            Plot plot = draw_coils(&field, pitch, variant < 2 ? 256 : 8);
            for (int i = 2; i < 56; i++) {
                Point cell = field_segment(&field, i);
                Direction behind = field_direction(&field, cell, field_segment(&field, i + 1));
                Direction beside = across ? DOWN : RIGHT;
                ck_assert_msg(!floor_parts(&plot, cell, behind), "pitch %d, %d", pitch, i);
                ck_assert_msg(behind == beside || floor_parts(&plot, cell, beside), "pitch %d, %d",
                              pitch, i);
            }
        }
    }
    canvas_free(&canvas);
}
END_TEST

START_TEST(coils_of_dots_differ_in_colour) {
    for (int variant = 0; variant < 4; variant++) {
        bool across = variant % 2 == 0;
        Field field = coiled(across);
        Plot plot = draw_coils(&field, PITCH_DOT, variant < 2 ? 256 : 8);
        for (int i = 1; i < 56; i++) {
            Point at = spine(&plot, field_segment(&field, i));
            if (i % 8 != 0 && i % 8 != 7) {
                ck_assert_int_ne(pixel_at(&canvas, at),
                                 pixel_at(&canvas, point_step(at, across ? DOWN : RIGHT)));
            }
        }
    }
    canvas_free(&canvas);
}
END_TEST

static int count_pixels(int colour) {
    const Canvas *screen = scene_canvas();
    int count = 0;
    for (Point at = {0, 0}; at.y < 2 * screen->size.height; at.y++) {
        for (at.x = 0; at.x < screen->size.width; at.x++) {
            count += pixel_at(screen, at) == colour;
        }
    }
    return count;
}

START_TEST(the_classic_snake_has_eyes_from_120x30) {
    App *app = scene_play(&SNAKE_GAME, "");
    int black = colour_for_basic(&app->theme, BASIC_BLACK);
    ck_assert_int_eq(count_pixels(black), 0);
    assert_shows("●●");
    const Size sizes[] = {{120, 30}, {170, 47}, {200, 55}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        app->size = sizes[i];
        ck_assert_int_eq(count_pixels(black), 2);
        assert_shows("Press a direction to start");
    }
}
END_TEST

START_TEST(each_kind_of_edge_has_its_own_look) {
    sandbox_write(".config/wend/settings", "color: off\n");
    scene_play(&SNAKE_GAME, "");
    assert_shows("╭────");
    scene_play(&SNAKE_GAME, "wrap=on");
    assert_shows("╭····");
    scene_play(&SNAKE_GAME, "mode=meadow");
    assert_shows("↑   ↑   ↑");

    sandbox_write(".config/wend/settings", "");
    const Theme *theme = &scene_play(&SNAKE_GAME, "")->theme;
    int wall = theme_style(theme, ROLE_WALL).ground;
    int gate = theme_style(theme, ROLE_PLAN).ink;
    ck_assert_int_eq(count_pixels(wall), 2 * (80 + 36));
    ck_assert_int_eq(count_pixels(gate), 0);
    scene_play(&SNAKE_GAME, "wrap=on");
    ck_assert_int_eq(count_pixels(wall), 0);
    ck_assert_int_eq(count_pixels(gate), 2 * (39 + 18));
}
END_TEST

START_TEST(a_meal_shows_its_point_for_a_few_steps) {
    scene_play(&SNAKE_GAME, "speed=100 pilot=chase");
    int shown = 0;
    for (int step = 0; step < 200 && strstr(scene_text(), "Score 2") == NULL; step++) {
        shown += strstr(scene_text(), "+1") != NULL;
        scene_wait(100);
    }
    ck_assert_int_eq(shown, 4);
}
END_TEST

START_TEST(a_crash_turns_the_snake_to_ash_and_then_all_is_still) {
    App *app = scene_play(&SNAKE_GAME, "speed=100 start=corner length=8");
    scene_type("k");
    scene_wait(GRACE + 2 * EFFECT_FRAME);
    assert_shows("××");
    assert_shows("*");
    int early = count_pixels(colour_of_ash(&app->theme));
    scene_wait(DEATH_TIME);
    assert_hides("*");
    ck_assert_int_gt(count_pixels(colour_of_ash(&app->theme)), early);
    scene_wait(2000);
    ck_assert_int_eq(scene_wait(60000), 0);
}
END_TEST

START_TEST(a_win_is_celebrated_and_then_all_is_still) {
    App *app = scene_play(&SNAKE_GAME, "size=6x6 length=35 speed=100 pilot=planner");
    app->size = (Size){120, 40};
    while (strstr(scene_text(), "Length 36") == NULL) {
        scene_wait(100);
    }
    scene_wait(VICTORY_TIME / 2);
    assert_shows("●");
    assert_hides("you win");
    ck_assert_int_gt(count_pixels(colour_of_rainbow(&app->theme, 5)), 0);
    scene_wait(VICTORY_TIME);
    assert_hides("●");
    assert_shows("you win");
    ck_assert_int_eq(scene_wait(60000), 0);
}
END_TEST

START_TEST(a_pause_hides_the_snake_and_its_food) {
    App *app = scene_play(&SNAKE_GAME, "start=corner");
    int head = theme_style(&app->theme, ROLE_HEAD).ground;
    ck_assert_int_eq(count_pixels(head), 4);
    scene_type("p");
    ck_assert_int_eq(count_pixels(head), 0);
    assert_hides("●●");
}
END_TEST

static const char *top_line(Stage *stage) {
    static char text[81];
    canvas_reset(&canvas, (Size){80, 24}, &stage->app->theme, false);
    stage->view->draw(stage, &canvas);
    for (int x = 0; x < 80; x++) {
        text[x] = (char)canvas_glyph(&canvas, (Point){x, 0});
    }
    canvas_free(&canvas);
    return text;
}

START_TEST(the_score_to_beat_is_in_view) {
    Stage stage;
    App *app = scene_open();
    stage_open(&stage, app, scene_driver(&SNAKE_GAME, ""), STAGE_STEERED);
    ck_assert_ptr_null(strstr(top_line(&stage), "Best"));
    stage.to_beat = 42;
    assert_contains(top_line(&stage), "Best 42");
    stage_close(&stage);
}
END_TEST

START_TEST(a_canvas_of_any_size_can_be_drawn_on) {
    const char *const games[] = {"", "mode=meadow", "mode=tour", "size=4x4 wrap=on pilot=planner"};
    for (int i = 0; i < 2 * COUNT_OF(games); i++) {
        Stage stage;
        App *app = scene_open();
        stage_open(&stage, app, scene_driver(&SNAKE_GAME, games[i / 2]), STAGE_STEERED);
        for (Size size = {1, 1}; size.width < 130; size.width += 1 + size.width / 2) {
            for (size.height = 1; size.height < 40; size.height += 1 + size.height / 3) {
                canvas_reset(&canvas, size, &app->theme, i % 2 == 0);
                stage.view->draw(&stage, &canvas);
                ck_assert(size.width < 5 || size.height < 6 || size_contains(size, stage.focus));
            }
        }
        stage_close(&stage);
    }
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_level_plan_is_one_style) {
    Field field = {.size = {8, 8}};
    field_extend(&field, (Point){0, 0});
    Plot plot = draw_coils(&field, PITCH_PAIR, 256);
    draw_plan(&plot, (Point){0, 0}, (const uint8_t[]){RIGHT, RIGHT, RIGHT}, 3);
    Point first = cell_middle(&plot.port, (Point){1, 0});
    const Cell *plan = &canvas.cells[first.y * canvas.size.width + first.x];
    for (int i = 0; i < 2 * PITCH_PAIR; i++) {
        ck_assert(plan[i].glyph == L'─' && style_equal(plan[i].style, plan[0].style));
    }
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_click_sets_the_snake_off) {
    App *app = scene_play(&SNAKE_GAME, "speed=100");
    Point head = scene_find(" :");
    app_clicked(app, (Point){head.x + 9, head.y - 5});
    scene_wait(0);
    assert_shows("''");
    assert_hides("Press a direction");
}
END_TEST

TEST_MAIN("snake's look", coils_are_parted_by_floor_and_a_body_never_is,
          coils_of_dots_differ_in_colour, the_classic_snake_has_eyes_from_120x30,
          each_kind_of_edge_has_its_own_look, a_meal_shows_its_point_for_a_few_steps,
          a_crash_turns_the_snake_to_ash_and_then_all_is_still,
          a_win_is_celebrated_and_then_all_is_still, a_pause_hides_the_snake_and_its_food,
          the_score_to_beat_is_in_view, a_canvas_of_any_size_can_be_drawn_on,
          a_level_plan_is_one_style, a_click_sets_the_snake_off)
