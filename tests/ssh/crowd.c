#include "ssh/crowd.h"

#include <stdio.h>

enum {
    ARRIVALS = 8, /* at once; sshd turns some away when ten are logging in */
    ON_TIME = 10,
};

void lateness_add(Lateness *lateness, int late) {
    lateness->steps[min_int(late, LATENESS_MAX)]++;
    lateness->total++;
}

static int percentile(const Lateness *lateness, double share) {
    int late = 0;
    for (int seen = lateness->steps[0]; seen < share * lateness->total;
         seen += lateness->steps[late]) {
        late++;
    }
    return late;
}

void lateness_print(const Lateness *lateness, int expected) {
    int on_time = 0;
    for (int late = 0; late <= ON_TIME; late++) {
        on_time += lateness->steps[late];
    }
    printf("  %d steps of about %d due; %.2f%% within %d ms of their time\n", lateness->total,
           expected, 100.0 * on_time / max_int(1, lateness->total), ON_TIME);
    printf("  late by at most: half %d ms, 99%% %d ms, all %d ms\n", percentile(lateness, 0.5),
           percentile(lateness, 0.99), percentile(lateness, 1));
}

Label crowd_name(int player) {
    return label("crowd%03d", player);
}

void give_name(Pty *pty, const char *name) {
    pty_wait_for(pty, "Pick a name");
    pty_send(pty, label("%s\r", name).text);
}

void quit_game(Pty *pty) {
    pty_send(pty, CTRL_C);
    pty_wait_exit(pty);
    pty_close(pty);
}

void crowd_arrive(const Server *server, Pty **ptys, int count, Label (*command)(int player),
                  const char *greeting) {
    for (int first = 0; first < count; first += ARRIVALS) {
        int end = min_int(first + ARRIVALS, count);
        for (int i = first; i < end; i++) {
            server_admit(server, crowd_name(i).text, "");
            ptys[i] =
                server_client(server, "ssh", crowd_name(i).text, "-t arcade %s", command(i).text);
        }
        for (int i = first; i < end; i++) {
            give_name(ptys[i], crowd_name(i).text);
            pty_wait_for(ptys[i], greeting);
        }
    }
}
