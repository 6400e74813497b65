/* A pilot steers the snake. It is shown the field and nothing else, so it cannot know where the
 * next food will fall. */
#ifndef WEND_SNAKE_PILOT_H
#define WEND_SNAKE_PILOT_H

#include "wend/snake/field.h"

/* The first two set out to fill the field, and count on one new food a meal. The forager is a chase
 * that only stays alive and eats, but does so through portals and however much food falls. */
typedef enum { PILOT_CHASE, PILOT_PLANNER, PILOT_FORAGER } PilotKind;

/* Each level doubles the planner's search for each food. Chase has no use for effort. */
enum { EFFORT_MIN = 1, EFFORT_DEFAULT = 5, EFFORT_MAX = 9 };

typedef struct Pilot Pilot;

/* Takes over a field in any position. A pilot serves one unbroken run of steps: make a new one
 * for a new level, or after a player has steered. */
Pilot *pilot_new(PilotKind kind, int effort, const Field *field);
void pilot_free(Pilot *pilot);

/* Chooses the next step, which the caller must then take. The step is never fatal. False when the
 * pilot cannot go on: it finds no way to stay alive, or has long circled without a meal. */
bool pilot_steer(Pilot *pilot, const Field *field, Direction *direction);

/* The Directions it means to follow from the head, the step just chosen first. Returns how many. */
int pilot_route(const Pilot *pilot, const uint8_t **steps);

#endif
