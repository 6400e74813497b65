#include <stdio.h>
#include <unistd.h>

#include "cli/simulate.h"
#include "wend/driver/contest.h"
#include "wend/store/seen.h"

/* So many games tell a score to within about 0.035. */
enum { GAMES_FOR_BOT = 200, FORFEITS_IN_A_ROW_MAX = 3 };

/* A skill or a bot. */
typedef struct {
    Skill skill;
    Bot bot;    /* with no command, for a skill */
    int number; /* of a bot, from 1 */
    int forfeits_in_a_row;
} Entrant;

typedef struct {
    Invocation *invocation;
    const Setup *setup;
    const GameEntry *entry;
    int games;
    bool has_forfeit;
} Tournament;

static Bot *bot_of(Entrant *entrant) {
    return entrant->bot.command != NULL ? &entrant->bot : NULL;
}

static bool is_withdrawn(const Entrant *entrant) {
    return entrant->forfeits_in_a_row == FORFEITS_IN_A_ROW_MAX;
}

/* Returns whether it forfeited the game that has just been played. */
static bool mind_forfeit(Entrant *entrant, int game) {
    bool has_forfeited = entrant->bot.state == BOT_FORFEITED;
    entrant->forfeits_in_a_row = has_forfeited ? entrant->forfeits_in_a_row + 1 : 0;
    Error message = {0};
    if (has_forfeited) {
        error_set(&message, "bot %d forfeits game %d: %s", entrant->number, game,
                  entrant->bot.fault.text);
        complain(span_of(message.text));
    }
    if (is_withdrawn(entrant)) {
        error_set(&message, "bot %d is withdrawn, after %d forfeits in a row", entrant->number,
                  FORFEITS_IN_A_ROW_MAX);
        complain(span_of(message.text));
    }
    return has_forfeited;
}

static void print_result(const Contest *contest, const Entrant *own, const Entrant *other,
                         int forfeits) {
    Label subject =
        own->number > 0 ? label("bot=%d", own->number) : label("skill=%s", SKILL_NAMES[own->skill]);
    Label rival =
        other->number > 0 ? label("bot%d", other->number) : label("%s", SKILL_NAMES[other->skill]);
    printf("%s against=%s games=%d won=%d drawn=%d lost=%d score=%.3f error=%.3f%s\n", subject.text,
           rival.text, contest->rounds, contest->won, contest->drawn,
           contest->rounds - contest->won - contest->drawn, contest_score(contest),
           contest_error(contest), own->number > 0 ? label(" forfeited=%d", forfeits).text : "");
    fflush(stdout);
}

static Driver *play_game(const Tournament *tournament, Contest *contest, Error *error) {
    bool shows_progress = isatty(STDERR_FILENO);
    if (shows_progress) {
        fprintf(stderr, "game %d of %d", contest->rounds + 1, tournament->games);
    }
    Driver *driver = contest_play(contest, &tournament->invocation->store.catalogue.library, error);
    if (shows_progress) {
        fprintf(stderr, "\r%40s\r", "");
    }
    return driver;
}

/* The record is of the last game of the first entrant against --skill. */
static bool hold_contest(Tournament *tournament, Entrant *own, Entrant *other, Error *error) {
    const Invocation *invocation = tournament->invocation;
    Contest contest = {tournament->entry, tournament->setup,  own->skill,
                       other->skill,      .bot = bot_of(own), .against_bot = bot_of(other)};
    bool is_recorded = own->number <= 1 && other->number == 0 &&
                       (int)other->skill == invocation->flags.values[FLAG_SKILL].word;
    const char *record_path = is_recorded ? invocation_flag(invocation, FLAG_RECORD) : NULL;
    int forfeits = 0;
    bool is_well = true;
    bool goes_on = !is_withdrawn(own) && !is_withdrawn(other) && !ferror(stdout);
    while (goes_on && is_well) {
        Driver *driver = play_game(tournament, &contest, error);
        is_well = driver != NULL;
        if (is_well) {
            forfeits += mind_forfeit(own, contest.rounds);
            tournament->has_forfeit |= mind_forfeit(other, contest.rounds) || forfeits > 0;
            goes_on =
                contest.rounds < tournament->games && !is_withdrawn(own) && !is_withdrawn(other);
            is_well = goes_on || record_path == NULL ||
                      simulation_record(record_path, driver_match(driver), error);
            driver_free(driver);
        }
    }
    bot_close(&own->bot);
    bot_close(&other->bot);
    if (is_well && contest.rounds > 0) {
        print_result(&contest, own, other, forfeits);
    }
    return is_well;
}

/* For a bot, --skill picks the one that it meets. */
static bool meet_skills(Tournament *tournament, Entrant *own, Error *error) {
    bool meets_all =
        own->number == 0 || invocation_flag(tournament->invocation, FLAG_SKILL) == NULL;
    bool is_well = true;
    for (Skill skill = SKILL_EASY; skill <= SKILL_CHAMPION && is_well; skill++) {
        if (meets_all || skill == own->skill) {
            is_well = hold_contest(tournament, own, &(Entrant){.skill = skill}, error);
        }
    }
    return is_well;
}

ExitStatus simulate_rounds(Invocation *invocation, const Setup *setup, Error *error) {
    const OptionValue *flags = invocation->flags.values;
    int bots = invocation->bot_count;
    bool is_counted = bots == 0 || invocation_flag(invocation, FLAG_GAMES) != NULL;
    Tournament tournament = {invocation, setup,
                             registry_entry(invocation->store.games, setup->game),
                             .games = is_counted ? flags[FLAG_GAMES].number : GAMES_FOR_BOT};
    Entrant entrants[BOTS_MAX] = {{.skill = (Skill)flags[FLAG_SKILL].word}};
    for (int i = 0; i < bots; i++) {
        Bot bot = {.command = invocation->bots[i], .dialect = tournament.entry->computer->dialect};
        entrants[i] = (Entrant){entrants[0].skill, bot, .number = i + 1};
    }
    seen_note(&invocation->store, setup, tournament.games);
    bool is_well = true;
    for (int i = 0; i < max_int(1, bots) && is_well; i++) {
        is_well = meet_skills(&tournament, &entrants[i], error);
    }
    for (int i = 0; i < bots; i++) {
        for (int j = i + 1; j < bots && is_well; j++) {
            is_well = hold_contest(&tournament, &entrants[i], &entrants[j], error);
        }
    }
    return !is_well ? EXIT_USAGE : tournament.has_forfeit ? EXIT_NO : EXIT_YES;
}
