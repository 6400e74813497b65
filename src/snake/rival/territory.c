#include "snake/rival/territory.h"

#include <string.h>

/* The bystanders spread as one. */
enum { CLAIMS = FIRST_BYSTANDER + 1 };

typedef struct {
    uint64_t rows[1 + FIELD_SIDE_MAX + 1]; /* with a spare one above and below */
    bool is_growing;
    Territory territory;
} Claim;

static void stake(Claim *claim, Point at) {
    claim->rows[1 + at.y] |= bit(at.x);
    claim->is_growing = true;
}

/* Takes every open cell beside the claim. */
static void spread(Claim *claim, const Forecast *forecast, CellSet *open, int distance) {
    const Field *field = &forecast->pit->field;
    int height = field->size.height;
    int last = field->size.width - 1;
    uint64_t *rows = claim->rows;
    uint64_t fresh[FIELD_SIDE_MAX];
    for (int y = 0; y < height; y++) {
        fresh[y] = rows[y] | rows[y + 1] << 1U | rows[y + 1] >> 1U | rows[y + 2];
    }
    for (int y = 0; field->wrap && y < height; y++) {
        fresh[y] |= rows[y + 1] >> last | rows[y + 1] << last | (y == 0 ? rows[height] : 0) |
                    (y == height - 1 ? rows[1] : 0);
    }
    uint64_t taken = 0;
    uint64_t food = 0;
    for (int y = 0; y < height; y++) {
        fresh[y] &= open->rows[y];
        open->rows[y] ^= fresh[y];
        rows[y + 1] |= fresh[y];
        taken |= fresh[y];
        food |= fresh[y] & forecast->food.rows[y];
    }
    claim->is_growing = taken != 0;
    for (int y = 0; food != 0 && y < height; y++) {
        for (uint64_t found = fresh[y] & forecast->food.rows[y]; found != 0; found &= found - 1) {
            int scent = SCENT_OF_FOOD / (distance + 1);
            claim->territory.scent += scent;
            claim->territory.treat_scent +=
                scent * forecast_treat(forecast, (Point){lowest_bit(found), y});
            claim->territory.nearest_food = min_int(claim->territory.nearest_food, distance);
        }
    }
}

/* Opens the cells that the tails leave in that step from now. */
static void draw_tails(const Forecast *forecast, int distance, CellSet *open) {
    for (int i = 0; i < forecast->count; i++) {
        const Runner *runner = &forecast->runners[i];
        int place = runner->tail + distance - 1 - runner->pauses;
        if (runner->length > 0 && place >= runner->tail && place < runner->head) {
            cells_add(open, forecast_cell(forecast, i, place));
        }
    }
}

static bool touches(const Claim *claim, Point at) {
    const uint64_t *row = &claim->rows[1 + at.y];
    return ((row[-1] | row[0] << 1U | row[0] >> 1U | row[1]) & bit(at.x)) != 0;
}

/* The steps until a body leaves a cell on the edge of a claim, or `most`. */
static int steps_to_exit(const Claim *claim, const Forecast *forecast, int most) {
    for (int i = 0; i < forecast->count; i++) {
        const Runner *runner = &forecast->runners[i];
        for (int place = runner->tail, steps = runner->pauses;
             runner->length > 0 && place < runner->head && steps < most; place++, steps++) {
            most = touches(claim, forecast_cell(forecast, i, place)) ? steps : most;
        }
    }
    return most;
}

static Territory survey(const Claim *claim, const Forecast *forecast, int length) {
    Territory territory = claim->territory;
    for (int y = 1; y <= forecast->pit->field.size.height; y++) {
        territory.cells += count_bits(claim->rows[y]);
    }
    territory.cells = max_int(0, territory.cells - 1); /* the head's own */
    if (territory.cells < length) {
        territory.shortage = max_int(0, steps_to_exit(claim, forecast, length) - territory.cells);
    }
    return territory;
}

int territory_share(const Forecast *forecast, bool contested, Territory shares[FIRST_BYSTANDER]) {
    int height = forecast->pit->field.size.height;
    Claim claims[CLAIMS];
    for (int i = 0; i < CLAIMS; i++) {
        memset(claims[i].rows, 0, (size_t)(height + 2) * sizeof claims[i].rows[0]);
        claims[i].is_growing = false;
        claims[i].territory = (Territory){.nearest_food = OUT_OF_REACH};
    }
    for (int i = 0; i < (contested ? forecast->count : 1); i++) {
        if (forecast->runners[i].length > 0) {
            stake(&claims[min_int(i, FIRST_BYSTANDER)], forecast_head(forecast, i));
        }
    }
    /* A cell that both reach together is the longer one's. */
    bool leads = forecast->runners[SELF].length > forecast->runners[FOE].length;
    Claim *order[CLAIMS] = {&claims[leads ? SELF : FOE], &claims[leads ? FOE : SELF],
                            &claims[FIRST_BYSTANDER]};
    CellSet open = forecast->open;
    int work = 0;
    for (int distance = 1; claims[SELF].is_growing || claims[FOE].is_growing; distance++) {
        draw_tails(forecast, distance, &open);
        for (int i = 0; i < CLAIMS; i++) {
            if (order[i]->is_growing) {
                spread(order[i], forecast, &open, distance);
                work += height;
            }
        }
    }
    for (int i = SELF; i <= FOE; i++) {
        shares[i] = survey(&claims[i], forecast, forecast->runners[i].length);
    }
    return work;
}
