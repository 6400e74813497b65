/* What players cannot do through a real sshd. */
#include <pwd.h>
#include <string.h>
#include <unistd.h>

#include "pty/expect.h"
#include "ssh/server.h"

#define NOT_ALLOWED "this server allows only"

enum { SSH_FAILED = 255 };

static Server start_with_ann(void) {
    Server server = server_start((Edit){0});
    server_admit(&server, "ann", "");
    return server;
}

static void expect_refusal(Pty *pty, const char *reason) {
    expect_exit(pty, 2);
    const char *output = buffer_text(&pty->output);
    assert_contains(output, reason);
    ck_assert_msg(strncmp(output, "wend: ", 6) == 0 && strchr(output, '\n')[1] == '\0',
                  "not one line:\n%s", output);
    pty_close(pty);
}

static void expect_failure(Pty *pty, const char *reason) {
    expect_exit(pty, SSH_FAILED);
    assert_contains(buffer_text(&pty->output), reason);
    pty_close(pty);
}

START_TEST(each_refusal_is_one_line_and_status_2) {
    static const struct {
        const char *command, *reason;
    } refusals[] = {
        {"sh", NOT_ALLOWED},
        {"scores; id", NOT_ALLOWED},
        {"$(id)", NOT_ALLOWED},
        {"scores `id`", "there is no game '`id`'"},
        {"replay --check -", NOT_ALLOWED},
        {"host --dir elsewhere", NOT_ALLOWED},
        {"link deal", NOT_ALLOWED},
        {"link path - 1a-1b", NOT_ALLOWED},
        {"link solve", NOT_ALLOWED},
        {"snake simulate", NOT_ALLOWED},
        {"link --record game", "does not allow --record"},
        {"resume --record game", "does not allow --record"},
        {"link --board wend_keys", "does not allow --board"},
        {"link --player Bob", "does not allow --player"},
        {"link --tiles ./wend_keys", "does not allow --tiles to name a file"},
        {"link --layout=../layout", "does not allow --layout to name a file"},
        {"link --theme theme.txt", "does not allow --theme to name a file"},
        {"snake --mode ./mode", "does not allow --mode to name a file"},
        {"snake --levels 2 --maze cross,./maze", "does not allow --maze to name a file"},
        {"link --dir elsewhere", "unknown option '--dir'"},
        {"link", "use 'ssh -t'"},
    };
    Server server = start_with_ann();
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        expect_refusal(server_client(&server, "ssh", "ann", "arcade %s", refusals[i].command),
                       refusals[i].reason);
    }
    expect_refusal(server_client(&server, "ssh", "ann", "arcade link --seed %01000d", 7),
                   "the command is longer than");
    server_stop(&server);
}
END_TEST

/* The game runs in the account's home folder, where a bare name would find a file. */
START_TEST(a_bare_name_is_never_a_file) {
    Server server = server_start((Edit){"exec /usr", "cd && exec /usr"});
    server_admit(&server, "ann", "");
    ck_assert_int_eq(file_replace(path_join(server.folder.text, "shape").text, span_of("oo\n")), 0);
    Pty *pty = server_client(&server, "ssh", "ann", "-t arcade link --layout shape");
    expect_text(pty, "Pick a name");
    pty_send(pty, "Ann\r");
    expect_exit(pty, 2);
    expect_that(pty, pty_shows(pty, "wend: 'shape' is n"));
    pty_close(pty);
    server_stop(&server);
}
END_TEST

START_TEST(no_file_is_copied) {
    static const char *const protocols[] = {"", "-O"}; /* sftp, and scp's own */
    Server server = start_with_ann();
    Path from = path_join(server.folder.text, "ann.pub");
    Path to = path_join(server.folder.text, "copy");
    for (int i = 0; i < COUNT_OF(protocols); i++) {
        Pty *pty = server_client(&server, "scp", "ann", "%s %s arcade:%s", protocols[i], from.text,
                                 to.text);
        ck_assert_int_gt(pty_wait_exit(pty), 0);
        ck_assert_int_ne(access(to.text, F_OK), 0);
        pty_close(pty);
    }
    /* sshd throws away what a subsystem writes to standard error, so only the status is seen. */
    Pty *pty = server_client(&server, "ssh", "ann", "-s arcade sftp");
    expect_exit(pty, 2);
    pty_close(pty);
    server_stop(&server);
}
END_TEST

START_TEST(nothing_is_forwarded) {
    Server server = start_with_ann();
    expect_failure(server_client(&server, "ssh", "ann", "-o LogLevel=INFO -W 127.0.0.1:%d arcade",
                                 server.port),
                   "administratively prohibited");
    Path socket = path_join(server.folder.text, "socket");
    const char *const listeners[] = {"127.0.0.1:0", socket.text};
    for (int i = 0; i < COUNT_OF(listeners); i++) {
        expect_failure(server_client(&server, "ssh", "ann",
                                     "-o ExitOnForwardFailure=yes -N -R %s:127.0.0.1:%d arcade",
                                     listeners[i], server.port),
                       "remote port forwarding failed");
    }
    server_stop(&server);
}
END_TEST

START_TEST(an_unlisted_key_is_offered_no_other_way_in) {
    Server server = start_with_ann();
    server_make_key(&server, "stranger");
    expect_failure(server_client(&server, "ssh", "stranger", "arcade scores"),
                   "Permission denied (publickey).");
    server_stop(&server);
}
END_TEST

/* The settings that sshd says it would use for a user. */
static Pty *settings_for(const Server *server, const char *user) {
    Buffer connection = {0};
    buffer_printf(&connection, "user=%s", user);
    Path file = path_join(server->folder.text, "sshd_config");
    Pty *pty = pty_start(STRINGS(SSHD, "-T", "-f", file.text, "-C", buffer_text(&connection)),
                         (PtyOptions){0});
    buffer_free(&connection);
    expect_exit(pty, 0);
    return pty;
}

START_TEST(the_settings_bind_the_players_and_nobody_else) {
    static const struct {
        const char *player, *other;
    } lines[] = {
        {"\nforcecommand exec", "\nforcecommand none"},
        {"\nx11forwarding no", "\nx11forwarding yes"},
        {"\nallowagentforwarding no", "\nallowagentforwarding yes"},
        {"\npermittunnel no", "\npermittunnel yes"},
        {"\npermituserrc no", "\npermituserrc yes"},
        {"\nclientaliveinterval 15", "\nclientaliveinterval 0"},
        {"\nacceptenv NO_COLOR", "\nacceptenv *"},
    };
    Server server = server_start((Edit){0});
    Pty *player = settings_for(&server, getpwuid(getuid())->pw_name);
    Pty *other = settings_for(&server, "someone-else");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_contains(buffer_text(&player->output), lines[i].player);
        assert_contains(buffer_text(&other->output), lines[i].other);
        ck_assert_ptr_null(strstr(buffer_text(&player->output), lines[i].other));
    }
    pty_close(player);
    pty_close(other);
    server_stop(&server);
}
END_TEST

TEST_MAIN("refusal", each_refusal_is_one_line_and_status_2, a_bare_name_is_never_a_file,
          no_file_is_copied, nothing_is_forwarded, an_unlisted_key_is_offered_no_other_way_in,
          the_settings_bind_the_players_and_nobody_else)
