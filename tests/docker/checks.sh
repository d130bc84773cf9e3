# The checks across containers: the server's image under Compose, and clients on its network.
# tests/docker/run calls them in the order of `checks`. A command that fails ends a check.
# shellcheck shell=bash disable=SC2034,SC2154

roles=(hunter abstracted-one runner pilgrim)
checks=(
  the_server_image_is_small_and_bare
  the_server_becomes_healthy
  bots_of_every_role_and_a_spectator_finish_matches_over_tls
  a_client_that_is_cut_off_gets_its_seat_back
  a_new_container_goes_on_with_the_match
)

server=$project-server-1
network=${project}_default
cli=(--network "$network" --no-healthcheck --env HOLLOWGATE_PASSWORD --entrypoint hollowgate-cli
  "$server_image")

# Whether Docker says $3 of the field $2 of the container $1.
state() { [[ $(docker inspect --format "{{.State.$2}}" "$1") == "$3" ]]; }

# Starts the container $1, which runs hollowgate-cli with the further arguments.
start_client() { docker run --detach --name "$1" "${cli[@]}" "${@:2}"; }

# Starts a new container of the server, and waits until Docker finds it healthy.
start_server() {
  compose up --detach --no-build
  eventually state "$server" Health.Status healthy
}

# The first frame that a spectator gets of the room `endless`, as JSON.
glimpse() {
  docker run --rm --name "$project-glimpse-$BASHPID" "${cli[@]}" \
    watch server --room endless --seconds 2 --json | sed -n 1p
}

# The tick that the hunt in that room has reached.
tick() { glimpse | grep -Po '"hunt":\{[^}]*"tick":\K\d+'; }

# Whether that room has one seat, the first, and Ann is in it.
ann_is_seated() { glimpse | grep -Pq '"seats":\[\{"id":1,"name":"Ann","connected":1,[^}]*\}\]'; }

# Whether that hunt is past the tick $1.
hunt_is_past() { [[ $(tick) -gt $1 ]]; }

the_server_image_is_small_and_bare() {
  local size base inside=(docker run --rm --network none --entrypoint sh "$server_image" -c)
  size=$(docker image inspect --format '{{.Size}}' "$server_image")
  base=$(docker build --quiet --file deploy/Dockerfile --target base .)
  size=$((size - $(docker image inspect --format '{{.Size}}' "$base")))
  docker image rm "$base" || true
  echo "The image adds $size bytes to its base."
  expect test "$size" -lt 80000000
  expect test "$("${inside[@]}" 'id -u')" -ne 0
  expect "${inside[@]}" '! command -v cc && ! command -v g++ && ! dpkg -l | grep sfml'
}

the_server_becomes_healthy() { start_server; }

bots_of_every_role_and_a_spectator_finish_matches_over_tls() {
  local role fingerprint
  # The bots play on until the spectator, who comes later, has seen a match end.
  for role in "${roles[@]}"; do
    start_client "$project-$role" bot server --as "$role" --room "$role" --seed 1 --repeat --json
    eventually logs "$server" "room '$role': .* joined as $role"
    start_client "$project-$role-spectator" bot server --as spectator --room "$role" --seconds 240 --json
  done
  fingerprint=$(docker logs "$server" 2>&1 | grep -o 'SHA256:.*')
  for role in "${roles[@]}"; do
    expect test "$(docker wait "$project-$role-spectator")" = 0
    expect logs "$project-$role-spectator" '"matches":1'
    expect docker exec "$project-$role" grep -rqF "$fingerprint" /data --include known_servers
    docker stop "$project-$role"
    expect state "$project-$role" ExitCode 0
    expect logs "$project-$role" '"outcome":"(won|lost)"'
  done
}

a_client_that_is_cut_off_gets_its_seat_back() {
  start_client "$project-ann" bot server --as hunter --name Ann --room endless \
    --set take_time=600 --set guard_damage=0
  eventually ann_is_seated
  docker network disconnect "$network" "$project-ann"
  eventually logs "$server" "'Ann' is away"
  eventually logs "$project-ann" 'Trying to get back in'
  docker network connect "$network" "$project-ann"
  eventually logs "$server" "'Ann' came back"
  expect ann_is_seated
}

a_new_container_goes_on_with_the_match() {
  local reached
  eventually hunt_is_past 150
  reached=$(tick)
  # Ann stays away until the room has been looked at, so that she cannot have made it anew.
  docker pause "$project-ann"
  docker stop "$server"
  expect state "$server" ExitCode 0
  docker logs "$server" >"$results/containers/first-server.log" 2>&1
  docker rm "$server"
  start_server
  expect hunt_is_past "$reached"
  reached=$(tick)
  docker unpause "$project-ann"
  eventually logs "$server" "'Ann' came back"
  expect ann_is_seated
  expect hunt_is_past "$reached"
}
