#include "support/pilot_game.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/suite.h"

static const char arrows[DIRECTIONS] = {'^', '>', 'v', '<'};

/* The place of a cell's letter in a picture. */
static int place(Size size, Point at) {
    return at.y * (size.width + 1) + at.x;
}

static bool extend_from_picture(const char *picture, Field *field) {
    for (Direction way = UP; way <= LEFT; way++) {
        Point from = point_step(field_tail(field), opposite(way));
        if (size_contains(field->size, from) && picture[place(field->size, from)] == arrows[way]) {
            field->heading = field->length == 1 ? way : field->heading;
            field_extend(field, from);
            return true;
        }
    }
    return false;
}

void field_from_picture(const char *picture, Field *field) {
    int width = (int)strcspn(picture, "\n");
    *field = (Field){.size = {width, (int)strlen(picture) / (width + 1)}};
    for (int i = 0; picture[i] != '\0'; i++) {
        Point at = {i % (width + 1), i / (width + 1)};
        if (picture[i] == '@') {
            field_extend(field, at);
        } else if (picture[i] == '#' || picture[i] == '*') {
            cells_add(picture[i] == '#' ? &field->walls : &field->food, at);
        }
    }
    while (extend_from_picture(picture, field)) {
    }
}

static char ground_letter(const Field *field, Point at) {
    if (!field_is_floor(field, at)) {
        return at.x == field->size.width ? '\n' : '#';
    }
    return cells_have(&field->food, at) ? '*' : '.';
}

const char *field_picture(const Field *field) {
    static char picture[FIELD_CELLS_MAX + FIELD_SIDE_MAX + 1];
    memset(picture, 0, sizeof picture);
    for (Point at = {0, 0}; at.y < field->size.height; at.y++) {
        for (at.x = 0; at.x <= field->size.width; at.x++) {
            picture[place(field->size, at)] = ground_letter(field, at);
        }
    }
    picture[place(field->size, field_head(field))] = '@';
    for (int i = 1; i < field->length; i++) {
        Point at = field_segment(field, i);
        Direction way = field_direction(field, at, field_segment(field, i - 1));
        picture[place(field->size, at)] = arrows[way];
    }
    return picture;
}

void open_field(FieldSetup setup, Size size, Field *field) {
    Error error = {0};
    ck_assert_msg(field_open(&setup, size, field, &error), "%s", error.text);
}

void open_maze(FieldSetup setup, const char *path, Field *field) {
    char text[2 * FIELD_CELLS_MAX];
    FILE *file = fopen(path, "r");
    size_t length = 0;
    if (file != NULL) {
        length = fread(text, 1, sizeof text, file);
        fclose(file);
    }
    Error error = {0};
    ck_assert_msg(field_from_maze(&setup, path, (Span){text, length}, field, &error), "%s",
                  error.text);
}

int for_each_maze(void (*check)(const char *path)) {
    glob_t found;
    ck_assert_int_eq(glob("data/mazes/*.txt", 0, NULL, &found), 0);
    int count = (int)found.gl_pathc;
    for (int i = 0; i < count; i++) {
        check(found.gl_pathv[i]);
    }
    globfree(&found);
    return count;
}

static int steps_between(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* Food falls where this is least. */
static int reluctance(const Field *field, Fall fall, Point at) {
    if (fall == FALLS_IN_CORNERS) {
        int x = min_int(at.x, field->size.width - 1 - at.x);
        int y = min_int(at.y, field->size.height - 1 - at.y);
        return x != y || x > 1;
    }
    int steps = steps_between(at, fall == FALLS_BY_TAIL ? field_tail(field) : field_head(field));
    return fall == FALLS_FAR_AWAY ? -steps : steps;
}

static bool drop_food(Field *field, Fall fall, Rng *rng) {
    if (fall == FALLS_AT_RANDOM) {
        return field_drop_food(field, rng);
    }
    Point chosen = {0, 0};
    int least = INT32_MAX;
    for (int i = 0; i < field->size.width * field->size.height; i++) {
        Point at = {i % field->size.width, i / field->size.width};
        int rank = 64 * reluctance(field, fall, at) + rng_below(rng, 64);
        if (rank < least && ground_letter(field, at) == '.' && !cells_have(&field->body, at)) {
            least = rank;
            chosen = at;
        }
    }
    if (least != INT32_MAX) {
        cells_add(&field->food, chosen);
    }
    return least != INT32_MAX;
}

Ending play_trial(Trial trial, Field *field) {
    Rng rng = rng_stream(trial.seed, 1);
    while (cells_count(&field->food) < trial.foods && drop_food(field, trial.fall, &rng)) {
    }
    Pilot *pilot = pilot_new(trial.kind, EFFORT_MIN, field);
    Ending ending = PILOT_STALLED;
    bool as_shown = true;
    Direction way;
    while (ending == PILOT_STALLED && pilot_steer(pilot, field, &way)) {
        const uint8_t *shown;
        as_shown &= pilot_route(pilot, &shown) > 0 && shown[0] == way;
        StepResult result = field_step(field, way);
        if (step_is_fatal(result)) {
            ending = PILOT_LOST;
        } else if (result == STEP_EATS && !drop_food(field, trial.fall, &rng) &&
                   field_free_count(field) == 0) {
            ending = PILOT_WON;
        }
    }
    pilot_free(pilot);
    ck_assert(as_shown);
    return ending;
}
