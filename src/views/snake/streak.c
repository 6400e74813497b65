#include "views/snake/streak.h"

#include "views/snake/token.h"

enum { SECOND = 1000, LAST_SECONDS = 10, BLINK_FROM = 1500, BLINK = 250 };

/* `part` of `whole` in so many steps, rounded up. */
static int share(Millis part, Millis whole, int steps) {
    return (int)((latest(0, part) * steps + whole - 1) / whole);
}

Label streak_gauge(const Frenzy *frenzy, Seat seat, int marks) {
    const Streak *streak = &frenzy->streaks[seat];
    int lit = streak->chain > 0
                  ? share(streak->chain_ends - frenzy->now, streak_patience(streak), marks)
                  : 0;
    Label gauge = label("×%-2d", streak_multiplier(streak));
    for (int i = 0; i < marks; i++) {
        gauge = label("%s%s", gauge.text, i < lit ? "━" : " ");
    }
    return gauge;
}

Role streak_role(const Streak *streak) {
    return streak_multiplier(streak) >= MULTIPLIER_MAX ? ROLE_WARNING : ROLE_STRONG;
}

static Label describe(Power power, const Theme *theme) {
    return label(_("%s %s: %s"), token_of_power(theme, power).letters, power_name(power),
                 power_advice(power));
}

Label power_news(const Frenzy *frenzy, Seat seat, const Theme *theme, Role *role) {
    const Streak *streak = &frenzy->streaks[seat];
    if (streak->power != POWER_NONE) {
        *role = ROLE_WARNING;
        return label("%s · %d", describe(streak->power, theme).text,
                     share(streak->power_ends - frenzy->now, SECOND, 1));
    }
    for (int i = 0; i < frenzy->fruit_count; i++) {
        if (frenzy->fruits[i].power != POWER_NONE) {
            *role = ROLE_TEXT;
            return describe(frenzy->fruits[i].power, theme);
        }
    }
    return label("%s", "");
}

void skin_wear_power(Skin *skin, const Theme *theme, const Frenzy *frenzy, Seat seat) {
    const Streak *streak = &frenzy->streaks[seat];
    Millis left = streak->power_ends - frenzy->now;
    if (streak->power != POWER_NONE && (left > BLINK_FROM || left / BLINK % 2 == 0)) {
        bool was_reversed = (skin->head.attributes & STYLE_REVERSE) != 0;
        skin->head = token_of_power(theme, streak->power).style;
        if (was_reversed && skin->head.ground == DEFAULT_COLOUR) {
            skin->head.attributes = STYLE_BOLD;
        }
    }
}

Figure countdown_figure(Millis left) {
    int seconds = share(left, SECOND, 1);
    return (Figure){_("Time"), clock_label((Millis)SECOND * seconds),
                    seconds <= LAST_SECONDS ? ROLE_BAD : ROLE_STRONG};
}
