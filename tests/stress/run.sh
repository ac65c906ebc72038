#!/usr/bin/env bash
# The long round of the stress tests. The STRESS_ variables change how long.
set -euo pipefail
source packaging/common.sh
source packaging/checks/desktop.sh

build sanitize --target tests
build bench --target tictactoe kills
start_display
export QT_QPA_PLATFORM=offscreen QTEST_FUNCTION_TIMEOUT=36000000 # ten hours
export DBUS_SESSION_BUS_ADDRESS=disabled:
# Noting each allocation's whole stack takes a third of the time. Repeating a seed shows the stacks.
export ASAN_OPTIONS=malloc_context_size=2

# All at once, since the files and the kills spend much of their time waiting.
names=()
jobs=()
begin() {
    env "${@:2}" >"build/stress-$1.log" 2>&1 &
    names+=("$1")
    jobs+=($!)
}
# Each core takes its own share of the seeds.
cores=$(nproc)
seeds=$(((${STRESS_STEPS:-1000000} / 1000 + cores - 1) / cores))
for ((core = 0; core < cores; ++core)); do
    begin "use-$core" STRESS_SEED=$((${STRESS_SEED:-1} + core * seeds)) STRESS_STEPS=$((seeds * 1000)) \
        build/sanitize/bin/tests tst_randomuse -maxwarnings 0
done
begin texts FORM_STRIDE=1 STRESS_TEXTS="${STRESS_TEXTS:-1000000}" build/sanitize/bin/tests tst_notation
begin files STRESS_FILES="${STRESS_FILES:-100000}" build/sanitize/bin/tests tst_mutations
begin ledger STRESS_LEDGERS="${STRESS_LEDGERS:-500}" build/sanitize/bin/tests tst_ledger
begin syncs STRESS_SYNCS="${STRESS_SYNCS:-1000}" build/sanitize/bin/tests tst_twocomputers
begin kills QT_QPA_PLATFORM=xcb STRESS_KILLS="${STRESS_KILLS:-1000}" build/bench/bin/kills

for index in "${!jobs[@]}"; do
    log=build/stress-${names[index]}.log
    wait "${jobs[index]}" || fail "a fault was found: see $log"
    grep -E '^(QINFO|Totals)' "$log" | grep -v STRESS_SEED
done
