#include <string.h>

#include "support/scene.h"
#include "wend/engine/record.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"

#define MODE ".local/share/wend/link-modes/own.txt"
#define YARD "....\n....\n....\n....\n"

/* An option's value on each level that is played, as "a b c". */
static const char *on_each_level(const Setup *setup, int option) {
    static Label values;
    values = (Label){""};
    for (int level = 1; level <= levels_played(&setup->options); level++) {
        Options options = level_options(&setup->options, &setup->levels, level);
        values = label("%s%s%s", values.text, level > 1 ? " " : "",
                       path_name(options.values[option].text));
    }
    return values.text;
}

static const char *link_levels(const char *options, LinkOption option) {
    return on_each_level(match_setup(scene_match(&LINK_GAME, options)), (int)option);
}

static const char *mazes(const char *options) {
    return on_each_level(match_setup(scene_match(&SNAKE_GAME, options)), SNAKE_MAZE);
}

START_TEST(a_mode_lists_its_levels_and_what_is_asked_for_outranks_them) {
    sandbox_write(
        MODE, "size: 4x2\r\n[Level 1]\r\n[level 2]\r\nabout: wider\r\nSize: 6x2\r\nshift: up\r\n");
    ck_assert_str_eq(link_levels("mode=own", LINK_SIZE), "4x2 6x2");
    ck_assert_str_eq(link_levels("mode=own levels=5", LINK_SHIFT), "none up none up none");
    ck_assert_str_eq(link_levels("mode=own levels=1", LINK_SIZE), "4x2");
    ck_assert_str_eq(link_levels("mode=own shift=left", LINK_SHIFT), "left left");
    ck_assert_str_eq(link_levels("mode=own shift=left", LINK_SIZE), "4x2 6x2");
    sandbox_write(".config/wend/settings", "link.shift: down\nlink.levels: 3\n");
    ck_assert_str_eq(link_levels("mode=own", LINK_SHIFT), "none up");
}
END_TEST

START_TEST(a_save_carries_its_levels_when_the_mode_has_gone) {
    sandbox_write(MODE, "size: 2x1\n[level 1]\n[level 2]\nsize: 4x2\ntime: 50\n");
    scene_play(&LINK_GAME, "mode=own");
    scene_type("1a1bq");
    shell("rm ~/" MODE);
    scene_resume();
    scene_type("p");
    scene_wait(1000);
    scene_type("\r");
    assert_shows("Left 8");
    assert_shows("0:48");
}
END_TEST

START_TEST(lists_and_by_level_fill_the_same_levels) {
    ck_assert_str_eq(link_levels("shift=by-level levels=3", LINK_SHIFT), "none down left");
    ck_assert_str_eq(mazes("maze=comb,CROSS levels=3"), "comb cross comb");
    ck_assert_str_eq(mazes("mode=tour levels=2"), "pillars lagoon");
    ck_assert_str_eq(mazes("mode=tour levels=2 maze=comb"), "comb comb");
}
END_TEST

START_TEST(a_maze_may_lie_under_a_folder_with_a_comma) {
    sandbox_write("a,b/one", YARD);
    sandbox_write("a,b/two", YARD);
    ck_assert_str_eq(mazes(label("levels=2 maze=%s", sandbox_path("a,b/one").text).text),
                     "one one");
    static const char *const names[] = {"one", "one,two"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_contains(shell("cd ~/a,b; wend snake simulate --maze %s --levels 2 --record ~/r && "
                              "wend replay --check ~/r",
                              names[i])
                            .out,
                        "result=won score=26 level=2");
    }
}
END_TEST

START_TEST(a_bad_level_is_named_before_play) {
    static const char *const cases[][2] = {
        {"[level 2]\n", "mode:1: expected '[level 1]'"},
        {"[level 1]\nspeed: brisk\n", "mode:2: speed cannot be 'brisk'"},
        {"[level 1]\nlevels: 3\n", "mode:2: levels is the same on every level"},
        {"[level 1]\n[level 2]\nmaze: nowhere\n", "'nowhere' is neither"},
        {"[level 1]\n[level 2]\nmaze: tiny\n", "tiny:1: the maze is 2x2"},
    };
    sandbox_write("tiny", "..\n..\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_write("mode", cases[i][0]);
        assert_contains(shell("cd; wend snake --mode mode").err, cases[i][1]);
    }
}
END_TEST

TEST_MAIN("levels", a_mode_lists_its_levels_and_what_is_asked_for_outranks_them,
          a_save_carries_its_levels_when_the_mode_has_gone, lists_and_by_level_fill_the_same_levels,
          a_maze_may_lie_under_a_folder_with_a_comma, a_bad_level_is_named_before_play)
