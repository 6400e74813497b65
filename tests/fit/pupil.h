/* A judge that can learn: its weights are in floating point, and follow the slope of its errors. */
#ifndef TESTS_FIT_PUPIL_H
#define TESTS_FIT_PUPIL_H

#include "snake/rival/judge.h"

typedef struct {
    Signs signs;
    float chance; /* that the leader wins */
} Lesson;

typedef struct Pupil Pupil;

/* With random weights. It is released with free(). */
Pupil *pupil_new(Rng *rng);

/* Moves each weight by about `rate` at most. Returns the mean square of the errors it made. */
float pupil_learn(Pupil *pupil, const Lesson *batch, int count, float rate);

void pupil_round_off(const Pupil *pupil, Judge *judge);

#endif
