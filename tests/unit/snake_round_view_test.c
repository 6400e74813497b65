/* The arena and the duel on screen. */
#include <stdlib.h>
#include <string.h>

#include "support/scene.h"
#include "views/snake/round.h"

static Stage stage;
static Driver *driver;
static Canvas canvas;
static Size screen;

static const char *const NAMES[] = {"Ann", "Bob", "Cy", "Di", "Ed", "Flo"};

/* A round of people who all sit still, as Ann sees it at 80x23. */
static void open_round(const char *options, int seats, bool coloured) {
    sandbox_write(".config/wend/settings", coloured ? "" : "color: off\n");
    App *app = scene_open();
    Setup setup = *match_setup(scene_match(&SNAKE_GAME, options));
    setup.rivals = seats - 1;
    Error error = {0};
    Match *match = match_begin(&setup, &app->store->catalogue.library, &error);
    ck_assert_ptr_nonnull(match);
    for (Seat seat = 0; seat < seats; seat++) {
        Occupant person = {.by = BY_PERSON};
        span_copy(span_of(NAMES[seat]), person.name, sizeof person.name);
        match_seat(match, seat, &person);
    }
    driver = driver_new(registry_entry(&GAMES, setup.game), match, false);
    screen = (Size){80, 23};
    stage_open(&stage, app, driver, STAGE_STEERED);
}

static void close_round(void) {
    stage_close(&stage);
    driver_free(driver);
    canvas_free(&canvas);
}

static void step(void) {
    stage.app->now += driver_next_event(driver) - match_clock(stage.match);
    driver_step(driver);
}

static const char *drawn(void) {
    static char text[1 << 16];
    Buffer all = {0};
    canvas_reset(&canvas, screen, &stage.app->theme, false);
    stage.view->draw(&stage, &canvas);
    for (Point at = {0, 0}; at.y < screen.height; at.y++) {
        for (at.x = 0; at.x < screen.width; at.x++) {
            text_add_char(&all, canvas_glyph(&canvas, at));
        }
        text_add_char(&all, L'\n');
    }
    span_copy(buffer_span(&all), text, sizeof text);
    buffer_free(&all);
    return text;
}

static void press(int key) {
    Input input = {.key = key, .action = keymap_action(app_keys(stage.app), key)};
    ck_assert(stage.view->input(&stage, input));
}

static Direction a_turn_for(Seat seat) {
    return (Direction)((contender_heading(round_state(&stage), seat) + 1) % DIRECTIONS);
}

static void turn(Seat seat, Direction way) {
    ck_assert_ptr_null(driver_propose(driver, seat, (char[]){direction_letter(way), '\0'}));
}

START_TEST(six_seats_and_the_clock_are_in_view_at_every_size) {
    const Size sizes[] = {{80, 23}, {80, 24}, {120, 30}, {200, 55}};
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        open_round("mode=arena", SEATS_MAX, i % 2 == 0);
        ck_assert_ptr_null(driver_propose(driver, 5, "computer easy otter"));
        screen = sizes[i / 2];
        stage.wins[5] = 2;
        const char *const parts[] = {"you", "Bob", "Cy", "Di", "Ed", "otter (computer)",
                                     "★2",  "1:30"};
        for (int part = 0; part < COUNT_OF(parts); part++) {
            assert_contains(drawn(), parts[part]);
        }
        ck_assert_ptr_null(strstr(drawn(), "↑   ↑"));
        close_round();
    }
}
END_TEST

START_TEST(your_snake_is_named_each_time_that_it_appears) {
    open_round("mode=arena", 2, true);
    const Contender *own = &round_state(&stage)->contenders[0];
    for (int life = 0; life < 2; life++) {
        ck_assert(strstr(drawn(), "▼ you ▼") != NULL || strstr(drawn(), "▲ you ▲") != NULL);
        for (int i = 0; i < 12; i++) {
            step();
        }
        ck_assert(strstr(drawn(), "▼") == NULL && strstr(drawn(), "▲") == NULL);
        while (own->phase != PHASE_POISED) {
            step();
        }
    }
    close_round();
}
END_TEST

START_TEST(without_colour_yours_is_reversed_and_a_rival_is_numbered) {
    open_round("mode=arena", 2, false);
    turn(1, a_turn_for(1));
    static const char *const heads[] = {"2^", "2>", "2v", "<2"};
    assert_contains(drawn(), heads[contender_heading(round_state(&stage), 1)]);
    assert_contains(drawn(), "2 Bob");
    Cell head = canvas.cells[stage.focus.y * screen.width + stage.focus.x];
    ck_assert_int_eq(head.style.attributes, STYLE_REVERSE);
    close_round();
}
END_TEST

START_TEST(a_duellists_turn_shows_at_once_and_to_nobody_else) {
    open_round("mode=duel", 2, false);
    for (Seat seat = 0; seat < 2; seat++) {
        char *before = strdup(drawn());
        turn(seat, a_turn_for(seat));
        ck_assert_int_eq(strcmp(before, drawn()) != 0, seat == stage.seat);
        free(before);
    }
    close_round();
}
END_TEST

START_TEST(arrows_steer_the_seat_and_wasd_the_guest) {
    static const int arrows[] = {KEYCODE_UP, KEYCODE_RIGHT, KEYCODE_DOWN, KEYCODE_LEFT};
    open_round("mode=duel", 2, true);
    const SnakeRound *state = round_state(&stage);
    for (Direction way = UP; way <= LEFT; way++) {
        stage.guest = NO_SEAT;
        press("wdsa"[way]);
        ck_assert_int_eq(contender_heading(state, 0), way);
        stage.guest = 1;
        press(arrows[opposite(way)]);
        press("wDsA"[way]);
        ck_assert_int_eq(contender_heading(state, 0), opposite(way));
        ck_assert_int_eq(contender_heading(state, 1), way);
    }
    close_round();
}
END_TEST

START_TEST(a_duel_shows_health_and_how_it_ended) {
    open_round("mode=duel", 2, true);
    assert_contains(drawn(), "Health 100");
    step();
    assert_contains(drawn(), "Health 99");
    screen = (Size){50, 23};
    assert_contains(drawn(), "♥99");
    ck_assert_ptr_null(driver_propose(driver, 1, "resign"));
    ck_assert_int_ne(stage_update(&stage), NEVER);
    stage.app->now += 60000;
    assert_contains(drawn(), "Bob gave up");
    ck_assert_int_eq(stage_update(&stage), NEVER);
    close_round();
}
END_TEST

/* Each of the viewer's crashes is told, beside whatever the screen has to say. */
START_TEST(the_news_says_who_ran_into_whom) {
    open_round("mode=arena size=14x14 maze=none length=12", SEATS_MAX, true);
    stage_say(&stage, ROLE_TEXT, label("Bob: well played"));
    const Contender *own = &round_state(&stage)->contenders[0];
    int walls = 0;
    int rivals = 0;
    while (match_status(stage.match)->outcome == UNFINISHED) {
        step();
        if (own->phase == PHASE_DOWN && own->event.kind == EVENT_HIT_WALL) {
            assert_contains(drawn(), "you hit a wall");
            walls++;
        } else if (own->phase == PHASE_DOWN && own->event.kind == EVENT_HIT_OTHER) {
            assert_contains(drawn(), label("you ran into %s", NAMES[own->event.other]).text);
            rivals++;
        }
    }
    ck_assert(walls > 0 && rivals > 0);
    assert_contains(drawn(), "0:00");
    close_round();
}
END_TEST

START_TEST(a_round_can_be_drawn_at_any_moment_on_any_canvas) {
    const char *const rounds[] = {"mode=arena wrap=on time=20", "mode=duel"};
    Rng rng = rng_stream(1, 0);
    for (int i = 0; i < 2 * COUNT_OF(rounds); i++) {
        open_round(rounds[i / 2], i < 2 ? SEATS_MAX : 2, i % 2 == 0);
        while (match_status(stage.match)->outcome == UNFINISHED) {
            press("wasd"[rng_below(&rng, DIRECTIONS)]);
            step();
            screen = (Size){1 + rng_below(&rng, 130), 1 + rng_below(&rng, 40)};
            drawn();
            ck_assert(screen.width < 8 || screen.height < 8 || size_contains(screen, stage.focus));
        }
        close_round();
    }
}
END_TEST

START_TEST(a_click_turns_the_snake_to_that_side) {
    open_round("mode=arena", 2, true);
    for (int i = 0; i < DIRECTIONS; i++) {
        Direction way = a_turn_for(0);
        drawn();
        Point beside = point_step(point_step(stage.focus, way), way);
        ck_assert(stage.view->input(
            &stage, (Input){.is_click = true, .at = beside, .action = ACTION_NONE}));
        ck_assert_int_eq(contender_heading(round_state(&stage), 0), way);
    }
    close_round();
}
END_TEST

START_TEST(the_arena_has_drawn_snakes_from_120x30) {
    for (int seats = 2; seats <= SEATS_MAX; seats++) {
        open_round("mode=arena", seats, true);
        screen = (Size){120, 30};
        assert_contains(drawn(), NAMES[seats - 1]);
        Rect room = scoreboard_room(&stage, &canvas);
        ck_assert_int_eq(viewport_pitch(round_state(&stage)->pit.field.size,
                                        (Size){room.width, room.height}, &canvas),
                         PITCH_DRAWN);
        ck_assert_ptr_null(strstr(drawn(), "…"));
        close_round();
    }
}
END_TEST

TEST_MAIN("snake round view", six_seats_and_the_clock_are_in_view_at_every_size,
          your_snake_is_named_each_time_that_it_appears,
          without_colour_yours_is_reversed_and_a_rival_is_numbered,
          a_duellists_turn_shows_at_once_and_to_nobody_else,
          arrows_steer_the_seat_and_wasd_the_guest, a_duel_shows_health_and_how_it_ended,
          the_news_says_who_ran_into_whom, a_round_can_be_drawn_at_any_moment_on_any_canvas,
          a_click_turns_the_snake_to_that_side, the_arena_has_drawn_snakes_from_120x30)
