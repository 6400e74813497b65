#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "screens/play.h"
#include "support/scene.h"
#include "wend/engine/move_line.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"
#include "wend/store/record_files.h"

static Match *load(const char *path) {
    Error error = {0};
    Match *match = record_file_load(&GAMES, path, &error).match;
    ck_assert_msg(match != NULL, "%s", error.text);
    return match;
}

static const Stage *stage_of(const App *app) {
    return &((const Play *)app->top)->stage;
}

static App *haunt(const char *path) {
    App *app = scene_open();
    Error error = {0};
    ck_assert_msg(play_against(app, load(path), &error), "%s: %s", path, error.text);
    app_update(app, app->now);
    return app;
}

static void for_each_golden(void (*check)(const char *path)) {
    glob_t found;
    ck_assert_int_eq(glob("tests/golden/*.wend", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        check(found.gl_pathv[i]);
    }
    globfree(&found);
}

static void play_save_and_resume(const char *path) {
    App *app = haunt(path);
    const Stage *stage = stage_of(app);
    ck_assert_int_eq(match_seats(stage->match), 1);
    ck_assert_uint_eq(match_status(stage->match)->marks, MARK_SEEN);
    ck_assert(!driver_is_unattended(stage->driver));
    app_resize(app, (Size){200, 60});
    scene_type("wpp");
    assert_shows("Ghost");
    Driver *driver = stage->driver;
    ck_assert(driver_is_touched(driver) || driver_propose(driver, 0, "hint") == NULL);
    scene_type("q");
    stage = stage_of(scene_resume());
    ck_assert_ptr_null(stage->ghost);
    ck_assert_uint_ne(match_status(stage->match)->marks & MARK_SEEN, 0);
    remove(save_path(((const Play *)stage->app->top)->autosave.save).text);
}

START_TEST(every_record_gives_a_seen_solo_game_that_resumes_without_its_ghost) {
    for_each_golden(play_save_and_resume);
}
END_TEST

/* The live game repeats the record's moves, but for the openings, which the ghost must supply. */
static void mirror(const char *path) {
    Match *script = load(path);
    const Setup *setup = match_setup(script);
    if (setup->rivals > 0 || (match_status(script)->marks & MARK_PILOT) != 0) {
        match_free(script);
        return;
    }
    Error error = {0};
    Ghost *ghost = ghost_new(&GAMES, load(path));
    Match *live = ghost_begin_match(ghost, "Ann", &error);
    Driver *driver = driver_new(registry_entry(&GAMES, setup->game), live, false);
    Span moves = match_moves(script);
    MoveLine line;
    move_line_next(&moves, &line);
    for (Millis at = 0; move_line_next(&moves, &line);) {
        at += line.wait;
        if (at > match_clock(live)) {
            match_advance(live, at - 1);
            ghost_follow(ghost, live);
            ck_assert_int_eq(ghost_score(ghost), match_status(live)->score);
            ck_assert_int_eq(match_status(ghost_match(ghost))->level, match_status(live)->level);
        }
        match_advance(live, at);
        ck_assert(match_status(live)->needs_level ? ghost_open_level(ghost, driver)
                                                  : match_play(live, 0, line.move) == NULL);
    }
    match_advance(live, match_clock(script));
    ck_assert_int_eq(ghost_compare(ghost, live), 0);
    driver_free(driver);
    ghost_free(ghost);
    match_free(script);
}

START_TEST(a_player_who_plays_as_the_ghost_did_is_always_tied_with_it) {
    for_each_golden(mirror);
}
END_TEST

START_TEST(a_ghost_waits_for_the_first_move_and_pauses_and_restarts_with_the_player) {
    App *app = haunt("tests/golden/link-campaign.wend");
    const Ghost *ghost = stage_of(app)->ghost;
    scene_wait(60000);
    assert_shows("Ghost tied");
    scene_type("\r");
    scene_wait(20000);
    int score = ghost_score(ghost);
    assert_shows(label("Ghost leads by %d", score).text);
    scene_type("p");
    scene_wait(60000);
    ck_assert_int_eq(ghost_score(ghost), score);
    scene_type("r");
    assert_shows("Ghost tied");
    scene_type("pn");
    ck_assert_ptr_null(stage_of(app)->ghost);
}
END_TEST

START_TEST(a_ghost_starts_each_level_with_the_player_and_waits_at_its_end) {
    App *app = haunt("tests/golden/snake-tour.wend");
    const Stage *stage = stage_of(app);
    scene_type("\t");
    for (int level = 1; level < 4; level = match_status(stage->match)->level) {
        ck_assert_int_eq(match_status(ghost_match(stage->ghost))->level, level);
        ck_assert_int_ge(ghost_score(stage->ghost), 10 * (level - 1));
        scene_wait(500);
    }
}
END_TEST

START_TEST(the_ghost_of_a_round_is_its_winner) {
    static const char *const paths[] = {"tests/golden/link-race.wend",
                                        "tests/golden/snake-duel.wend",
                                        "tests/golden/snake-arena.wend"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Match *round = load(paths[i]);
        Seat winner = match_winner(round);
        Ghost *ghost = ghost_new(&GAMES, round);
        ck_assert_int_eq(ghost_seat(ghost), winner);
        ck_assert_str_eq(ghost_name(ghost), match_occupant(round, winner)->name);
        ghost_free(ghost);
    }
}
END_TEST

static void crash(const char *keys) {
    scene_type(keys);
    scene_wait(30000);
}

START_TEST(a_score_is_played_against_from_its_table_and_the_result_says_who_won) {
    App *app = scene_play(&SNAKE_GAME, "seed=1");
    crash("w");
    scene_type("q");
    scores_open(app);
    scene_type("g");
    crash("w");
    assert_shows("A draw with the ghost");
    scene_type("r\t");
    scene_wait(20000);
    assert_shows("You lead by");
    scene_type("\t");
    assert_shows("(ghost) has finished on 0");
    crash("");
    assert_shows("You beat the ghost!");

    haunt("tests/golden/snake-classic.wend");
    crash("w");
    assert_shows("The ghost wins");
    assert_shows("60 in 2:02");
}
END_TEST

START_TEST(a_host_keeps_the_ghosts_of_its_daily_game_secret) {
    scene_open_hosted("Ann");
    scene_start(&SNAKE_GAME, "seed=daily");
    crash("w");
    App *bob = scene_add("Bob");
    scores_open(bob);
    const Screen *table = bob->top;
    scene_type("g");
    ck_assert_ptr_eq(bob->top, table);
    assert_shows("once you have played it");
}
END_TEST

START_TEST(a_record_made_from_a_pipe_does_not_make_its_ghost_wait_for_one) {
    sandbox_enter();
    Outputs got = shell("echo 'size: 4x4' | wend snake simulate --mode - --record ~/r >/dev/null; "
                        "echo unread | { wend snake --ghost ~/r; cat; }");
    assert_contains(got.err, "needs a terminal");
    ck_assert_str_eq(got.out, "unread\n");
}
END_TEST

START_TEST(the_command_names_what_is_wrong_with_a_ghost) {
    static const char *const cases[][2] = {
        {"link --ghost tests/golden/snake-duel.wend", "try 'wend snake --ghost'"},
        {"snake --ghost tests/golden/snake-duel.wend --seed 1", "cannot take --seed"},
        {"snake --ghost tests/golden/snake-duel.wend --wrap", "cannot take --wrap"},
        {"link --ghost Makefile", "Makefile"},
    };
    sandbox_enter();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outputs got = shell("wend %s", cases[i][0]);
        ck_assert_int_eq(got.status, 2);
        assert_contains(got.err, cases[i][1]);
    }
    assert_contains(
        shell("SSH_ORIGINAL_COMMAND='link --ghost x' wend host --dir ~/s --player Ann").err,
        "does not allow --ghost");
}
END_TEST

START_TEST(the_classic_board_keeps_raised_tiles_beside_a_ghost) {
    haunt("tests/golden/link-classic.wend");
    assert_shows("▀▀ ▀▀ ▀▀");
    assert_shows("tester (ghost)");
    assert_shows("▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄");
}
END_TEST

TEST_MAIN("ghost", every_record_gives_a_seen_solo_game_that_resumes_without_its_ghost,
          a_player_who_plays_as_the_ghost_did_is_always_tied_with_it,
          a_ghost_waits_for_the_first_move_and_pauses_and_restarts_with_the_player,
          a_ghost_starts_each_level_with_the_player_and_waits_at_its_end,
          the_ghost_of_a_round_is_its_winner,
          a_score_is_played_against_from_its_table_and_the_result_says_who_won,
          a_host_keeps_the_ghosts_of_its_daily_game_secret,
          a_record_made_from_a_pipe_does_not_make_its_ghost_wait_for_one,
          the_command_names_what_is_wrong_with_a_ghost,
          the_classic_board_keeps_raised_tiles_beside_a_ghost)
