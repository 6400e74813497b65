#include "wend/engine/occupant.h"

const char *const SKILL_NAMES[] = {N_("easy"), N_("normal"), N_("hard"), N_("champion"), NULL};

Occupant computer_occupant(int seat, Skill skill) {
    static const char *const names[] = {N_("wren"), N_("otter"), N_("heron"),
                                        N_("kiwi"), N_("lynx"),  N_("moth")};
    Occupant occupant = {.by = BY_COMPUTER, .skill = skill};
    span_copy(span_of(names[seat % COUNT_OF(names)]), occupant.name, sizeof occupant.name);
    return occupant;
}

void occupant_write(const Occupant *occupant, Buffer *move) {
    if (occupant->by == BY_COMPUTER) {
        buffer_printf(move, "computer %s %s", SKILL_NAMES[occupant->skill], occupant->name);
    } else if (occupant->by == BY_PERSON || occupant->by == BY_PROGRAM) {
        buffer_printf(move, "%s %s", occupant->by == BY_PERSON ? "person" : "program",
                      occupant->name);
    } else {
        buffer_add(move, span_of("away"));
    }
}

bool occupant_apply(Occupant *occupant, Span move) {
    Span verb = span_word(&move);
    if (span_is(verb, "away") && occupant->by == BY_PERSON) {
        occupant->by = BY_ABSENT_PERSON;
        return true;
    }
    bool is_computer = span_is(verb, "computer");
    bool is_program = span_is(verb, "program");
    int skill = is_computer ? span_find(span_word(&move), SKILL_NAMES) : SKILL_NORMAL;
    if ((!is_computer && !is_program && !span_is(verb, "person")) || skill < 0 ||
        !span_copy(move, occupant->name, sizeof occupant->name)) {
        return false;
    }
    occupant->by = is_computer ? BY_COMPUTER : is_program ? BY_PROGRAM : BY_PERSON;
    occupant->skill = (Skill)skill;
    return true;
}
