#include <string.h>

#include "support/sandbox.h"
#include "support/suite.h"

#define POSITION "size=5x5 food=1,0 snake=9:0,0;0,1 snake=9:4,4;4,3"
#define NEXT "size=5x5 food= snake=100:1,0;0,0;0,0 snake=out\n"

START_TEST(step_reads_lines_as_editors_save_them_and_stops_at_a_bad_one) {
    sandbox_write("p", "\xef\xbb\xbf" POSITION " moves=RD\r\n\r\n" POSITION " moves=RR");
    Outputs got = shell("wend snake step <~/p");
    ck_assert_int_eq(got.status, 0);
    ck_assert_str_eq(got.out, NEXT NEXT);
    sandbox_write("p", POSITION " moves=RD\n" POSITION "\n" POSITION " moves=RD\n");
    got = shell("wend snake step <~/p");
    ck_assert_int_eq(got.status, 2);
    ck_assert_str_eq(got.out, NEXT);
    assert_contains(got.err, "standard input:2: moves= needs");
}
END_TEST

START_TEST(choose_answers_each_line_before_it_has_the_next) {
    Outputs got = shell("cd && mkfifo ask tell && { wend snake choose --skill hard <ask >tell & "
                        "exec 3>ask 4<tell; for turn in 1 2; do echo '" POSITION "' >&3; "
                        "read -r move <&4; echo $move; done; exec 3>&-; wait $!; }");
    ck_assert_int_eq(got.status, 0);
    ck_assert_str_eq(got.out, "R\nR\n");
    got = shell("echo 'size=5x5 food= snake=out snake=9:1,1' | wend snake choose");
    assert_contains(got.err, "the first snake is out");
}
END_TEST

START_TEST(simulate_plays_a_skill_against_each_and_records_a_round) {
    Outputs got = shell("wend snake simulate --mode duel --skill easy --seed 1 --games 2 "
                        "--record ~/r && wend replay --check ~/r");
    ck_assert_int_eq(got.status, 0);
    assert_contains(got.out, "skill=easy against=easy games=2 ");
    assert_contains(got.out,
                    "skill=easy against=hard games=2 won=0 drawn=0 lost=2 score=0.000 error=0.000");
    assert_contains(got.out, "game=snake result=won ");
    assert_contains(shell("wend snake simulate --mode arena --trace").err, "needs a solo mode");
    assert_contains(shell("wend snake simulate --mode arena --rivals 0").err, "one rival");
    assert_contains(shell("wend snake simulate --skill hard").err, "is for one player");
    assert_contains(shell("wend link --rivals 2").err, "is for one player");
    assert_contains(shell("wend snake simulate --mode frenzy --time 5").out, " score=");
}
END_TEST

TEST_MAIN("snake commands", step_reads_lines_as_editors_save_them_and_stops_at_a_bad_one,
          choose_answers_each_line_before_it_has_the_next,
          simulate_plays_a_skill_against_each_and_records_a_round)
