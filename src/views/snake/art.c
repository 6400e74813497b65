#include "views/snake/art.h"

#include "wend/base/common.h"

// clang-format off
static const Art ART[] = {
    {
        .girth = 2,
        .mark = {"l"},
        .tail = {".b",
                 "dd"},
        .head = {".hhh..",
                 ".hkhh.",
                 ".hhhht",
                 ".hkhh.",
                 ".hhh.."},
        .fruit = {".gg",
                  "pr.",
                  "rr."},
    },
    {
        .girth = 3,
        .mark = {".l",
                 "ll"},
        .tail = {"..b",
                 "bbb",
                 "..d"},
        .head = {"hhh....",
                 "hkhh..t",
                 "hhhhht.",
                 "hkhh..t",
                 "hhh...."},
        .fruit = {".rgg",
                  "prrr",
                  "rrrq",
                  ".rq."},
    },
    {
        .girth = 4,
        .mark = {".l..",
                 "..l.",
                 ".l.."},
        .tail = {"...b",
                 ".bbb",
                 "bbbb",
                 "..dd"},
        .head = {".wwh....",
                 "hwkhh..t",
                 "hhhhhht.",
                 "hhhhhht.",
                 "hwkhh..t",
                 ".wwh...."},
        .fruit = {"..gg.",
                  ".rgr.",
                  "rprrr",
                  "rrrrq",
                  ".rqq."},
    },
    {
        .girth = 6,
        .mark = {"..l...",
                 "..ll..",
                 "...ll.",
                 "..ll..",
                 "..l..."},
        .tail = {".....b",
                 "...bbb",
                 "bbbbbb",
                 ".ddbbb",
                 "...ddb",
                 ".....d"},
        .head = {".www.......",
                 "hwkkhhh....",
                 "hwkkhhkh..t",
                 "hhhhhhhhtt.",
                 "hhhhhhhhtt.",
                 "hwkkhhkh..t",
                 "hwkkhhh....",
                 ".www......."},
        .fruit = {"...g.gg",
                  "...ggg.",
                  ".rrgrr.",
                  "rprrrrr",
                  "rprrrrq",
                  "rrrrrqq",
                  ".rq.qq."},
    },
};
// clang-format on

const Art *art_for(int pitch) {
    int nth = COUNT_OF(ART) - 1;
    while (nth > 0 && ART[nth].girth >= pitch) {
        nth--;
    }
    return &ART[nth];
}
