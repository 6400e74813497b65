#include "support/clearing.h"

#include "screens/play.h"
#include "wend/link/notation.h"
#include "wend/link/rules.h"
#include "wend/link/solve.h"

const Match *match_in_play(const App *app) {
    return ((const Play *)app->top)->stage.match;
}

void clear_board(const App *app, Millis time) {
    const LinkState *link = match_state(match_in_play(app));
    Solution solution;
    solution_from_plan(&link->board, link->rules.shift, &solution);
    for (int i = 0; i < solution.length; i++) {
        Point ends[] = {solution.moves[i].from, solution.moves[i].to};
        for (int j = 0; j < COUNT_OF(ends); j++) {
            scene_type(label("%d%c", ends[j].y + 1, column_letter(ends[j].x)).text);
        }
        scene_wait(i == 0 ? time : 0);
    }
    ck_assert_int_eq(link->tiles_left, 0);
    scene_wait(1000);
}
