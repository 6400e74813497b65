#include "fuzz/fuzz.h"
#include "wend/snake/pit_notation.h"
#include "wend/snake/rival.h"

/* Whatever is read can be answered and stepped, and is written as a line that reads the same. */
static void fuzz(Store *store, Span text, Error *error) {
    static Pit pit;
    static Pit again;
    (void)store;
    Direction ways[SEATS_MAX] = {UP};
    if (!pit_read(text, &pit, ways, error) && !pit_read(text, &pit, NULL, error)) {
        return;
    }
    Buffer first = {0};
    Buffer second = {0};
    pit_write(&pit, 0, &first);
    require(pit_read(buffer_span(&first), &again, NULL, error));
    pit_write(&again, 0, &second);
    require(span_equal(buffer_span(&first), buffer_span(&second)));
    buffer_free(&first);
    buffer_free(&second);
    if (pit.snakes[0].length > 0) {
        Skill skill = (Skill)(text.length % SKILL_CHAMPION);
        require(rival_choose(&(RivalQuestion){&pit, .skill = skill, .frugal = true}) <= LEFT);
    }
    SnakeEvent events[SEATS_MAX];
    pit_step(&pit, ways, 0, events);
}
