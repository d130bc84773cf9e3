# What the tests in containers share. They set `results`, the folder for logs, and `project`, with
# which their containers' names begin.
# shellcheck shell=bash disable=SC2154

# shellcheck source=tests/support/checking.sh
source tests/support/checking.sh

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
