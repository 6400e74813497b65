#include "ssh/server.h"

#include <arpa/inet.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FILE_SIZE_MAX = 1 << 20 };

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "the test server cannot %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static struct sockaddr_in loopback(int port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int loopback_listen(int *port) {
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    require(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 1) == 0 &&
                getsockname(listener, (struct sockaddr *)&address, &size) == 0,
            "find a free port");
    *port = ntohs(address.sin_port);
    return listener;
}

int loopback_connect(int port) {
    struct sockaddr_in address = loopback(port);
    int connection = socket(AF_INET, SOCK_STREAM, 0);
    require(connect(connection, (struct sockaddr *)&address, sizeof address) == 0, "be reached");
    return connection;
}

PRINTF_LIKE(3, 4)
static void append(const Server *server, const char *name, const char *format, ...) {
    FILE *file = fopen(path_join(server->folder.text, name).text, "a");
    require(file != NULL, "write its files");
    va_list arguments;
    va_start(arguments, format);
    vfprintf(file, format, arguments);
    va_end(arguments);
    fclose(file);
}

void server_make_key(const Server *server, const char *owner) {
    Path key = path_join(server->folder.text, owner);
    Pty *keygen = pty_start(STRINGS("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key.text),
                            (PtyOptions){.home = server->folder.text});
    require(pty_wait_exit(keygen) == 0, "run ssh-keygen");
    pty_close(keygen);
}

static void list_new_key(const Server *server, const char *owner, const char *list,
                         const char *prefix) {
    server_make_key(server, owner);
    Buffer path = {0};
    Buffer key = {0};
    buffer_printf(&path, "%s/%s.pub", server->folder.text, owner);
    file_read_start(buffer_text(&path), FILE_SIZE_MAX, &key);
    append(server, list, "%s %s", prefix, buffer_text(&key));
    buffer_free(&path);
    buffer_free(&key);
}

void server_admit(const Server *server, const char *owner, const char *options) {
    list_new_key(server, owner, "wend_keys", options);
}

static void apply(Buffer *text, Edit edit) {
    Buffer edited = {0};
    const char *rest = buffer_text(text);
    require(strstr(rest, edit.from) != NULL, "find a line of data/ssh/wend.conf");
    for (const char *at = strstr(rest, edit.from); at != NULL; at = strstr(rest, edit.from)) {
        buffer_printf(&edited, "%.*s%s", (int)(at - rest), rest, edit.to);
        rest = at + strlen(edit.from);
    }
    buffer_add(&edited, span_of(rest));
    buffer_free(text);
    *text = edited;
}

static void write_drop_in(const Server *server, const char *user, Edit edit) {
    Buffer text = {0};
    Buffer user_line = {0};
    file_read_start("data/ssh/wend.conf", FILE_SIZE_MAX, &text);
    if (edit.from != NULL) {
        apply(&text, edit);
    }
    buffer_printf(&user_line, "User %s\n", user);
    apply(&text, (Edit){"User play\n", buffer_text(&user_line)});
    apply(&text, (Edit){"/usr/local/bin/wend", getenv("WEND")});
    apply(&text, (Edit){"/var/lib/wend", server->data.text});
    apply(&text, (Edit){"/etc/ssh/wend_keys", path_join(server->folder.text, "wend_keys").text});
    append(server, "wend.conf", "%s", buffer_text(&text));
    buffer_free(&text);
    buffer_free(&user_line);
}

/* The drop-in comes first, as on Debian, and what follows allows all that it must forbid. HOME is
 * moved so that the login shell reads none of the real user's files. */
static void write_settings(const Server *server, const char *user) {
    const char *folder = server->folder.text;
    append(server, "sshd_config",
           "Include %s/wend.conf\n"
           "ListenAddress 127.0.0.1:%d\nHostKey %s/host\nPidFile %s/pid\nSetEnv HOME=%s\n"
           "AllowUsers %s\nAuthorizedKeysFile none\nStrictModes no\n"
           "AcceptEnv *\nX11Forwarding yes\nPermitTunnel yes\nSubsystem sftp internal-sftp\n",
           folder, server->port, folder, folder, folder, user);
    append(server, "ssh_config",
           "HostName 127.0.0.1\nPort %d\nUser %s\nUserKnownHostsFile %s/known_hosts\n"
           "IdentitiesOnly yes\nBatchMode yes\nLogLevel ERROR\nSendEnv LANG\n"
           "KexAlgorithms curve25519-sha256\n",
           server->port, user, folder);
}

static void launch(Server *server) {
    Path log = path_join(server->folder.text, "log");
    server->pid = fork();
    require(server->pid >= 0, "fork");
    if (server->pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM); /* a test that fails never gets to stop it */
        execl(SSHD, SSHD, "-D", "-E", log.text, "-f",
              path_join(server->folder.text, "sshd_config").text, (char *)NULL);
        perror(SSHD);
        _exit(EXIT_FAILURE);
    }
    /* It writes its process id once it is listening. */
    while (access(path_join(server->folder.text, "pid").text, F_OK) != 0) {
        if (waitpid(server->pid, NULL, WNOHANG) != 0) {
            Buffer reason = {0};
            file_read_start(log.text, FILE_SIZE_MAX, &reason);
            fputs(buffer_text(&reason), stderr);
            buffer_free(&reason);
            home_remove(server->folder.text);
            require(false, "start");
        }
        poll(NULL, 0, 2);
    }
}

Server server_start(Edit edit) {
    const struct passwd *account = getpwuid(getuid());
    require(account != NULL && getenv("WEND") != NULL, "do without an account and $WEND");
    /* Sessions that outlive the listener become our children, and so can be waited for. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    Server server = {.folder = home_make()};
    server.data = path_join(server.folder.text, "data");
    close(loopback_listen(&server.port));
    write_drop_in(&server, account->pw_name, edit);
    write_settings(&server, account->pw_name);
    list_new_key(&server, "host", "known_hosts", "*");
    launch(&server);
    return server;
}

void server_stop(Server *server) {
    kill(server->pid, SIGTERM);
    while (wait(NULL) > 0) {
    }
    home_remove(server->folder.text);
}

Pty *server_client(const Server *server, const char *program, const char *owner, const char *format,
                   ...) {
    char line[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    Path settings = path_join(server->folder.text, "ssh_config");
    Path key = path_join(server->folder.text, owner);
    const char *argv[128] = {program, "-F", settings.text, "-i", key.text};
    int count = 5;
    char *rest = NULL;
    for (char *word = strtok_r(line, " ", &rest); word != NULL && count < COUNT_OF(argv) - 1;
         word = strtok_r(NULL, " ", &rest)) {
        argv[count++] = word;
    }
    return pty_start(argv, (PtyOptions){.home = server->folder.text});
}
