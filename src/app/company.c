#include "wend/app/company.h"

#include <inttypes.h>
#include <string.h>

#include "wend/draw/language.h"

enum { REMARK_TIME = 8000, PEACE_AFTER_CHALLENGE = 30000 };

static const Rate BOTHER_RATE = {.burst = 24, .a_second = 1};
static const char *const MAIL_NAMES[] = {"watch", "unwatch", "challenge", "decline", NULL};

void company_join(Company *company, const Store *store) {
    if (company->presence.terminal == 0) {
        presence_open(&company->presence, store);
    }
}

static void forget_watcher(Company *company, int index) {
    company->watchers[index] = company->watchers[--company->watcher_count];
}

static void wake_watchers(Company *company) {
    for (int i = company->watcher_count - 1; i >= 0; i--) {
        if (!terminal_send(company->presence.store, company->watchers[i].terminal, "")) {
            forget_watcher(company, i);
        }
    }
}

void company_leave(Company *company) {
    const Store *store = company->presence.store;
    presence_close(&company->presence);
    company->presence.store = store;
    wake_watchers(company);
    company->watcher_count = 0;
}

void company_remark(Company *company, Label text) {
    company->remark = text;
    company->remark_until = company->now + REMARK_TIME;
}

/* One who would go unnamed is sent away. */
static void list_watcher(Company *company, const Watcher *watcher, bool watches) {
    for (int i = company->watcher_count - 1; i >= 0; i--) {
        if (company->watchers[i].terminal == watcher->terminal) {
            forget_watcher(company, i);
        }
    }
    if (watches && company->watcher_count < ONLOOKERS_MAX) {
        company->watchers[company->watcher_count++] = *watcher;
    } else if (watches) {
        company_send(company, watcher->terminal, MAIL_UNWATCH);
    }
}

static void take_mail(void *context, Span line) {
    Company *company = context;
    Watcher sender = {0};
    int kind = span_find(span_word(&line), MAIL_NAMES);
    company->wake_count++;
    if (kind < 0 || !terminal_id_parse(span_word(&line), &sender.terminal)) {
        return;
    }
    text_copy_clean(sender.name, sizeof sender.name, span_trim(line));
    if (kind == MAIL_UNWATCH && sender.terminal == company->watched) {
        company->watched = 0;
    } else if (kind == MAIL_WATCH || kind == MAIL_UNWATCH) {
        list_watcher(company, &sender, kind == MAIL_WATCH);
    } else if (kind == MAIL_DECLINE && strcmp(sender.name, company->invitee) == 0) {
        company->invitee[0] = '\0';
        company_remark(company, label(_("%s declines your challenge"), sender.name));
    } else if (kind == MAIL_CHALLENGE && company->now >= company->peace_until) {
        company->peace_until = company->now + PEACE_AFTER_CHALLENGE;
        company->is_challenged = true;
        company_remark(company, label(_("%s challenges you: see \"Play together\""), sender.name));
    }
}

bool company_read_mail(Company *company, Millis now) {
    Millis peace_until = company->peace_until;
    company->now = now;
    presence_read_mail(&company->presence, take_mail, company);
    return company->peace_until != peace_until;
}

void company_show(Company *company, const Card *card) {
    company->card = *card;
    if (presence_show(&company->presence, card)) {
        wake_watchers(company);
    }
}

void company_ring(Company *company, size_t log_length) {
    if (log_length != company->log_length) {
        company->log_length = log_length;
        wake_watchers(company);
    }
}

bool company_send(Company *company, TerminalId terminal, MailKind kind) {
    Label line = label("%s %" PRIu32 " %s", MAIL_NAMES[kind], company->presence.terminal,
                       company->card.name);
    return terminal_send(company->presence.store, terminal, line.text);
}

bool company_afford(Company *company, Cost cost, Error *error) {
    return allowance_spend(&company->allowance, BOTHER_RATE, (int)cost, company->now) ||
           FAIL(error, "that was a lot at once; try again in a moment");
}
