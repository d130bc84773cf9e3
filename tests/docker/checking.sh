# What the tests in containers share. They set `results`, the folder for logs and JUnit XML, and
# `project`, with which their containers' names begin.
# shellcheck shell=bash disable=SC2154

failures=0 cases=()

# Runs the function $1 with the further arguments until a command in it fails, and reports it.
check() {
  local name="$*"
  local began=$SECONDS log=$results/${name// /-}.log status verdict=passed failure=
  set +e
  (
    set -e
    "$@"
  ) >"$log" 2>&1
  status=$?
  set -e
  if ((status != 0)); then
    verdict=FAILED failure="<failure message=\"See $log\"/>"
    ((++failures))
    tail -n 40 "$log"
  fi
  echo "$verdict: $name ($((SECONDS - began)) s)"
  cases+=("<testcase classname=\"docker\" name=\"$name\" time=\"$((SECONDS - began))\">$failure</testcase>")
  printf '%s\n' "<testsuite name=\"docker\" tests=\"${#cases[@]}\" failures=\"$failures\">" \
    "${cases[@]}" '</testsuite>' >"$results/containers.xml"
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

# Whether the log of the container $1 has a line that matches $2.
logs() { grep -Eq "$2" <(docker logs "$1" 2>&1); }

# Keeps each container's log, and removes the containers.
remove_containers() {
  local name
  for name in $(docker ps --all --filter "name=^$project-" --format '{{.Names}}'); do
    docker logs "$name" >"$results/containers/${name#"$project"-}.log" 2>&1 || true
    docker rm --force --volumes "$name" >/dev/null || true
  done
}
