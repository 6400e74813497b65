/* A real sshd on loopback with the shipped settings, and real clients for it. Its keys and files
 * are in a temporary folder, and whoever runs it stands in for the account "play". */
#ifndef TESTS_SSH_SERVER_H
#define TESTS_SSH_SERVER_H

#include "pty/pty.h"

#define SSHD "/usr/sbin/sshd"

typedef struct {
    Path folder;
    Path data; /* what `wend host` has for --dir */
    pid_t pid;
    int port;
} Server;

/* One change to data/ssh/wend.conf, or none if it is zeroed. */
typedef struct {
    const char *from, *to;
} Edit;

/* If the server cannot start, this prints why and ends the program. */
Server server_start(Edit edit);

/* Returns when every process that the server started has ended. Close its clients first. */
void server_stop(Server *server);

/* Makes a key, named after its owner, that the server does not know. */
void server_make_key(const Server *server, const char *owner);

/* Makes a key and lists it, after these authorized_keys options, which may be "". */
void server_admit(const Server *server, const char *owner, const char *options);

/* Runs ssh, scp or sftp with the owner's key. The rest of the line is split at spaces, and knows
 * the server as "arcade". */
Pty *server_client(const Server *server, const char *program, const char *owner, const char *format,
                   ...) PRINTF_LIKE(4, 5);

/* Opens a socket that listens on a free port of 127.0.0.1. */
int loopback_listen(int *port);
int loopback_connect(int port);

#endif
