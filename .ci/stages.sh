# Sourced by run: runs stages, and says how each ended and how long it took.

logs=$(mktemp -d)
touch "$logs/results"

clock() { printf '%02d:%02d' $(($1 / 60)) $(($1 % 60)); }

# The closing lines of gotestsum, `kindlab lab test` and Node's test runner, when they have skipped a test.
skipped='^DONE .* [1-9][0-9]* skipped|failed, [1-9][0-9]* skipped$|^ℹ skipped [1-9]'

# stage NAME COMMAND... runs a command and records its result. A failure stops nothing, so that one run shows them all.
stage() {
  local name=$1 began=$SECONDS result=ok
  shift
  echo "== $(clock "$began") $name: ${*@Q}"
  "$@" 2>&1 | tee "$logs/$name.log" || result=FAILED
  if [ "$result" = ok ] && grep -Eq "$skipped" "$logs/$name.log"; then result=SKIPPED-TESTS; fi
  echo "$name $(clock "$began") $(clock $((SECONDS - began))) $result" >>"$logs/results"
}

# passed fails unless every stage so far was ok.
passed() { [ -z "$(failures)" ]; }

failures() { awk '$4 != "ok" {print $1}' "$logs/results"; }

# together FUNCTION... runs the functions at the same time, and waits for all of them.
together() {
  local function pid pids=()
  # Without job control, Bash would make every program that they start ignore Ctrl-C.
  set -m
  for function; do
    "$function" </dev/null &
    pids+=($!)
  done
  set +m
  for pid in "${pids[@]}"; do wait "$pid"; done
}

# finish stops what still runs, repeats the end of each failed stage's output, and prints the results.
finish() {
  local pid name
  for pid in $(jobs -rp); do kill -- "-$pid" || true; done
  wait
  for name in $(failures); do
    echo "== The last lines of the stage $name"
    tail -n 100 "$logs/$name.log"
  done
  echo "== $(clock "$SECONDS") in all"
  echo "stage began took result" | cat - "$logs/results" | xargs printf '%-14s %-7s %-7s %s\n'
  rm -r "$logs"
}
trap finish EXIT
trap 'exit 130' INT TERM HUP
