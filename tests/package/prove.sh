# shellcheck shell=bash
# For the scripts beside it: a scratch folder, and a line of "ok" or "not ok" for each case.

scratch=$(mktemp -d)
chmod 755 "$scratch"
cd "$scratch" || exit
failures=0

# Runs a function as a case, which fails at its first failing command.
prove() {
    (
        set -e
        "$1"
    )
    # shellcheck disable=SC2181 # in a condition, set -e would not hold
    if [ $? -eq 0 ]; then
        echo "ok ${1//_/ }"
    else
        echo "not ok ${1//_/ }"
        failures=$((failures + 1))
    fi
}

# The same, for a case that all the later ones need.
prove_or_stop() {
    local before=$failures
    prove "$1"
    [ "$failures" -eq "$before" ] || exit 1
}

# Unlike "!", this trips set -e.
fails() {
    if "$@"; then
        echo "succeeded: $*"
        return 1
    fi
}

eventually() {
    local limit=$((SECONDS + 60))
    until "$@"; do
        [ $SECONDS -lt $limit ] || { echo "never: $*" && return 1; }
        sleep 0.2
    done
}
