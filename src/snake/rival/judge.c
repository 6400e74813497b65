#include "snake/rival/judge.h"

int judge_worth(const Judge *judge, const Signs *signs) {
    int16_t first[FIRST_LAYER] = {0};
    for (Sign sign = 0; sign < SIGNS; sign++) {
        const int16_t *row = judge->first[signs->rows[sign]];
        for (int i = 0; i < FIRST_LAYER; i++) {
            first[i] = (int16_t)(first[i] + row[i]);
        }
    }
    for (int i = 0; i < FIRST_LAYER; i++) {
        first[i] = (int16_t)(first[i] > 0 ? first[i] : 0);
    }
    int worth = 0;
    for (int unit = 0; unit < SECOND_LAYER; unit++) {
        int sum = judge->second_bias[unit] * WEIGHT_ONE;
        for (int i = 0; i < FIRST_LAYER; i++) {
            sum += judge->second[unit][i] * first[i];
        }
        worth += judge->last[unit] * (max_int(sum, 0) / WEIGHT_ONE);
    }
    return (signs->leader == SELF ? worth : -worth) / WEIGHT_ONE;
}
