#include "snake/rival/ground.h"

/* The two snakes spreading over the field, one step at a time. */
typedef struct {
    uint64_t tied; /* every cell if they are as long as each other, or else none */
    Chequers taken;
    Chequers held[2];
} Flood;

/* Takes the open cells of one colour that are beside those in `edges`, and leaves them there. A
 * cell that both reach together is the leader's, or nobody's in a tie. */
static inline void spread(Flood *flood, int colour, uint64_t open, uint64_t edges[2]) {
    open &= ~flood->taken.of[colour];
    uint64_t first = chequers_beside(edges[0], 1 - colour) & open;
    uint64_t second = chequers_beside(edges[1], 1 - colour) & open;
    edges[0] = first & ~(second & flood->tied);
    edges[1] = second & ~first;
    flood->taken.of[colour] |= first | second;
    flood->held[0].of[colour] |= edges[0];
    flood->held[1].of[colour] |= edges[1];
}

static inline uint64_t open_after(const Duellist snakes[2], int steps, int colour) {
    return chequers_all(colour) & ~(duellist_body(&snakes[0], steps).of[colour] |
                                    duellist_body(&snakes[1], steps).of[colour]);
}

/* The ground grows only from its edge, and the prospect from anywhere in it. */
static inline void spread_both(Flood *grounds, Flood *prospects, Duellist snakes[2], int step,
                               int colour) {
    uint64_t open = open_after(snakes, step, colour);
    uint64_t edges[2] = {snakes[0].gained[step - 1], snakes[1].gained[step - 1]};
    if ((edges[0] | edges[1]) != 0) {
        spread(grounds, colour, open, edges);
    }
    for (int i = 0; i < 2; i++) {
        snakes[i].gained[step] = edges[i];
        edges[i] = step == 1 ? snakes[i].gained[0] : prospects->held[i].of[1 - colour];
    }
    spread(prospects, colour, open, edges);
}

static void measure_ground(Duellist *snake, Chequers food) {
    int colour = chequers_colour(snake->at);
    snake->depth = 0;
    snake->food_steps = GROUND_HORIZON;
    for (int step = 1; step <= GROUND_HORIZON && snake->gained[step] != 0; step++) {
        bool feeds = (snake->gained[step] & food.of[(colour + step) % COLOURS]) != 0;
        snake->food_steps = min_int(snake->food_steps, feeds ? step : GROUND_HORIZON);
        snake->depth = step;
    }
}

void ground_share(const Forecast *forecast, int leader, Duellist snakes[2]) {
    int colour = chequers_colour(forecast_head(forecast, SELF));
    for (int i = 0; i < 2; i++) {
        int runner = i == 0 ? leader : FOE - leader;
        snakes[i].runner = forecast->runners[runner];
        snakes[i].passed = forecast->trails->passed[runner];
        snakes[i].at = forecast_head(forecast, runner);
        snakes[i].head = chequers_toggle((Chequers){{0}}, snakes[i].at);
        snakes[i].gained[0] = snakes[i].head.of[colour];
    }
    Flood grounds = {.tied = snakes[0].runner.length == snakes[1].runner.length ? UINT64_MAX : 0};
    Flood prospects = grounds;

    /* Two steps at a time, so that the compiler knows the colour of each. */
    if (colour == 0) {
        spread_both(&grounds, &prospects, snakes, 1, 1);
    }
    for (int step = 2 - colour; step < GROUND_HORIZON; step += 2) {
        spread_both(&grounds, &prospects, snakes, step, 0);
        spread_both(&grounds, &prospects, snakes, step + 1, 1);
    }
    if (colour == 0) {
        spread_both(&grounds, &prospects, snakes, GROUND_HORIZON, 0);
    }
    for (int i = 0; i < 2; i++) {
        snakes[i].ground = grounds.held[i];
        snakes[i].prospect = prospects.held[i];
        measure_ground(&snakes[i], forecast->chequered_food);
    }
}
