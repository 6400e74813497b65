#include "views/link/glyphs.h"

#include <string.h>
#include <wctype.h>

#include "wend/base/rng.h"
#include "wend/draw/text.h"

/* Cyrillic and Greek letters that fonts draw just like Latin ones. */
static wchar_t latin_twin(wchar_t letter) {
    static const wchar_t others[] = L"АВЕКМНОРСТХУІЈЅаеорсухіјѕкΑΒΕΖΗΙΚΜΝΟΡΤΥΧονρικ";
    static const wchar_t latins[] = L"ABEKMHOPCTXYIJSaeopcyxijskABEZHIKMNOPTYXovpik";
    _Static_assert(sizeof others == sizeof latins, "a twin for each letter");
    const wchar_t *found = letter > L'~' ? wcschr(others, letter) : NULL;
    return found != NULL ? latins[found - others] : letter;
}

/* The same for all glyphs that look the same, and never 0. */
static uint64_t look_of(const char *glyphs) {
    uint64_t look = 0;
    for (Span rest = span_of(glyphs); rest.length > 0;) {
        look = scramble(look + (uint64_t)latin_twin(text_next(&rest)));
    }
    return look | 1U;
}

/* A narrow glyph alone gets a space after it. False unless that fills two columns. */
static bool fill_two_columns(char glyphs[GLYPHS_SIZE], Span first, Span second) {
    Label text = label("%.*s%.*s", SPAN_BRIEF(first), SPAN_BRIEF(second));
    text = text_width(text.text) == 1 ? label("%s ", text.text) : text;
    return first.length + second.length < GLYPHS_SIZE && text_width(text.text) == 2 &&
           span_copy(span_of(text.text), glyphs, GLYPHS_SIZE);
}

/* Gives a face these glyphs, unless another has some that look the same. */
static bool try_glyphs(const TileSet *set, Face *face, Span first, Span second) {
    char glyphs[GLYPHS_SIZE] = "";
    if (!fill_two_columns(glyphs, first, second)) {
        return false;
    }
    uint64_t look = look_of(glyphs);
    for (int i = 0; i < set->count; i++) {
        if (set->faces[i].look == look) {
            return false;
        }
    }
    memcpy(face->glyphs, glyphs, sizeof glyphs);
    face->look = look;
    return true;
}

bool glyphs_read(const TileSet *set, Face *face, Span text, Error *error) {
    char clean[TILE_NAME_SIZE];
    text_copy_clean(clean, sizeof clean, text);
    if (!fill_two_columns(face->glyphs, span_of(clean), span_of(""))) {
        return FAIL(error,
                    "glyphs are one or two columns wide, and '%.*s' is not; write one name a line, "
                    "in quotes if it has a comma",
                    SPAN_BRIEF(text));
    }
    face->look = look_of(face->glyphs);
    for (const Face *other = set->faces; other < set->faces + set->count; other++) {
        if (other != face && other->look == face->look &&
            strcmp(other->glyphs, face->glyphs) == 0) {
            return FAIL(error, "another tile has the glyphs '%s'", clean);
        }
    }
    return true;
}

/* No pair has an l or an I, which many fonts draw alike, or is a digit and a letter, like the name
 * of a cell. Beside pictures, doubled letters come first, since they are the easiest to spot. The
 * rest run through every first letter before they repeat a second. */
void glyphs_take_spare(const TileSet *set, Face *face, int *next) {
    static const char doubled[] = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789abdefghkmnqrty";
    static const char firsts[] = "ABCDEFGHJKLMNPQRSTUVWXYZ";
    static const char seconds[] = "aeiouybcdfghjkmnpqrstvwxz23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    enum { DOUBLED = sizeof doubled - 1, FIRSTS = sizeof firsts - 1, SECONDS = sizeof seconds - 1 };
    _Static_assert(FIRSTS * SECONDS > TILE_SET_MAX, "a spare pair is always left");
    *next = max_int(*next, set->has_pictures ? 0 : DOUBLED);
    for (bool taken = false; !taken; (*next)++) {
        int n = *next - DOUBLED;
        taken = try_glyphs(set, face, (Span){n < 0 ? &doubled[*next] : &firsts[n % FIRSTS], 1},
                           (Span){n < 0 ? &doubled[*next] : &seconds[n / FIRSTS], 1});
    }
}

/* The first glyph of a text with its marks, in another letter case. */
static Label recased(Span text, wint_t (*change)(wint_t)) {
    Span glyph = text_cut_glyph(&text);
    wint_t letter = change((wint_t)text_next(&glyph));
    return label("%lc%.*s", letter, SPAN_BRIEF(glyph));
}

/* Prefers a name's initials, then its first letter with each later one, then its wide letters. */
bool glyphs_abbreviate(const TileSet *set, Face *face) {
    Span name = span_of(face->name);
    Span none = span_of("");
    if (try_glyphs(set, face, name, none)) {
        return true;
    }
    Label first = recased(name, towupper);
    Span initial = span_of(first.text);
    const char *last_word = strrchr(face->name, ' ');
    if ((text_width(first.text) == 2 && try_glyphs(set, face, initial, none)) ||
        (last_word != NULL && last_word[1] != '\0' &&
         try_glyphs(set, face, initial, span_of(recased(span_of(last_word + 1), towupper).text)))) {
        return true;
    }
    for (text_cut_glyph(&name); name.length > 0; text_cut_glyph(&name)) {
        Label later = recased(name, towlower);
        Span rest = name;
        if (iswalnum((wint_t)text_next(&rest)) &&
            try_glyphs(set, face, text_width(later.text) == 2 ? none : initial,
                       span_of(later.text))) {
            return true;
        }
    }
    for (const char *letter = "abcdefghijkmnopqrstuvwxyz"; *letter != '\0'; letter++) {
        if (try_glyphs(set, face, initial, (Span){letter, 1})) {
            return true;
        }
    }
    return false;
}
