#include "wend/cli/command.h"
#include "wend/games.h"

int main(int argc, char **argv) {
    return cli_main(&GAMES, max_int(0, argc - 1), argv + 1);
}
