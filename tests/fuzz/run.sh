#!/bin/sh
# usage: run.sh SECONDS FUZZER...
# Runs each fuzzer from Wend's own files. Its corpus, and any input that breaks it, stay beside it.
set -eu

seconds=$1
shift
for fuzzer; do
    work=$fuzzer.work
    mkdir -p "$work/corpus" "$work/home"
    case ${fuzzer##*/} in
    scores_fuzz) cp tests/golden/*.wend "$work/corpus" ;;
    record_fuzz)
        for record in tests/golden/*.wend; do
            sed '/^end$/d' "$record" | head -n 70 >"$work/corpus/${record##*/}"
        done
        ;;
    room_fuzz)
        for record in tests/golden/*-race.wend tests/golden/*-arena.wend tests/golden/*-duel.wend; do
            {
                sed '/^---$/q' "$record"
                echo '9 0 rules 2 1 1 0 0 den'
                echo '9 0 tally 1 0 Ann'
                sed -n '/^---$/{n;s/^[0-9]*/9 0 opening/p;q;}' "$record"
                printf '%s\n' '9 1 join Ann' '9 1 guest guest' '9 2 join Bob' '9 3 watch Cy' '9 1 ready' \
                    '9 2 ready' '3009 1' '3500 1 move 0 U' '4000 2 move 2 1c-1d' '4100 2 say 1' '5000 1 away' \
                    '6000 1 back' '7000 2 drop' '8000 4 join Bob' '9000 4 leave' '9000 1 leave' '9000 1 file'
            } >"$work/corpus/${record##*/}"
        done
        ;;
    maze_fuzz) cp data/mazes/* "$work/corpus" ;;
    position_fuzz)
        echo 'size=9x7 walls=4,4 wrap=on hunger=off food=2,0;5,5 snake=9:1,0;1,1;1,1 snake=out' \
            'snake=1:3,0;4,0 moves=R-L' >"$work/corpus/position"
        ;;
    tiles_fuzz) cp data/tiles/* "$work/corpus" ;;
    image_fuzz)
        printf 'P3 2 1 9 9 0 0 0 0 9' >"$work/corpus/plain"
        printf 'P7 WIDTH 1 HEIGHT 1 DEPTH 4 MAXVAL 255 ENDHDR abcd' >"$work/corpus/raw"
        ;;
    board_fuzz)
        cp data/layouts/* "$work/corpus"
        printf 'shift: down\nturns: 1\n1 2 . 3\n3 # 2 1\n---\nborder: closed\r\na,b\r\nb,a\r\n' \
            >"$work/corpus/boards"
        ;;
    settings_fuzz)
        cp data/themes/* data/link-modes/* "$work/corpus"
        printf 'wend: 1\ntheme: dark # a comment\nlink.size: 8x8\nkey.undo: z Tab\nAnn: ssh-ed25519 AAAA\n' \
            >"$work/corpus/settings"
        ;;
    esac
    echo "Fuzzing ${fuzzer##*/} for $seconds s"
    env -i PATH="$PATH" HOME="$(cd "$work/home" && pwd)" LANG=C.UTF-8 "$fuzzer" -max_total_time="$seconds" \
        -max_len=6000 -timeout=20 -artifact_prefix="$work/" "$work/corpus" >"$work/log" 2>&1 ||
        { tail -n 60 "$work/log"; exit 1; }
    tail -n 1 "$work/log"
done
