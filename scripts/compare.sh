# shellcheck shell=bash
# For the checks that run the demo somewhere else, and compare it with build/warehouse.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# check CLAIM COMMAND...: ends the script unless the command succeeds.
check() {
  "${@:2}" >/dev/null || fail "FAILED: $1"
  say "ok: $1"
}

# eventually COMMAND...: whether it succeeds within two minutes.
eventually() {
  local give_up=$((SECONDS + 120))
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < give_up)) || return 1
    sleep 0.1
  done
}

# pick FILTER: of the JSON on standard input. Fails if that gives false or null, or if there is no
# input, which jq alone lets pass.
pick() {
  jq -cne "input | $1"
}

# ending TELEMETRY: where a flight ended.
ending() {
  tail -n 1 "$1" | pick '{frame, world, engine, shifts, chunk, chunk_hash}'
}

same_ending() {
  local one other
  one=$(ending "$1") && other=$(ending "$2") && [[ $one == "$other" ]]
}

# same_picture ONE OTHER PERCENT: of one size, with at most that share of the pixels differing by
# over a tenth of the range.
same_picture() {
  local share
  [[ $(identify -format %wx%h "$1") == $(identify -format %wx%h "$2") ]] || return 1
  share=$(convert "$1" "$2" -compose difference -composite -separate -evaluate-sequence max \
    -threshold 10% -format '%[fx:100*mean]' info:)
  say "  $share% of the pixels of $2 differ"
  jq -ne "$share <= $3"
}

different_picture() {
  [[ -s $1 && -s $2 ]] && ! same_picture "$@"
}
