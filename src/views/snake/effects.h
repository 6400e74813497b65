/* What is drawn over a field for a moment. Each is a function of its age, so none keeps state. */
#ifndef WEND_VIEWS_SNAKE_EFFECTS_H
#define WEND_VIEWS_SNAKE_EFFECTS_H

#include "views/snake/serpent.h"

/* The points that a snake's last meal won, while that is fresh. */
void draw_meal(const Plot *plot, const Trace *trace, int points);

/* Sparks that fly from a crash, until DEATH_TIME. A crowd has fewer. */
void draw_sparks(const Plot *plot, Point cell, Millis age);

/* Confetti that falls through the field, until VICTORY_TIME. */
void draw_confetti(const Plot *plot, Millis age);

/* When an effect that began at `began` and takes `time` next changes, or NEVER. */
Millis effect_next_frame(Millis began, Millis time, Millis now);

#endif
