/* Pictures in tile sets, on the screen, and from images. */
#include <stdlib.h>
#include <string.h>

#include "support/scene.h"
#include "views/link/geometry.h"
#include "views/link/tile.h"
#include "wend/draw/colour.h"
#include "wend/draw/image.h"
#include "wend/link/rules.h"

static TileSet set;

/* The pixels as "1 2/. 4/". */
static const char *spelt(Sprite picture) {
    static Buffer out;
    buffer_clear(&out);
    for (int i = 0; i < picture.size.width * picture.size.height; i++) {
        buffer_add(
            &out,
            span_of(picture.pixels[i] == PIXEL_CLEAR ? "." : label("%d", picture.pixels[i]).text));
        buffer_add_char(&out, (i + 1) % picture.size.width == 0 ? '/' : ' ');
    }
    return buffer_text(&out);
}

/* The last face's picture that fits in a square, or the error. */
static const char *picture_in(const char *text, int side) {
    static Error error;
    sandbox_enter();
    tileset_free(&set);
    return tileset_read(&set, &(Asset){"f", "f", span_of(text)}, &error)
               ? spelt(face_picture(&set, &set.faces[set.count - 1], (Size){side, side}))
               : error.text;
}

START_TEST(pictures_stand_side_by_side_under_their_tile) {
    const char *text = "palette: r=1 g=2\nflag, , 7 on 9\n|rrg|g.|\n|r..|.r|\n|..g|\n";
    ck_assert_str_eq(picture_in(text, 4), "1 1 2/1 . ./. . 2/");
    ck_assert_str_eq(picture_in(text, 2), "2 ./. 1/");
    ck_assert_str_eq(picture_in(text, 1), "");
    ck_assert(set.faces[0].ink == 7 && set.faces[0].ground == 9);
}
END_TEST

START_TEST(parts_are_laid_in_order_and_take_the_faces_colours) {
    ck_assert_str_eq(picture_in("palette: s=1\npart: head\n|ss|\n|ss|\npart: hat h=2\n|hh|\n"
                                "part: pale s=3\nAnn, , , head hat pale h=4\n|.s|\n",
                                2),
                     "4 3/3 3/");
}
END_TEST

START_TEST(a_bad_picture_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {"|..|\n", "f:1: a picture goes under"},
        {"owl\n|.x|\n", "f:2: the pixel 'x' has no colour"},
        {"owl\n|...|\n|..|\n", "f:3: '..' fits no picture"},
        {"owl\n|..|..|\n", "f:2: '..' fits no picture"},
        {"owl\n|.|..|...|....|.....|\n", "f:2: a tile has at most 4 pictures"},
        {"owl, , , hat\n", "f:1: 'hat' is neither a part nor a colour"},
        {"palette: r=256\n", "f:1: 'r=256' is neither"},
        {"owl, , 1 in 2\n", "f:1: a colour is a number"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(picture_in(cases[i][0], 9), cases[i][1]);
    }
}
END_TEST

static const char *shrunk(Span file, int side) {
    static Error error;
    Image image;
    int16_t pixels[4];
    if (!image_read(file, &image, &error)) {
        return error.text;
    }
    image_shrink(&image, side, pixels);
    free(image.pixels);
    return spelt((Sprite){{side, side}, pixels});
}

#define BYTES(text) ((Span){text, sizeof(text) - 1})

START_TEST(every_netpbm_format_reads_alike) {
    const Span files[] = {
        BYTES("P1\n# a comment\n2 2\n10\n0 1\n"),
        BYTES("P2 2 2 9 0 9 9 0"),
        BYTES("P3\r\n2 2\r\n1\r\n0 0 0 1 1 1\r\n1 1 1 0 0 0\r\n"),
        BYTES("P4 2 2\n\x80\x40"),
        BYTES("P5 2 2 65535\n\0\0\xff\xff\xff\xff\0\0"),
        BYTES("P6 2 2 255\n\0\0\0\xff\xff\xff\xff\xff\xff\0\0\0"),
        BYTES("P7\nWIDTH 2\nHEIGHT 2\nDEPTH 2\nMAXVAL 1\nTUPLTYPE X\nENDHDR\n\0\1\1\1\1\1\0\1"),
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        ck_assert_str_eq(shrunk(files[i], 2), "16 231/231 16/");
    }
    ck_assert_str_eq(shrunk(files[0], 1), "244/");
    ck_assert_str_eq(shrunk(BYTES("P3 2 1 1 1 0 0 0 0 1"), 2), "196 21/. ./");
    assert_contains(shrunk(BYTES("\x89PNG"), 2), "not a Netpbm image");
    assert_contains(shrunk(BYTES("P6 9000 9000 255\nabc"), 2), "cut short");
    assert_contains(shrunk(BYTES("P6 0 1 255\n"), 2), "the header");
}
END_TEST

START_TEST(images_become_a_set_that_loads) {
    sandbox_write("my, pet.ppm", "P3 2 2 1 1 0 0 0 1 0 0 0 1 1 1 1\n");
    Label path = label("'%s'", sandbox_path("my, pet.ppm").text);
    Outputs got = shell("\"$WEND\" tiles %s %s", path.text, path.text);
    ck_assert_str_eq(picture_in(got.out, 9), "196 46/21 231/");
    ck_assert_str_eq(set.faces[1].name, "my- pet 2");
}
END_TEST

static Geometry lay_out(App *app, const char *tiles, Size board, Size screen) {
    Asset file;
    Error error = {0};
    tileset_free(&set);
    ck_assert(catalogue_load(&app->store->catalogue, "tiles", tiles, &file, &error) &&
              tileset_read(&set, &file, &error));
    Canvas canvas = {.theme = &app->theme};
    return geometry_choose(board, &set, &canvas, (Rect){0, 2, screen.width, screen.height - 4},
                           true);
}

START_TEST(a_larger_terminal_buys_a_richer_picture) {
    App *app = scene_open();
    Size classic = {18, 8};
    ck_assert_int_eq(lay_out(app, "pictures", classic, (Size){80, 23}).shape.kind, TILE_CHIP);
    ck_assert_int_eq(lay_out(app, "pictures", classic, (Size){120, 30}).shape.picture.width, 5);
    ck_assert_int_eq(lay_out(app, "pictures", classic, (Size){160, 40}).shape.picture.width, 7);
    ck_assert_int_eq(lay_out(app, "pictures", classic, (Size){200, 55}).shape.picture.width, 9);
    TileShape hero = lay_out(app, "heroes", (Size){9, 6}, (Size){200, 55}).shape;
    ck_assert(hero.picture.width == 13 && hero.caption == CAPTION_NAME_BELOW);
}
END_TEST

START_TEST(a_board_never_outgrows_its_area) {
    static const char *const sets[] = {"pictures", "heroes", "hanzi", "letters"};
    App *app = scene_open();
    for (int i = 0; i < 400; i++) {
        Size board = {1 + i % 30, 1 + i % 17};
        Size least = geometry_room_needed(board);
        Size screen = {least.width + i * 7 % 150, least.height + 4 + i * 3 % 47};
        Geometry geometry = lay_out(app, sets[i % COUNT_OF(sets)], board, screen);
        Point far = geometry_centre(&geometry, (Point){board.width, board.height});
        ck_assert(far.x < screen.width && far.y < screen.height - 2);
        ck_assert(geometry.labels.x >= 0 && geometry.labels.y >= 2);
    }
}
END_TEST

/* A hash of how a tile and what is round it look under a mark and the cursor. */
static uint64_t marked_look(Canvas *canvas, const TileShape *shape, Role mark, bool has_cursor) {
    canvas_reset(canvas, (Size){24, 12}, canvas->theme, canvas->ascii);
    Point corner = {3, 2};
    tile_draw(canvas, shape, corner, &set, &set.faces[0]);
    if (mark != ROLE_CURSOR) {
        tile_mark(canvas, shape, corner, mark);
    }
    if (has_cursor) {
        tile_mark_cursor(canvas, shape, corner, mark);
    }
    uint64_t hash = 0;
    for (const Cell *cell = canvas->cells; cell < canvas->cells + 24 * 12; cell++) {
        Style style = cell->style;
        hash = hash * 31 + span_hash(span_of(label("%d %d %d %d", (int)cell->glyph, style.ink,
                                                   style.ground, style.attributes)
                                                 .text));
    }
    return hash;
}

START_TEST(cursor_pick_and_hint_all_look_different_on_any_terminal) {
    static const Size rooms[] = {{2, 1}, {3, 1}, {4, 1}, {3, 2}, {4, 2}, {6, 3}, {10, 6}};
    static const Role marks[] = {ROLE_CURSOR, ROLE_PICK, ROLE_HINT};
    static const int colours[] = {256, 8, 0};
    App *app = scene_open();
    lay_out(app, "pictures", (Size){1, 1}, (Size){80, 24});
    for (int i = 0; i < COUNT_OF(rooms) * 6; i++) {
        Error error = {0};
        theme_load(&app->theme, &app->store->catalogue.library, "default", colours[i % 3], &error);
        Canvas canvas = {.theme = &app->theme, .ascii = i % 2 == 0};
        TileShape shape = tile_shape(&set, &canvas, rooms[i / 6]);
        uint64_t looks[6];
        for (int j = 0; j < 6; j++) {
            looks[j] = marked_look(&canvas, &shape, marks[j / 2], j % 2 == 1);
            for (int k = 0; k < j; k++) {
                ck_assert_msg(looks[j] != looks[k], "case %d: looks %d and %d", i, j, k);
            }
        }
        canvas_free(&canvas);
    }
}
END_TEST

START_TEST(symbols_give_way_where_they_would_come_out_too_wide) {
    App *app = scene_play(&LINK_GAME, "");
    assert_hides("Ax");
    app->wide_lines = true;
    app_apply_look(app);
    app_update(app, app->now);
    assert_shows("Ax");
}
END_TEST

START_TEST(tiles_that_touch_are_readable_and_still_differ) {
    enum { FACES = 120 };
    App *app = scene_open();
    lay_out(app, "pictures", (Size){1, 1}, (Size){80, 24});
    tileset_deal(&set, FACES, 1);
    Canvas canvas = {0};
    canvas_reset(&canvas, (Size){2, FACES}, &app->theme, false);
    TileShape shape = tile_shape(&set, &canvas, PITCH_MIN);
    int gaps = 0;
    for (int y = 0; y < FACES; y++) {
        tile_draw(&canvas, &shape, (Point){0, y}, &set, &set.faces[y]);
        const Cell *tile = canvas.cells + 2 * y;
        gaps += tile[1].glyph == L' ';
        ck_assert_double_ge(colour_contrast(tile->style.ink, tile->style.ground), 4.5);
        for (const Cell *other = canvas.cells; other < tile; other += 2) {
            ck_assert(other[0].glyph != tile[0].glyph || other[1].glyph != tile[1].glyph);
        }
    }
    ck_assert_int_gt(gaps, FACES * 9 / 10);
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_repeated_glyph_stays_whole_beside_a_lone_one) {
    Canvas canvas = {.theme = &scene_open()->theme};
    picture_in("one, AA\ntwo, BB\nthree, Ab\n", 1);
    ck_assert(tile_shape(&set, &canvas, PITCH_MIN).is_terse);
    picture_in("one, AA\ntwo, BB\nthree, A\n", 1);
    ck_assert(!tile_shape(&set, &canvas, PITCH_MIN).is_terse);
}
END_TEST

TEST_MAIN("pictures", pictures_stand_side_by_side_under_their_tile,
          parts_are_laid_in_order_and_take_the_faces_colours, a_bad_picture_is_named_with_its_line,
          every_netpbm_format_reads_alike, images_become_a_set_that_loads,
          a_larger_terminal_buys_a_richer_picture, a_board_never_outgrows_its_area,
          cursor_pick_and_hint_all_look_different_on_any_terminal,
          symbols_give_way_where_they_would_come_out_too_wide,
          tiles_that_touch_are_readable_and_still_differ,
          a_repeated_glyph_stays_whole_beside_a_lone_one)
