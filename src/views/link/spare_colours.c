#include "views/link/spare_colours.h"

#include <limits.h>

#include "wend/base/memory.h"
#include "wend/draw/colour.h"

/* Four levels of each of red, green and blue. */
enum { CHOICES = 64 };

typedef struct {
    int ink;      /* among the choices */
    int merit;    /* a pair that is easier to read counts as further away */
    int distance; /* from the nearest pair in use */
} Candidate;

/* The inks that can be read on one ground. */
typedef struct {
    int count;
    Candidate candidates[CHOICES];
    int furthest; /* a ground that is further than this from a new pair need not be looked at */
    int best_ink;
    int64_t best_worth;
} Ground;

struct SpareColours {
    Rgb choices[CHOICES];
    Ground grounds[CHOICES];
};

static int colour_of(int choice) {
    static const int steps[] = {0, 1, 3, 5};
    return COLOUR_BLACK + 36 * steps[choice / 16] + 6 * steps[choice / 4 % 4] + steps[choice % 4];
}

static void rate_inks(Ground *ground, const int *from_ink, int from_ground) {
    ground->furthest = 0;
    ground->best_worth = -1;
    for (Candidate *each = ground->candidates; each < ground->candidates + ground->count; each++) {
        each->distance = min_int(each->distance, from_ink[each->ink] + from_ground);
        ground->furthest = max_int(ground->furthest, each->distance);
        if ((int64_t)each->merit * each->distance > ground->best_worth) {
            ground->best_worth = (int64_t)each->merit * each->distance;
            ground->best_ink = each->ink;
        }
    }
}

/* The ground counts for more, since there is more of it. */
static void note_use(SpareColours *spares, int ink, int ground) {
    Rgb used_ink = colour_rgb(ink);
    Rgb used_ground = colour_rgb(ground);
    int from_ink[CHOICES];
    for (int i = 0; i < CHOICES; i++) {
        from_ink[i] = rgb_distance(spares->choices[i], used_ink);
    }
    for (int i = 0; i < CHOICES; i++) {
        int from_ground = 4 * rgb_distance(spares->choices[i], used_ground);
        if (from_ground < spares->grounds[i].furthest) {
            rate_inks(&spares->grounds[i], from_ink, from_ground);
        }
    }
}

SpareColours *spare_colours_open(const TileSet *set) {
    SpareColours *spares = allocate(1, sizeof *spares);
    for (int i = 0; i < CHOICES; i++) {
        spares->choices[i] = colour_rgb(colour_of(i));
    }
    /* A black tile would be a hole in a dark screen, and a white one in a light screen. */
    for (int ground = 1; ground < CHOICES - 1; ground++) {
        Ground *each = &spares->grounds[ground];
        for (int ink = 0; ink < CHOICES; ink++) {
            double contrast = colour_contrast(colour_of(ink), colour_of(ground));
            int merit = contrast >= 7 ? 64 : contrast >= 4.5 ? 16 : 1;
            if (contrast >= 3) {
                each->candidates[each->count++] = (Candidate){ink, merit, INT_MAX};
            }
        }
        each->furthest = INT_MAX;
        each->best_ink = each->candidates[0].ink;
    }
    for (const Face *face = set->faces; face < set->faces + set->count; face++) {
        if (face->ground != DEFAULT_COLOUR) {
            note_use(spares, face->ink != DEFAULT_COLOUR ? face->ink : colour_ink_for(face->ground),
                     face->ground);
        }
    }
    return spares;
}

void spare_colours_take(SpareColours *spares, Face *face) {
    int best = 1;
    for (int i = 2; i < CHOICES - 1; i++) {
        best = spares->grounds[i].best_worth > spares->grounds[best].best_worth ? i : best;
    }
    face->ink = colour_of(spares->grounds[best].best_ink);
    face->ground = colour_of(best);
    note_use(spares, face->ink, face->ground);
}
