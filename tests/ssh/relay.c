#include "ssh/relay.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ssh/server.h"
#include "wend/base/memory.h"
#include "wend/base/rng.h"
#include "wend/store/clock.h"

enum { PACKETS_MAX = 256, PACKET_SIZE = 4096 };

typedef struct {
    Millis due;
    ssize_t length; /* 0 or less ends the connection */
    char bytes[PACKET_SIZE];
} Packet;

/* One direction of the link: a ring of packets on their way. */
typedef struct {
    int from, to;
    int received, sent;
    Packet packets[PACKETS_MAX];
} Lane;

static void receive(Lane *lane, Millis due) {
    Packet *packet = &lane->packets[lane->received++ % PACKETS_MAX];
    packet->due = due;
    packet->length = read(lane->from, packet->bytes, sizeof packet->bytes);
    lane->from = packet->length > 0 ? lane->from : -1;
}

/* Returns when the next packet is due. */
static Millis deliver(Lane *lane) {
    for (; lane->sent < lane->received; lane->sent++) {
        const Packet *packet = &lane->packets[lane->sent % PACKETS_MAX];
        if (packet->due > clock_millis()) {
            return packet->due;
        }
        if (packet->length <= 0 || write(lane->to, packet->bytes, (size_t)packet->length) < 0) {
            _exit(EXIT_SUCCESS);
        }
    }
    return NEVER;
}

static _Noreturn void carry(int client, int server, int delay, int jitter) {
    Lane *lanes = allocate(2, sizeof *lanes);
    lanes[0].from = lanes[1].to = client;
    lanes[0].to = lanes[1].from = server;
    setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(server, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    for (Rng rng = rng_stream(1, 1);;) {
        Millis next = NEVER;
        struct pollfd ends[2];
        for (int i = 0; i < 2; i++) {
            next = earliest(next, deliver(&lanes[i]));
            bool has_room = lanes[i].received - lanes[i].sent < PACKETS_MAX;
            ends[i] = (struct pollfd){.fd = has_room ? lanes[i].from : -1, .events = POLLIN};
        }
        poll(ends, 2, next == NEVER ? -1 : (int)latest(0, next - clock_millis()));
        for (int i = 0; i < 2; i++) {
            if (ends[i].revents != 0) {
                receive(&lanes[i],
                        clock_millis() + delay - jitter + rng_below(&rng, 2 * jitter + 1));
            }
        }
    }
}

Relay relay_start(int server_port, int delay, int jitter) {
    Relay relay = {0};
    int listener = loopback_listen(&relay.port);
    relay.pid = fork();
    if (relay.pid < 0) {
        abort();
    }
    if (relay.pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        int client = accept(listener, NULL, NULL);
        carry(client, loopback_connect(server_port), delay, jitter);
    }
    close(listener);
    return relay;
}

void relay_stall(const Relay *relay, bool stalled) {
    kill(relay->pid, stalled ? SIGSTOP : SIGCONT);
}

void relay_stop(const Relay *relay) {
    kill(relay->pid, SIGKILL);
    waitpid(relay->pid, NULL, 0);
}
