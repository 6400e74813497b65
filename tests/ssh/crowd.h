/* What the benchmarks with many players share: letting them in, and counting late steps. */
#ifndef TESTS_SSH_CROWD_H
#define TESTS_SSH_CROWD_H

#include "ssh/server.h"
#include "wend/draw/text.h"

enum { CROWD_MAX = 1000, LATENESS_MAX = 1000 };

/* Counts steps by how many milliseconds late they are. */
typedef struct {
    int steps[LATENESS_MAX + 1];
    int total;
} Lateness;

void lateness_add(Lateness *lateness, int late);
void lateness_print(const Lateness *lateness, int expected);

Label crowd_name(int player);

/* Connects new players, each with their own command, and waits until all show `greeting`. */
void crowd_arrive(const Server *server, Pty **ptys, int count, Label (*command)(int player),
                  const char *greeting);

void give_name(Pty *pty, const char *name);

/* Ends a game with Ctrl-C, and closes the terminal. */
void quit_game(Pty *pty);

#endif
