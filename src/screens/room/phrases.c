#include "screens/room/phrases.h"

static const char *const PHRASES[PHRASE_COUNT] = {
    N_("Hello!"), N_("Good luck!"), N_("Well played!"), N_("Oops!"),    N_("So close!"),
    N_("Again?"), N_("One moment"), N_("Thanks!"),      N_("Goodbye!"),
};

const char *phrase_text(int number) {
    return number < PHRASE_COUNT ? _(PHRASES[number]) : "";
}
