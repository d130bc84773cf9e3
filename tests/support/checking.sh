# Runs and reports the checks of a test script, which sets `results`, the folder for their logs and
# JUnit XML.
# shellcheck shell=bash disable=SC2154

failures=0 cases=()

# Runs the function $1 with the further arguments until a command in it fails, and reports it.
# If `around` names a function, that gets them all to run.
check() {
  local name="$*"
  local began=$SECONDS log=$results/${name// /-}.log status verdict=passed failure=
  set +e
  (
    set -e
    ${around:+"$around"} "$@"
  ) >"$log" 2>&1
  status=$?
  set -e
  if ((status != 0)); then
    verdict=FAILED failure="<failure message=\"See $log\"/>"
    ((++failures))
    tail -n 40 "$log"
  fi
  echo "$verdict: $name ($((SECONDS - began)) s)"
  cases+=("<testcase classname=\"${results##*/}\" name=\"$name\" time=\"$((SECONDS - began))\">$failure</testcase>")
  printf '%s\n' "<testsuite name=\"${results##*/}\" tests=\"${#cases[@]}\" failures=\"$failures\">" \
    "${cases[@]}" '</testsuite>' >"$results/checks.xml"
}

# Fails, and says so, unless the command in the arguments succeeds.
expect() { "$@" || { echo "Expected: $*" && return 1; }; }

# Likewise, but tries for half a minute.
eventually() {
  local deadline=$((SECONDS + 30))
  while ((SECONDS < deadline)); do
    if "$@"; then return; fi
    sleep 0.2
  done
  expect "$@"
}
