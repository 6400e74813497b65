#include <string.h>

#include "support/sandbox.h"
#include "support/suite.h"

static void expect(const char *command, int status, const char *out) {
    Outputs got = shell("%s", command);
    ck_assert_msg(got.status == status && strcmp(got.out, out) == 0, "%s\ngave %d:\n%.1000s%.1000s",
                  command, got.status, got.out, got.err);
}

START_TEST(path_prints_each_route_or_why_there_is_none) {
    sandbox_write("b", "shift: down\n1 2 . 1\n3 # 2 3\n");
    expect("wend link path ~/b 1a-1d 1b-2c", 0, "URRRD\nRD\n");
    expect("wend link path --border closed - 1a-1d 1a-1b 1c-1d 2c-1b <~/b", 1,
           "none no route between them\nnone different tiles\nnone no tile there\nUL\n");
}
END_TEST

START_TEST(solve_prints_a_verdict_for_each_board) {
    sandbox_write("b", "x x\n---\nBorder: Closed\r\na,b\r\nb,a\r\n---\n");
    expect("wend link solve ~/b", 1, "solved 1a-1b\nimpossible\n");
    expect("wend link solve --border open --turns 3 <~/b | cut -c1-6", 0, "solved\nsolved\n");
}
END_TEST

START_TEST(deal_prints_what_solve_needs_and_item_i_uses_seed_plus_i) {
    expect("wend link deal --size 6x4 --shift implode --turns 1 --border closed --count 9 | wend "
           "link solve | grep -c ^solved",
           0, "9\n");
    expect(
        "wend link deal --seed 5 --count 3 | tail -n 8 >~/a; wend link deal --seed 7 | cmp - ~/a",
        0, "");
    expect("wend link deal --size 2x1 --mode heroes --solution", 0,
           "turns: any\nsolution: 1a-1b\n1 1\n");
}
END_TEST

START_TEST(simulate_prints_a_line_a_game_and_a_summary) {
    expect("wend snake simulate --size 5x4 --seed 3 --games 2 | sed 's/ steps=[0-9]*//; s/ "
           "slowest.*//; s/ mean.*//'",
           0, "seed=3 result=won length=20\nseed=4 result=won length=20\ngames=2 won=2\n");
    expect("wend snake simulate --size 4x4 --start corner --length 2 --trace | sed -n '1,2p; "
           "3s/[0-3]/n/g; 3s/=[UDLR]*$//p'",
           0, "walls=\nbody=1,0;0,0\nfood=n,n route\n");
    expect("wend snake simulate --mode tour --effort 1 --record ~/r >/dev/null && wend replay "
           "--check ~/r | cut -d' ' -f1-4",
           0, "game=snake result=won score=150 level=15\n");
}
END_TEST

START_TEST(bad_usage_gets_one_line_and_status_2) {
    static const char *const cases[][2] = {
        {"wend chess", "unknown command 'chess'"},
        {"wend link --wrap", "unknown option '--wrap'"},
        {"wend link --size", "--size needs a value"},
        {"wend link --size 53x2", "it takes 1x1 to 52x32"},
        {"wend link --size 3x3", "odd number of tiles"},
        {"wend link deal --size 4x4 --faces 9", "9 faces need 18 tiles"},
        {"wend link deal --layout heart --size 4x4", "so the size cannot be 4x4"},
        {"wend link deal --mode nope", "'wend list modes'"},
        {"wend link --theme nope", "'wend list themes'"},
        {"wend link --daily --seed 1", "cannot take --seed"},
        {"wend link --record ~/none/r", "No such file"},
        {"wend link", "needs a terminal"},
        {"wend snake simulate --size 4x4 --length 16", "no room for food"},
        {"wend snake simulate --trace --food 2", "--trace needs --food 1"},
        {"printf '1 1\\n\\n2\\n' | wend link solve", "stdin:3: this row is 1 wide"},
        {"printf '1 1\\n2 3\\n' | wend link solve", "stdin:2: face '2' has an odd count"},
        {"printf 'shift: sideways\\n1 1\\n' | wend link solve",
         "stdin:1: shift cannot be 'sideways'"},
        {"yes '1 1' | head -n 33 | wend link solve", "stdin:33: more than 32 rows"},
        {"echo 1 1 | wend link path - 1a-1c", "off the board"},
        {"wend link --tiles /dev/zero", "larger than the limit"},
        {"wend replay --check /dev/zero", "larger than the limit"},
        {"wend link deal --layout \"$(printf 'x\\302\\233')\"", "'x?' is neither"},
        {"wend list", "something is missing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outputs got = shell("%s", cases[i][0]);
        ck_assert_msg(got.status == 2 && got.out[0] == '\0', "%s", cases[i][0]);
        assert_contains(got.err, cases[i][1]);
        ck_assert_str_eq(strchr(got.err, '\n'), "\n");
    }
    expect("ls -A ~ | grep -v -e out -e err", 1, "");
}
END_TEST

START_TEST(own_files_are_found_by_name_and_a_broken_folder_does_no_harm) {
    sandbox_write(".local/share/wend/layouts/Duo.TXT", "about: just two\r\no.o\r\n");
    sandbox_write(".local/share/wend/mazes", "not a folder");
    expect("wend list layouts | tail -n 1", 0, "Duo          just two\n");
    expect("wend link deal --layout duo", 0, "1 . 1\n");
    sandbox_write(".local/share/wend/layouts/heart.txt", "oo\n");
    expect("wend link deal --layout heart.txt", 0, "1 1\n");
    expect("wend list mazes | wc -l | tr -d ' '", 0, "15\n");
}
END_TEST

START_TEST(scores_prints_each_table) {
    expect("wend scores", 0, "No scores yet.\n");
    expect("mkdir -p ~/.local/state/wend/scores && cp tests/golden/link-quick.wend "
           "~/.local/state/wend/scores && wend scores link | cut -c1-22",
           0, "link quick\n  #  Name             \n  1  tester           \n");
    expect("wend scores snake", 0, "No scores yet.\n");
}
END_TEST

/* These files never change: they are the proof that old records still open. */
START_TEST(every_golden_record_gives_its_result) {
    Outputs got = shell("cd tests/golden; for f in *.wend; do echo $f $(wend replay --check $f | "
                        "cut -d' ' -f1-8); done");
    ck_assert_str_eq(got.out, file_text("tests/golden/results"));
    expect("wend list modes | while read -r game mode rest; do ls tests/golden/$game-$mode.wend "
           ">/dev/null || exit; done",
           0, "");
    expect("head -n 30 tests/golden/link-classic.wend | wend replay --check - 2>&1", 1,
           "wend: stdin:30: the record is cut short\n");
}
END_TEST

TEST_MAIN("commands", path_prints_each_route_or_why_there_is_none,
          solve_prints_a_verdict_for_each_board,
          deal_prints_what_solve_needs_and_item_i_uses_seed_plus_i,
          simulate_prints_a_line_a_game_and_a_summary, bad_usage_gets_one_line_and_status_2,
          own_files_are_found_by_name_and_a_broken_folder_does_no_harm, scores_prints_each_table,
          every_golden_record_gives_its_result)
