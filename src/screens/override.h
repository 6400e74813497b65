/* Telling the player that one option has no effect, because of another. */
#ifndef WEND_SCREENS_OVERRIDE_H
#define WEND_SCREENS_OVERRIDE_H

#include "wend/draw/text.h"
#include "wend/engine/levels.h"

typedef struct {
    bool holds;
    Label value; /* what to show in place of the option's own */
    Label reason;
} Override;

/* For options to which their mode has been applied. */
Override override_of(const Options *options, const Levels *levels, int option);

#endif
