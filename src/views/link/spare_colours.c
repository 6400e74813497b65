#include "views/link/spare_colours.h"

#include <limits.h>

#include "wend/base/memory.h"
#include "wend/draw/colour.h"

/* Four levels of each of red, green and blue. */
enum { CHOICES = 64 };

typedef struct {
    int ink, ground; /* among the choices */
    int merit;       /* a pair that is easier to read counts as further away */
    int distance;    /* from the nearest pair in use */
} Candidate;

struct SpareColours {
    int count;
    Candidate candidates[CHOICES * CHOICES];
};

static int colour_of(int choice) {
    static const int steps[] = {0, 1, 3, 5};
    return COLOUR_BLACK + 36 * steps[choice / 16] + 6 * steps[choice / 4 % 4] + steps[choice % 4];
}

/* The ground counts for more, since there is more of it. */
static void note_use(SpareColours *spares, int ink, int ground) {
    int from_ink[CHOICES];
    int from_ground[CHOICES];
    for (int i = 0; i < CHOICES; i++) {
        Rgb choice = colour_rgb(colour_of(i));
        from_ink[i] = rgb_distance(choice, colour_rgb(ink));
        from_ground[i] = 4 * rgb_distance(choice, colour_rgb(ground));
    }
    for (Candidate *each = spares->candidates; each < spares->candidates + spares->count; each++) {
        each->distance = min_int(each->distance,
                                 each->merit * (from_ink[each->ink] + from_ground[each->ground]));
    }
}

SpareColours *spare_colours_open(const TileSet *set) {
    SpareColours *spares = allocate(1, sizeof *spares);
    /* A black tile would be a hole in a dark screen, and a white one in a light screen. */
    for (int ground = 1; ground < CHOICES - 1; ground++) {
        for (int ink = 0; ink < CHOICES; ink++) {
            double contrast = colour_contrast(colour_of(ink), colour_of(ground));
            int merit = contrast >= 7 ? 64 : contrast >= 4.5 ? 16 : 1;
            if (contrast >= 3) {
                spares->candidates[spares->count++] = (Candidate){ink, ground, merit, INT_MAX};
            }
        }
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
    const Candidate *best = spares->candidates;
    for (int i = 1; i < spares->count; i++) {
        best = spares->candidates[i].distance > best->distance ? &spares->candidates[i] : best;
    }
    face->ink = colour_of(best->ink);
    face->ground = colour_of(best->ground);
    note_use(spares, face->ink, face->ground);
}
