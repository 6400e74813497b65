/* A slow link on loopback. It carries one connection, and holds back every byte for a while. */
#ifndef TESTS_SSH_RELAY_H
#define TESTS_SSH_RELAY_H

#include <sys/types.h>

#include "wend/base/common.h"

typedef struct {
    pid_t pid;
    int port;
} Relay;

/* Each way takes `delay` milliseconds, give or take up to `jitter`; bytes keep their order. */
Relay relay_start(int server_port, int delay, int jitter);

/* While it is stalled nothing passes, and nothing is lost. */
void relay_stall(const Relay *relay, bool stalled);

void relay_stop(const Relay *relay);

#endif
