#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "wend/cli/command.h"

void complain(Span text) {
    Buffer line = {0};
    text_add_clean(&line, text);
    fflush(stdout);
    fprintf(stderr, "wend: %s\n", buffer_text(&line));
    buffer_free(&line);
}

static ExitStatus run(Invocation *invocation, int count, char **words, Error *error) {
    if (!arguments_parse(invocation, count, words, error)) {
        return EXIT_USAGE;
    }
    if (invocation->wants_help) {
        help_print(invocation->command);
    } else if (invocation->wants_version) {
        printf("wend %s\n", VERSION);
    } else {
        return invocation->command->run(invocation, error);
    }
    return EXIT_YES;
}

int cli_main(const Registry *games, int count, char **words) {
    static Invocation invocation;
    signal(SIGXFSZ, SIG_IGN); /* a file that cannot grow is an error to report, like a full disk */
    invocation.unicode = language_start();
    store_open(&invocation.store, games);
    invocation.store.catalogue.allows_pipes = true;

    Error error = {0};
    ExitStatus status = run(&invocation, count, words, &error);
    if (status != EXIT_USAGE && (fflush(stdout) != 0 || ferror(stdout)) && errno != EIO) {
        error_set(&error, "cannot write the output: %s", strerror(errno));
        status = EXIT_USAGE;
    }
    for (Span notices = buffer_span(&invocation.store.notices); notices.length > 0;) {
        complain(span_cut(&notices, '\n'));
    }
    if (status != EXIT_YES && error.text[0] != '\0') {
        complain(span_of(error.text));
    }
    store_close(&invocation.store);
    return (int)status;
}
