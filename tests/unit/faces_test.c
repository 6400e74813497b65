/* How far apart the closest two faces are, also to eyes that lack one kind of cone. Distances are
 * CIE 1976 Delta E, in which 2 can just be seen and 10 is seen at a glance. */
#include <math.h>
#include <string.h>

#include "support/scene.h"
#include "views/link/tile.h"
#include "wend/draw/colour.h"
#include "wend/link/board.h"

enum { NORMAL, PROTAN, DEUTAN, TRITAN, SIGHTS };

/* On linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity. */
static const double SIMULATIONS[SIGHTS][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.0520}},
    {{0.3673, 0.8606, -0.2280}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}},
    {{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}},
};

/* To XYZ, as shares of white. */
static const double PRIMARIES[3][3] = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

static double lab[256][3];
static Theme theme;
static TileSet set;

static void transform(const double matrix[3][3], double light[3]) {
    const double was[] = {light[0], light[1], light[2]};
    for (int i = 0; i < 3; i++) {
        light[i] =
            fmin(1, fmax(0, matrix[i][0] * was[0] + matrix[i][1] * was[1] + matrix[i][2] * was[2]));
    }
}

static void see_as(int sight) {
    for (int colour = 0; colour < 256; colour++) {
        Rgb rgb = colour_rgb(colour);
        double light[] = {rgb.red / 255.0, rgb.green / 255.0, rgb.blue / 255.0};
        for (int i = 0; i < 3; i++) {
            light[i] =
                light[i] <= 0.04045 ? light[i] / 12.92 : pow((light[i] + 0.055) / 1.055, 2.4);
        }
        transform(SIMULATIONS[sight], light);
        transform(PRIMARIES, light);
        for (int i = 0; i < 3; i++) {
            light[i] = light[i] > 0.008856 ? cbrt(light[i]) : 7.787 * light[i] + 16 / 116.0;
        }
        lab[colour][0] = 116 * light[1] - 16;
        lab[colour][1] = 500 * (light[0] - light[1]);
        lab[colour][2] = 200 * (light[1] - light[2]);
    }
}

static double delta(int a, int b) {
    return hypot(hypot(lab[a][0] - lab[b][0], lab[a][1] - lab[b][1]), lab[a][2] - lab[b][2]);
}

static void load(const char *tiles, const char *theme_name) {
    Library *library = &scene_open()->store->catalogue.library;
    Error error = {0};
    Asset file;
    tileset_free(&set);
    ck_assert_msg(theme_load(&theme, library, theme_name, 256, &error) &&
                      library->load(library, "tiles", tiles, &file, &error) &&
                      tileset_read(&set, &file, &error),
                  "%s", error.text);
}

typedef double Measure(const Face *a, const Face *b, int side);

/* The glyphs' ink counts half, since there is less of it. */
static double chip_distance(const Face *a, const Face *b, int side) {
    (void)side;
    Style one = face_style(&theme, a);
    Style other = face_style(&theme, b);
    return hypot(delta(one.ground, other.ground), delta(one.ink, other.ink) / 2);
}

static int pixel_of(const Face *face, int side, int index) {
    return face_picture(&set, face, (Size){side, side}).pixels[index];
}

static int colour_of(const Face *face, int side, int index) {
    int pixel = pixel_of(face, side, index);
    return pixel != PIXEL_CLEAR ? pixel : face_style(&theme, face).ground;
}

/* The mean over all pixels. */
static double picture_distance(const Face *a, const Face *b, int side) {
    double sum = 0;
    for (int i = 0; i < side * side; i++) {
        sum += delta(colour_of(a, side, i), colour_of(b, side, i));
    }
    return sum / (side * side);
}

/* The pixels that are figure in one and ground in the other. */
static double outline_distance(const Face *a, const Face *b, int side) {
    int count = 0;
    for (int i = 0; i < side * side; i++) {
        count += (pixel_of(a, side, i) == PIXEL_CLEAR) != (pixel_of(b, side, i) == PIXEL_CLEAR);
    }
    return count;
}

static void assert_apart(Measure *measure, int side, double least) {
    for (int i = 0; i < set.count; i++) {
        for (int j = 0; j < i; j++) {
            double distance = measure(&set.faces[i], &set.faces[j], side);
            if (distance < least) {
                ck_abort_msg("'%s' (%d) and '%s' (%d) are %.1f apart at size %d", set.faces[i].name,
                             set.faces[i].place, set.faces[j].name, set.faces[j].place, distance,
                             side);
            }
        }
    }
}

START_TEST(the_default_faces_differ_in_colour_and_in_outline) {
    load("pictures", "default");
    ck_assert_int_ge(set.count, 72);
    see_as(NORMAL);
    assert_apart(chip_distance, 0, 20);
    for (int side = 5; side <= 9; side += 2) {
        for (int i = 0; i < set.count; i++) {
            ck_assert_int_eq(face_picture(&set, &set.faces[i], (Size){side, side}).size.height,
                             side);
            ck_assert(colour_contrast(set.faces[i].ink, set.faces[i].ground) >= 4.5);
        }
        assert_apart(picture_distance, side, 29);
        assert_apart(outline_distance, side, side == 9 ? 4 : 1);
    }
}
END_TEST

START_TEST(the_default_faces_differ_to_the_colour_blind) {
    load("pictures", "colourblind");
    for (int sight = PROTAN; sight < SIGHTS; sight++) {
        see_as(sight);
        assert_apart(chip_distance, 0, 13);
        for (int side = 5; side <= 9; side += 2) {
            assert_apart(picture_distance, side, 20);
        }
    }
}
END_TEST

START_TEST(the_largest_board_still_has_distinct_tiles) {
    load("pictures", "default");
    see_as(NORMAL);
    tileset_deal(&set, 120, 1);
    assert_apart(chip_distance, 0, 10);
    assert_apart(picture_distance, 5, 10);
    load("pictures", "default");
    tileset_deal(&set, BOARD_PAIRS_MAX, 1);
    assert_apart(chip_distance, 0, 1);
    assert_apart(picture_distance, 5, 1);
}
END_TEST

START_TEST(every_hero_and_every_plain_name_has_a_picture_of_its_own) {
    load("heroes", "default");
    see_as(NORMAL);
    for (int side = 5; side <= 13; side += 4) {
        assert_apart(picture_distance, side, 5);
    }
    Buffer names = {0};
    for (int i = 0; i < TILE_SET_MAX; i++) {
        buffer_printf(&names, "name %d\n", i);
    }
    sandbox_write("names", buffer_text(&names));
    buffer_free(&names);
    load(sandbox_path("names").text, "default");
    assert_apart(picture_distance, 5, 1);
}
END_TEST

START_TEST(a_face_looks_the_same_in_every_deal) {
    static const char *const sets[] = {"pictures", "letters"};
    for (int i = 0; i < COUNT_OF(sets); i++) {
        uint64_t looks[100] = {0};
        Style styles[100];
        for (uint64_t seed = 0; seed < 4; seed++) {
            load(sets[i], "default");
            tileset_deal(&set, seed == 0 ? COUNT_OF(looks) : 30 * (int)seed, seed);
            for (const Face *face = set.faces; face < set.faces + set.count; face++) {
                if (seed == 0) {
                    looks[face->place] = face->look;
                    styles[face->place] = face_style(&theme, face);
                }
                ck_assert(looks[face->place] == face->look &&
                          style_equal(styles[face->place], face_style(&theme, face)));
            }
        }
    }
}
END_TEST

TEST_MAIN("faces", the_default_faces_differ_in_colour_and_in_outline,
          the_default_faces_differ_to_the_colour_blind, the_largest_board_still_has_distinct_tiles,
          every_hero_and_every_plain_name_has_a_picture_of_its_own,
          a_face_looks_the_same_in_every_deal)
