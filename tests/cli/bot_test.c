/* Players' own programs, as `simulate` runs them. */
#include <string.h>

#include "support/sandbox.h"
#include "support/suite.h"

#define DUELS "wend snake simulate --mode duel "
#define CHOOSER "\"$WEND snake choose --skill normal\" "

/* It says nothing, but a child of it writes to a named pipe, which ends when both have. */
#define SILENT_BOT "'exec 9>~/pipe; while echo >&9; do sleep 0.1; done & wait' "
#define LISTEN "mkfifo ~/pipe; cat ~/pipe >~/beats & listener=$!; "

START_TEST(a_good_bot_wins_from_either_seat) {
    sandbox_enter();
    Outputs got = shell(DUELS "--seed 3 --games 4 --skill easy --record ~/last --bot "
                              "\"$WEND snake choose --skill hard\" && wend replay --check ~/last");
    ck_assert_int_eq(got.status, 0);
    assert_contains(got.out, "bot=1 against=easy games=4 won=4 drawn=0 lost=0 score=1.000 ");
    assert_contains(got.out, "winner=bot\n");
}
END_TEST

/* Nothing else needs Python, so a machine may lack it. */
START_TEST(the_bot_in_the_manual_plays_both_modes) {
    sandbox_enter();
    Outputs got = shell("sed -n '/^import /,/^\\.Ed/p' man/wend-script.6 | "
                        "sed '$d; s/\\\\e/\\\\/g' | tee ~/bot.py | grep -c .");
    ck_assert_str_eq(got.out, "12\n");
    bool has_python = shell("python3 -c pass").status == 0;
    for (int i = 0; i < 2 && has_python; i++) {
        got = shell("wend snake simulate --mode %s --seed 1 --games 6 --skill easy "
                    "--bot 'python3 ~/bot.py'",
                    i == 0 ? "duel" : "arena --time 20");
        ck_assert_msg(got.status == 0, "%s", got.err);
        ck_assert_ptr_null(strstr(got.out, " won=0 "));
    }
}
END_TEST

START_TEST(bots_meet_every_skill_and_then_each_other) {
    sandbox_enter();
    Outputs got =
        shell("wend snake simulate --mode arena --time 10 --seed 1 --games 1 --bot " CHOOSER
              "--bot 'while read -r l; do printf \"\\n U \\r\\n\"; done' | cut -d' ' -f1,2,9");
    ck_assert_str_eq(got.err, "");
    assert_contains(got.out, "bot=1 against=easy forfeited=0\nbot=1 against=normal forfeited=0\n");
    assert_contains(got.out,
                    "bot=2 against=champion forfeited=0\nbot=1 against=bot2 forfeited=0\n");
}
END_TEST

START_TEST(each_kind_of_bad_bot_forfeits_and_is_told_why) {
    static const char *const cases[][2] = {
        {"no-such-program", "not found"},
        {"read -r l; echo U; read -r l; echo oops >&2", "it has ended (oops)"},
        {"read -r l; echo left; sleep 9", "it said 'left', which is no move"},
        {"read -r l; printf \"\\033[2J\\n\"; sleep 9", "[2J', which is no move"},
        {"cat /dev/zero", "no text"},
        {"yes U", "more than 1 line"},
        {"yes >&2", "no answer in 3000 ms"},
        {"read -r l; echo U; sleep 9", "no answer in 1000 ms"},
        {"echo hello >/dev/tty", "/dev/tty"},
    };
    sandbox_enter();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outputs got = shell(DUELS "--seed 1 --games 1 --skill easy --bot '%s'", cases[i][0]);
        ck_assert_int_eq(got.status, 1);
        assert_contains(got.out, "lost=1 score=0.000 error=0.000 forfeited=1\n");
        assert_contains(got.err, "wend: bot 1 forfeits game 1: ");
        assert_contains(got.err, cases[i][1]);
        ck_assert_ptr_null(strchr(got.err, '\033'));
    }
}
END_TEST

START_TEST(a_bot_that_keeps_forfeiting_is_withdrawn) {
    sandbox_enter();
    Outputs got = shell(DUELS "--bot false");
    ck_assert_str_eq(got.out, "bot=1 against=easy games=3 won=0 drawn=0 lost=3 score=0.000 "
                              "error=0.000 forfeited=3\n");
    assert_contains(got.err, "bot 1 is withdrawn");
}
END_TEST

START_TEST(a_bot_and_its_children_end_when_it_forfeits) {
    sandbox_enter();
    Outputs got = shell(LISTEN DUELS "--games 1 --skill easy --bot " SILENT_BOT
                                     "; wait $listener && [ -s ~/beats ]");
    ck_assert_msg(got.status == 0, "%s", got.err);
}
END_TEST

START_TEST(a_child_in_a_group_of_its_own_ends_too) {
    sandbox_enter();
    if (shell("[ -d /proc/1 ] && timeout 1 true").status == 0) {
        Outputs got = shell(LISTEN DUELS "--games 1 --skill easy --bot "
                                         "'exec 9>~/pipe; timeout 20 sh -c \"echo no; sleep 9; "
                                         "echo alive >&9\"; true'; wait $listener; cat ~/beats");
        assert_contains(got.err, "it said 'no'");
        ck_assert_ptr_null(strstr(got.out, "alive"));
    }
}
END_TEST

START_TEST(a_bot_does_not_inherit_ignored_signals) {
    sandbox_enter();
    Outputs got = shell("trap '' PIPE; " DUELS "--games 1 --skill easy --bot "
                        "'kill -s PIPE $$; echo alive'");
    assert_contains(got.err, "it has ended");
}
END_TEST

START_TEST(a_drawn_round_is_recorded_as_drawn) {
    sandbox_enter();
    Outputs got = shell("wend snake simulate --mode arena --time 1 --rivals 1 --seed 1 --games 1 "
                        "--skill easy --record ~/last --bot " CHOOSER "&& grep result: ~/last && "
                        "wend replay --check ~/last");
    assert_contains(got.out, " drawn=1 ");
    assert_contains(got.out, "result: drawn\ngame=snake result=drawn ");
    assert_contains(got.out, " winner=-\n");
}
END_TEST

START_TEST(they_stop_with_wend_and_end_when_it_is_killed) {
    sandbox_enter();
    Outputs got =
        shell(LISTEN "\"$WEND\" snake simulate --mode duel --bot " SILENT_BOT "& w=$!; "
                     "is_still() { cp ~/beats ~/before; sleep 0.4; cmp -s ~/beats ~/before; }; "
                     "until [ -s ~/beats ]; do sleep 0.1; done; "
                     "kill -STOP $w; until is_still; do :; done; "
                     "kill -CONT $w; while is_still; do :; done; "
                     "kill -KILL $w; wait $listener");
    ck_assert_msg(got.status == 0, "%s", got.err);
}
END_TEST

START_TEST(a_bot_needs_a_seat_and_a_host_has_none) {
    static const char *const cases[][2] = {
        {"wend snake simulate --bot \"$B\"", "has no seat for a bot"},
        {"wend snake --mode duel --bot \"$B\" --rivals 1", "2 seats at most"},
        {"wend snake --mode arena --bot \"$B\" --two-players", "cannot go with"},
        {"wend snake --mode arena --bot \"$B\" --bot \"$B\"", "one --bot"},
        {"wend snake --mode arena --bot ''", "takes a command"},
        {"wend snake --mode arena --watch", "needs --bot"},
        {DUELS "--bot \"$B\" --record ~/none/last", "none/last: No such file"},
        {"SSH_ORIGINAL_COMMAND='snake --mode duel --bot true' wend host --dir ~/s --player Ann",
         "does not allow --bot"},
    };
    sandbox_enter();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outputs got = shell("B='touch ~/ran'; %s", cases[i][0]);
        ck_assert_int_eq(got.status, 2);
        assert_contains(got.err, cases[i][1]);
    }
    ck_assert_int_ne(shell("[ -e ~/ran ]").status, 0);
}
END_TEST

TEST_MAIN("bot", the_bot_in_the_manual_plays_both_modes, a_good_bot_wins_from_either_seat,
          bots_meet_every_skill_and_then_each_other, each_kind_of_bad_bot_forfeits_and_is_told_why,
          a_bot_that_keeps_forfeiting_is_withdrawn, a_bot_and_its_children_end_when_it_forfeits,
          a_child_in_a_group_of_its_own_ends_too, a_bot_does_not_inherit_ignored_signals,
          a_drawn_round_is_recorded_as_drawn, they_stop_with_wend_and_end_when_it_is_killed,
          a_bot_needs_a_seat_and_a_host_has_none)
