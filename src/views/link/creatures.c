#include "views/link/creatures.h"

#include "wend/draw/colour.h"

enum { KINDS = 10, BANDS = 3 };
_Static_assert(KINDS *KINDS *KINDS >= TILE_SET_MAX, "a creature for every place");

/* A band of a creature at each size: its rows from the left edge to the middle, one after another.
 * 'o' is the body, '+' its markings, and 'w' and 'k' are white and black. */
static const int SIDES[] = {5, 7, 9};
typedef const char *const Band[COUNT_OF(SIDES)];

static Band TOPS[KINDS] = {
    {"o..", "o... oo..", ".o... .oo.. .oooo"}, {".o.", ".+.. ..o.", ".++.. ..o.. ...oo"},
    {"..o", "...o ..oo", "....o ...oo ..ooo"}, {".oo", ".... ..oo", "..... ...oo ..ooo"},
    {"+.+", ".+.+ .+++", ".+..+ .++++ ..ooo"}, {"oo.", "oo.. oooo", "oo... o+o.. .oooo"},
    {"..+", "...+ ...o", "...++ ....o ..ooo"}, {"+++", "..++ ++++", "...++ ..+++ +++++"},
    {"+..", "+... ++oo", "+.... ++... .+ooo"}, {".+.", "..+. ..o.", "..o+. ..o+. ..ooo"},
};
static Band MIDDLES[KINDS] = {
    {"owo ooo", ".owo .oko .ooo", ".owwo .owko .oooo"},
    {".ow .oo", "..ow .owk ..oo", "..oww .oowk ..ooo"},
    {"owo .oo", "oowo .oko ..oo", "oowwo .okwo ..ooo"},
    {".wo ooo", "..wo o.ko oooo", "o.wwo o.kwo ooooo"},
    {"w.w ooo", "ww.w kwok .ooo", "ww.ww kwowk .oooo"},
    {"o++ ooo", ".ooo .+++ .ooo", ".oooo .++w+ .oooo"},
    {"+wo +oo", "+.wo ++ko +.oo", "+.wwo ++wko +.ooo"},
    {"oow o.o", ".oow oook o.oo", ".ooww ooowk o.ooo"},
    {"wko .oo", "wwo. wkoo .ooo", ".ww.o .wkoo ..ooo"},
    {"owo o++", ".owo .ooo .o++", ".okwo .oooo .oo++"},
};
static Band BOTTOMS[KINDS] = {
    {"ooo o.o", ".ooo .o.o", ".oooo .oooo .o.o."}, {".oo .o.", "..oo .++.", "..ooo ..o.. .++.."},
    {".oo o..", ".o.o o...", "..ooo .o..o o...."}, {".oo ..o", "..oo ...o", "..ooo ...oo ....o"},
    {"o++ .oo", ".o++ ..oo", ".oo++ .oo++ ..ooo"}, {"..o .++", "...o .+++", "...oo ....o ..+++"},
    {"ooo +..", "oooo +..+", "ooooo o.o.o +.+.+"}, {".++ ooo", "..++ oooo", "..+++ .oooo ooooo"},
    {".o. ++.", "..o. ++o.", "..oo. ..o.. +++.."}, {"o.o o..", "o.oo o...", "ooooo o..oo oo..."},
};

/* The first of these colours, from the nth on, that stands out from both of two others. */
static int stand_out(int nth, int ground, int other) {
    static const int16_t colours[] = {160, 20, 28, 127, 236, 166, 30, 55, 88, 226, 51, 213, 118};
    enum { APART = 60000 };
    int colour = COLOUR_WHITE;
    for (int i = 0; i < COUNT_OF(colours); i++) {
        colour = colours[(nth + i) % COUNT_OF(colours)];
        if (colour_contrast(colour, ground) >= 2.5 &&
            rgb_distance(colour_rgb(colour), colour_rgb(other)) > APART) {
            break;
        }
    }
    return colour;
}

static int16_t *paint_band(const char *band, int side, int body, int markings, int16_t *pixel) {
    for (const char *row = band; row == band || row[-1] != '\0'; row += side / 2 + 2) {
        for (int x = 0; x < side; x++) {
            char letter = row[min_int(x, side - 1 - x)];
            int eye = letter == 'w' ? COLOUR_WHITE : COLOUR_BLACK;
            int paint = letter == 'o' ? body : letter == '+' ? markings : eye;
            *pixel++ = (int16_t)(letter == '.' ? PIXEL_CLEAR : paint);
        }
    }
    return pixel;
}

void creature_paint(TileSet *set, Face *face) {
    /* Neighbours in a set differ in all three bands. */
    int ones = face->place % KINDS;
    int tens = face->place / KINDS;
    const char *const *bands[BANDS] = {TOPS[ones], MIDDLES[(ones + tens) % KINDS],
                                       BOTTOMS[(ones + 3 * tens + tens / KINDS) % KINDS]};
    /* A theme's grounds are pale. */
    int ground = face->ground != DEFAULT_COLOUR ? face->ground : 252;
    bool is_plain_ink = face->ink <= COLOUR_BLACK || face->ink == COLOUR_WHITE;
    int body = is_plain_ink ? stand_out(face->place % 9, ground, ground) : face->ink;
    int markings = stand_out(face->place % 7 + 1, ground, body);
    for (int size = 0; size < COUNT_OF(SIDES); size++) {
        int16_t *pixel = face_add_picture(set, face, (Size){SIDES[size], SIDES[size]});
        for (int band = 0; band < BANDS; band++) {
            pixel = paint_band(bands[band][size], SIDES[size], body, markings, pixel);
        }
    }
}
