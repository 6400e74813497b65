#include "wend/cli/command.h"

int main(int argc, char **argv) {
    return cli_main(max_int(0, argc - 1), argv + 1);
}
