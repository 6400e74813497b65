#include "wend/driver/pacer.h"

enum { SLOW_GEARS = 3, FRAME = 16, FAST_FRAME = 33 };

static const struct {
    int percent;
    const char *name;
} GEARS[] = {
    {10, "×0.1"},  {25, "×0.25"}, {50, "×0.5"},    {100, "×1"},     {200, "×2"},       {400, "×4"},
    {1000, "×10"}, {3000, "×30"}, {10000, "×100"}, {50000, "×500"}, {500000, "×5000"},
};

static int percent(const Pacer *pacer) {
    return GEARS[pacer->gear + SLOW_GEARS].percent;
}

void pacer_reset(Pacer *pacer, Millis now) {
    pacer->read_at = now;
    pacer->hundredths = 0;
}

Millis pacer_take(Pacer *pacer, Millis now) {
    Millis hundredths = pacer->hundredths + latest(0, now - pacer->read_at) * percent(pacer);
    pacer->read_at = now;
    pacer->hundredths = hundredths % 100;
    return hundredths / 100;
}

Millis pacer_when(const Pacer *pacer, Millis span) {
    return pacer->read_at + (span * 100 - pacer->hundredths + percent(pacer) - 1) / percent(pacer);
}

Millis pacer_next_frame(const Pacer *pacer, Millis span, Millis last_frame) {
    return latest(pacer_when(pacer, span), last_frame + (pacer->gear > 0 ? FAST_FRAME : FRAME));
}

void pacer_shift(Pacer *pacer, int gears) {
    pacer->gear = clamp_int(pacer->gear + gears, -SLOW_GEARS, COUNT_OF(GEARS) - 1 - SLOW_GEARS);
}

const char *pacer_name(const Pacer *pacer) {
    return GEARS[pacer->gear + SLOW_GEARS].name;
}
