#include "views/link/race_news.h"

#include "views/link/race_view.h"

static bool is_viewer(const Stage *stage, Seat seat) {
    return stage->is_seated && seat == stage->seat;
}

/* The standings say who is a computer, so a line of news need not. */
static const char *short_name(const Stage *stage, Seat seat) {
    const Occupant *occupant = match_occupant(stage->match, seat);
    return occupant->by == BY_COMPUTER ? _(occupant->name) : occupant->name;
}

static Label tell_viewer(const RaceNews *news, const char *sender) {
    static const char *const effects[ITEM_COUNT] = {
        [ITEM_HINT] = N_("The marked pair is safe to link"),
        [ITEM_BOMB] = N_("The bomb linked a pair for you"),
        [ITEM_SHIELD] = N_("Your shield will stop the next attack"),
        [ITEM_FOG] = N_("Fog from %s! Feel your way"),
        [ITEM_MIRROR] = N_("%s mirrored your board!"),
        [ITEM_EXTRA] = N_("%s put tiles back on your board!"),
    };
    switch (news->kind) {
    case NEWS_EARNED:
        return label(_("Your combo earned an item: %s"), _(item_name(news->item)));
    case NEWS_HELPED:
    case NEWS_HIT:
        return label(_(effects[news->item]), sender);
    case NEWS_BLOCKED:
        return label(_("Your shield stopped %s from %s"), _(item_name(news->item)), sender);
    case NEWS_SHUFFLED:
        return label("%s", _("No moves were left, so the tiles were shuffled"));
    case NEWS_CLEARED:
        return label("%s", _("You cleared the board first!"));
    case NEWS_IDLED:
        return label("%s", _("You are out: 30 seconds without a link"));
    default:
        return label("%s", _("You have left this round"));
    }
}

Label news_text(const Stage *stage, const RaceNews *news) {
    const char *name = short_name(stage, news->seat);
    const char *sender = short_name(stage, news->by);
    const char *item = _(item_name(news->item));
    if (is_viewer(stage, news->seat)) {
        return tell_viewer(news, sender);
    }
    switch (news->kind) {
    case NEWS_EARNED:
        return label(_("%s earned an item: %s"), name, item);
    case NEWS_HELPED:
        return label(_("%s used an item: %s"), name, item);
    case NEWS_HIT:
        return label(_("%s sent %s to %s"), is_viewer(stage, news->by) ? _("You") : sender, item,
                     name);
    case NEWS_BLOCKED:
        return label(_("%s's shield stopped the %s"), name, item);
    case NEWS_SHUFFLED:
        return label(_("%s met a dead end"), name);
    case NEWS_CLEARED:
        return label(_("%s cleared the board"), name);
    case NEWS_IDLED:
        return label(_("%s is out: 30 seconds without a link"), name);
    default:
        return label(_("%s gave up"), name);
    }
}

Role news_tone(const Stage *stage, const RaceNews *news) {
    bool is_own = news->seat == stage->seat;
    switch (news->kind) {
    case NEWS_HIT:
        return is_own ? ROLE_BAD : ROLE_GOOD;
    case NEWS_BLOCKED:
        return is_own ? ROLE_GOOD : ROLE_WARNING;
    case NEWS_SHUFFLED:
        return ROLE_WARNING;
    case NEWS_IDLED:
    case NEWS_RESIGNED:
        return ROLE_BAD;
    default:
        return ROLE_GOOD;
    }
}

Label item_promise(const Stage *stage) {
    static const char *const helps[ITEM_COUNT] = {
        [ITEM_HINT] = N_("show a pair"),
        [ITEM_BOMB] = N_("bomb a pair"),
        [ITEM_SHIELD] = N_("raise a shield"),
    };
    RaceUse use = race_next_use(race_state(stage), stage->seat);
    return item_is_attack(use.item)
               ? label("%s → %s", _(item_name(use.item)), short_name(stage, use.seat))
               : label("%s", _(helps[use.item]));
}
