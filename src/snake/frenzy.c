#include "wend/snake/frenzy.h"

/* A fruit's ages, and the times between powers. */
enum { GOLDEN_UNTIL = 2500, RIPE_UNTIL = 5000, POWER_UNTIL = 7000 };
enum { FIRST_POWER = 6000, POWER_GAP = 9000 };

enum { FIRST_PATIENCE = 3000, PATIENCE_LOST_A_MEAL = 450 };
enum { FEAST_RADIUS = 3, SPILLS_MAX = 6 };

Frenzy frenzy_begin(bool is_on, Millis now) {
    return (Frenzy){.is_on = is_on, .now = now, .power_due = now + FIRST_POWER};
}

Fruit frenzy_fruit(const Frenzy *frenzy, Point at) {
    for (int i = 0; i < frenzy->fruit_count; i++) {
        if (point_equal(frenzy->fruits[i].at, at)) {
            return frenzy->fruits[i];
        }
    }
    return (Fruit){.at = at, .worth = PLAIN_WORTH};
}

int streak_multiplier(const Streak *streak) {
    return (1 + streak->chain) * (streak->power == POWER_CHILLI ? 2 : 1);
}

Millis streak_patience(const Streak *streak) {
    return FIRST_PATIENCE - PATIENCE_LOST_A_MEAL * (streak->chain - 1);
}

static void let_fall(Field *field, Point at) {
    if (field_is_floor(field, at) && !cells_have(&field->body, at) &&
        !cells_have(&field->limited, at)) {
        cells_add(&field->food, at);
    }
}

void frenzy_spill(Field *field, Point at, int nth) {
    if (nth % 2 == 1 && nth / 2 < SPILLS_MAX) {
        let_fall(field, at);
    }
}

static void spread_feast(Field *field, Point head) {
    for (int y = -FEAST_RADIUS; y <= FEAST_RADIUS; y += FEAST_RADIUS) {
        for (int x = -FEAST_RADIUS; x <= FEAST_RADIUS; x += FEAST_RADIUS) {
            let_fall(field, (Point){head.x + x, head.y + y});
        }
    }
}

int frenzy_eat(Frenzy *frenzy, Seat seat, Field *field, Point at, Millis now) {
    Fruit fruit = frenzy_fruit(frenzy, at);
    Streak *streak = &frenzy->streaks[seat];
    streak->points = fruit.worth * streak_multiplier(streak);
    if (frenzy->is_on) {
        streak->chain = min_int(streak->chain + 1, MULTIPLIER_MAX - 1);
        streak->chain_ends = now + streak_patience(streak);
    }
    if (fruit.power == POWER_FEAST) {
        spread_feast(field, at);
    } else if (fruit.power != POWER_NONE) {
        streak->power = fruit.power;
        streak->power_ends = now + POWER_TIME;
    }
    return streak->points;
}

/* A power that nobody fetches is lost, and its worth with it. */
static Fruit aged(Fruit fruit, Millis now) {
    Millis age = now - fruit.fell_at;
    if (age >= (fruit.power != POWER_NONE ? POWER_UNTIL : RIPE_UNTIL)) {
        fruit.worth = PLAIN_WORTH;
        fruit.power = POWER_NONE;
    } else if (age >= GOLDEN_UNTIL && fruit.power == POWER_NONE) {
        fruit.worth = RIPE_WORTH;
    }
    return fruit;
}

/* No power comes twice running. */
static Fruit fresh_fruit(Frenzy *frenzy, Point at, Rng *rng) {
    Fruit fruit = {at, GOLDEN_WORTH, POWER_NONE, frenzy->now};
    if (frenzy->now >= frenzy->power_due) {
        do {
            fruit.power = (Power)(1 + rng_below(rng, POWER_COUNT - 1));
        } while (fruit.power == frenzy->last_power);
        frenzy->last_power = fruit.power;
        frenzy->power_due = frenzy->now + POWER_GAP;
    }
    return fruit;
}

static void renew_fruits(Frenzy *frenzy, CellSet food, Rng *rng) {
    int count = 0;
    for (int i = 0; i < frenzy->fruit_count; i++) {
        Fruit fruit = frenzy->fruits[i];
        if (cells_have(&food, fruit.at)) {
            cells_remove(&food, fruit.at);
            frenzy->fruits[count++] = aged(fruit, frenzy->now);
        }
    }
    for (int y = 0; y < FIELD_SIDE_MAX; y++) {
        for (uint64_t row = food.rows[y]; row != 0 && count < FRUITS_MAX; row &= row - 1) {
            frenzy->fruits[count++] = fresh_fruit(frenzy, (Point){lowest_bit(row), y}, rng);
        }
    }
    frenzy->fruit_count = count;
}

void frenzy_settle(Frenzy *frenzy, const CellSet *food, Rng *rng, Millis now) {
    if (!frenzy->is_on) {
        return;
    }
    frenzy->now = now;
    renew_fruits(frenzy, *food, rng);
    for (Seat seat = 0; seat < SEATS_MAX; seat++) {
        Streak *streak = &frenzy->streaks[seat];
        streak->chain = now < streak->chain_ends ? streak->chain : 0;
        streak->power = now < streak->power_ends ? streak->power : POWER_NONE;
    }
}

int frenzy_step_time(const Frenzy *frenzy, int usual) {
    for (Seat seat = 0; frenzy->is_on && seat < SEATS_MAX; seat++) {
        if (frenzy->streaks[seat].power == POWER_CHILLI) {
            return usual - usual / 4;
        }
    }
    return usual;
}
