#!/usr/bin/env bash
# The long round of the stress tests. The STRESS_ variables change how long.
set -euo pipefail
source packaging/common.sh
source packaging/checks/desktop.sh

build sanitize --target tst_randomuse tst_mutations tst_notation
build bench --target tictactoe kills
start_display
export QT_QPA_PLATFORM=offscreen QTEST_FUNCTION_TIMEOUT=36000000 # ten hours

# Each core takes its own share of the seeds.
cores=$(nproc)
seeds=$(((${STRESS_STEPS:-1000000} / 1000 + cores - 1) / cores))
workers=()
for ((core = 0; core < cores; ++core)); do
    STRESS_SEED=$((${STRESS_SEED:-1} + core * seeds)) STRESS_STEPS=$((seeds * 1000)) \
        build/sanitize/bin/tst_randomuse -maxwarnings 0 >"build/stress-$core.log" 2>&1 &
    workers+=($!)
done
for ((core = 0; core < cores; ++core)); do
    wait "${workers[core]}" || fail "random use failed: see build/stress-$core.log"
    grep 'games finished' "build/stress-$core.log"
done

STRESS_TEXTS=${STRESS_TEXTS:-1000000} build/sanitize/bin/tst_notation whateverIsAcceptedIsLegal
STRESS_FILES=${STRESS_FILES:-100000} build/sanitize/bin/tst_mutations
QT_QPA_PLATFORM=xcb STRESS_KILLS=${STRESS_KILLS:-1000} build/bench/bin/kills
