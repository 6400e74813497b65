#include "fit/pupil.h"

#include <math.h>
#include <string.h>

#include "snake/rival/gamble.h"
#include "wend/base/memory.h"

enum { WEIGHTS = sizeof(Judge) / sizeof(int16_t) };

static const float SMOOTHING = 0.01F;

/* Laid out as a Judge is. */
typedef union {
    struct {
        float first[SIGN_ROWS][FIRST_LAYER];
        float second[SECOND_LAYER][FIRST_LAYER];
        float second_bias[SECOND_LAYER];
        float last[SECOND_LAYER];
    };
    float all[WEIGHTS];
} Weights;

struct Pupil {
    Weights weights, slope;
    Weights momentum, variance; /* running means of the slope, and of its square */
};

static float random_weight(Rng *rng, float most) {
    return most * (float)(rng_below(rng, 2001) - 1000) / 1000;
}

/* Each sign starts as a straight line, so that its rows begin in order. */
Pupil *pupil_new(Rng *rng) {
    Pupil *pupil = allocate(1, sizeof *pupil);
    Weights *weights = &pupil->weights;
    for (int i = 0; i < WEIGHTS; i++) {
        weights->all[i] = random_weight(rng, 0.25F);
    }
    for (int sign = 0, row = 0; sign < SIGNS; row += sign_range((Sign)sign++)) {
        int range = sign_range((Sign)sign);
        for (int unit = 0; unit < FIRST_LAYER; unit++) {
            float rise = random_weight(rng, 0.3F);
            for (int i = 0; i < range; i++) {
                weights->first[row + i][unit] = rise * ((float)i / (float)range - 0.5F);
            }
        }
    }
    return pupil;
}

void pupil_round_off(const Pupil *pupil, Judge *judge) {
    int16_t rounded[WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++) {
        float scaled = pupil->weights.all[i] * WEIGHT_ONE;
        rounded[i] = (int16_t)(scaled + copysignf(0.5F, scaled));
    }
    memcpy(judge, rounded, sizeof rounded);
}

static void add_scaled(float *restrict to, const float *restrict from, float scale) {
    for (int i = 0; i < FIRST_LAYER; i++) {
        to[i] += scale * from[i];
    }
}

/* Adds to the slope of the cross entropy, by back-propagation, and returns the error. */
static float study(Pupil *pupil, const Lesson *lesson) {
    const Weights *weights = &pupil->weights;
    Weights *slope = &pupil->slope;
    float first[FIRST_LAYER] = {0};
    for (int sign = 0; sign < SIGNS; sign++) {
        add_scaled(first, weights->first[lesson->signs.rows[sign]], 1);
    }
    for (int i = 0; i < FIRST_LAYER; i++) {
        first[i] = first[i] > 0 ? first[i] : 0;
    }
    float second[SECOND_LAYER];
    float worth = 0;
    for (int unit = 0; unit < SECOND_LAYER; unit++) {
        float sum = weights->second_bias[unit];
        for (int i = 0; i < FIRST_LAYER; i++) {
            sum += weights->second[unit][i] * first[i];
        }
        second[unit] = sum > 0 ? sum : 0;
        worth += weights->last[unit] * second[unit];
    }
    float error = (float)chance_of((int)(worth * WEIGHT_ONE)) / CERTAIN - lesson->chance;
    float blame[FIRST_LAYER] = {0};
    for (int unit = 0; unit < SECOND_LAYER; unit++) {
        float share = second[unit] > 0 ? error * weights->last[unit] : 0;
        slope->last[unit] += error * second[unit];
        slope->second_bias[unit] += share;
        add_scaled(slope->second[unit], first, share);
        add_scaled(blame, weights->second[unit], share);
    }
    for (int i = 0; i < FIRST_LAYER; i++) {
        blame[i] = first[i] > 0 ? blame[i] : 0;
    }
    for (int sign = 0; sign < SIGNS; sign++) {
        add_scaled(slope->first[lesson->signs.rows[sign]], blame, 1);
    }
    return error;
}

/* Draws each row to its neighbours, which fills in those that are seldom picked. */
static void smooth(Pupil *pupil) {
    for (int sign = 0, row = 0; sign < SIGNS; row += sign_range((Sign)sign++)) {
        for (int i = row + 1; i < row + sign_range((Sign)sign); i++) {
            float gap[FIRST_LAYER] = {0};
            add_scaled(gap, pupil->weights.first[i], SMOOTHING);
            add_scaled(gap, pupil->weights.first[i - 1], -SMOOTHING);
            add_scaled(pupil->slope.first[i], gap, 1);
            add_scaled(pupil->slope.first[i - 1], gap, -1);
        }
    }
}

/* One step of Kingma and Ba's Adam. */
float pupil_learn(Pupil *pupil, const Lesson *batch, int count, float rate) {
    float squares = 0;
    for (int i = 0; i < count; i++) {
        float error = study(pupil, &batch[i]);
        squares += error * error;
    }
    smooth(pupil);
    for (int i = 0; i < WEIGHTS; i++) {
        float slope = pupil->slope.all[i];
        float *momentum = &pupil->momentum.all[i];
        float *variance = &pupil->variance.all[i];
        slope += 1e-9F; /* or the means of a weight that is idle sink to slow subnormal numbers */
        *momentum += 0.1F * (slope - *momentum);
        *variance += 0.005F * (slope * slope - *variance);
        pupil->weights.all[i] -= rate * *momentum / sqrtf(*variance + 1e-4F);
        pupil->slope.all[i] = 0;
    }
    return squares / (float)count;
}
