#include "fuzz/fuzz.h"
#include "wend/snake/field_setup.h"
#include "wend/snake/pilot.h"

static void fuzz(Store *store, Span text, Error *error) {
    enum { STEPS = 40 };
    static Field field;
    (void)store;
    Rng rng = rng_stream(text.length, 0);
    FieldSetup setup = {.wrap = rng_below(&rng, 2) == 0,
                        .length = 1 + rng_below(&rng, 12),
                        .start = (Start)rng_below(&rng, 3)};
    if (!field_from_maze(&setup, "f", text, &field, error)) {
        return;
    }
    require(field.length == setup.length && field_drop_food(&field, &rng));
    Pilot *pilot = pilot_new(PILOT_PLANNER, EFFORT_MIN, &field);
    Direction direction = UP;
    for (int i = 0; i < STEPS && pilot_steer(pilot, &field, &direction); i++) {
        StepResult result = field_step(&field, direction);
        require(!step_is_fatal(result));
        if (result == STEP_EATS && !field_drop_food(&field, &rng)) {
            break;
        }
    }
    pilot_free(pilot);
}
