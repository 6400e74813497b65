#include "snake/rival/appraisal.h"

#include "snake/rival/territory.h"

enum {
    MEAL_SCENT = 2 * SCENT_OF_FOOD / MEAL_WORTH, /* so that eating always beats hovering */
    SHUT_IN = 8,                                 /* beside the shortage itself */
    SAFE_HEALTH = 16,                            /* to spare, on reaching food */
    UNSEEN_FOOD_STEPS = 20,                      /* a guess, when all food is another's */
    LEAD_MAX = 4,
    AMPLE_LENGTHS = 4, /* a territory of so many times its length leaves it elbow room */
    JUDGE_WORK = 170,  /* it takes as long as sweeping so many rows */
};

static int fortune(const Runner *runner, const Territory *territory, const Tastes *tastes) {
    int spare_health = runner->health - min_int(territory->nearest_food, UNSEEN_FOOD_STEPS);
    int danger = max_int(0, SAFE_HEALTH - spare_health) +
                 (territory->shortage > 0 ? SHUT_IN + territory->shortage : 0);
    int ample = AMPLE_LENGTHS * runner->length;
    int cramp = max_int(0, ample - territory->cells);
    return tastes->food * (runner->meals * MEAL_SCENT + territory->scent) +
           tastes->treat * (runner->treats * MEAL_SCENT + territory->treat_scent) +
           tastes->space * territory->cells - tastes->elbow * cramp * cramp / ample -
           tastes->safety * danger;
}

int appraise(const Forecast *forecast, const Tastes *tastes, int *work) {
    if (tastes->judge != NULL) {
        Signs signs;
        signs_read(forecast, &signs);
        *work += JUDGE_WORK;
        return judge_worth(tastes->judge, &signs);
    }
    const Runner *self = &forecast->runners[SELF];
    const Runner *foe = &forecast->runners[FOE];
    Territory shares[FIRST_BYSTANDER];
    *work += territory_share(forecast, tastes->spite > 0, shares);
    int worth = fortune(self, &shares[SELF], tastes);
    if (foe->length > 0) {
        worth += tastes->lead * clamp_int(self->length - foe->length, -LEAD_MAX, LEAD_MAX) -
                 fortune(foe, &shares[FOE], tastes) / 100 * tastes->spite;
    }
    return worth;
}
