#!/usr/bin/env bash
# Remakes the picture of each mode from the game as it is now, on a virtual display.
#
# Usage: docs/make-images.sh [FOLDER]    (default: docs/images)
#
# It needs `./run build`, and Debian's xvfb, xdotool and imagemagick.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
images=${1:-$root/docs/images}
bin=$root/build/bin

die() {
  echo "make-images: $*" >&2
  exit 1
}

for tool in Xvfb xdotool import convert "$bin"/hollowgate{,-server,-cli}; do
  command -v "$tool" >/dev/null || die "$tool is missing; the top of this script says what it needs"
done

work=$(mktemp -d)
trap 'jobs -pr | xargs -r kill; wait; rm -rf "$work"' EXIT
unset "${!HOLLOWGATE_@}"
export ALSOFT_DRIVERS=null XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work

# Runs a command again and again until it succeeds, for up to two minutes.
await() {
  local deadline=$((SECONDS + 120))
  until "$@"; do
    ((SECONDS < deadline)) || die "gave up waiting for: $*"
    sleep 0.1
  done
}

# Whether the window's title matches a pattern.
titled() { xdotool search --onlyvisible --name "^Hollowgate - .*$1" >/dev/null; }

# Opens the game with the arguments, for a player who needs no hints.
open_game() {
  "$bin/hollowgate" "$@" &
  game=$!
  await titled ""
  xdotool search --onlyvisible --name '^Hollowgate - ' windowmove 0 0 windowfocus --sync
}

close_game() {
  kill "$game"
  wait "$game" || true
}

# Saves the top 1280 by 720 pixels of the display as the named file.
shoot() { import -window root -crop 1280x720+0+0 +repage -quality 88 "$1"; }

# Has bots join with the further arguments and play, and prints the path of the MODE's recording.
record() {
  local mode=$1
  shift
  "$bin/hollowgate-cli" bot "$address" "$@" >/dev/null
  await compgen -G "$work/server/replays/*-$mode-*.hgr"
}

# Saves the picture NAME of the recording FILE at FRAME. The timeline lies below what is saved.
still() {
  open_game --replay "$2" --size 1280x796
  xdotool key comma Home
  await titled "paused at frame 0 "
  xdotool key --delay 20 --repeat "$3" period
  await titled "paused at frame $3 "
  sleep 2 # For the camera to settle.
  shoot "$images/$1.jpg"
  close_game
}

# Stands before some guards in a small hall, and keeps the moment at which they glow the most.
labyrinth() {
  mkdir "$work/maze"
  cp "$root"/maps/labyrinth/textures/{warden,moon}.gif "$work/maze"
  cat >"$work/maze/the-vault.txt" <<'MAZE'
a warden.gif
c moon.gif
look = keep
h = hound
S = shield-bearer
B = bone-caller
L = castellan
O = keg
K = brass-door
k = brass-key
+-------a------+
|        O    X|
|     h        |
|     G     B  +--+
|  C     L     K  |
|      T       +--+
|      S       |
|          k  X|
+-------c------+
MAZE
  open_game --as hunter --map "$work/maze/the-vault.txt" --seed 1 --set safe_time=0 \
    --set guard_damage=0 --set guard_wind_up=1 --set guard_aim_base=45 --set guard_chase_speed=0.1
  await titled "Labyrinth"
  local take
  for take in {1..16}; do
    shoot "$work/take-$take.ppm"
    sleep 0.1
  done
  close_game
  take=$(convert "$work"/take-*.ppm -crop 640x300+0+60 -format '%[fx:mean.r] %f\n' info: |
    sort -g | sed -n '$s/^[^ ]* //p')
  convert "$work/$take" -quality 88 "$images/labyrinth.jpg"
}

# Commands the keep against three bots, and sends what it raises at them.
warden() {
  open_game "$address" --as warden --room keep --seed 1 --name Wren
  await titled "The Warden"
  xdotool mousemove 290 300 key 2 sleep 0.3 mousemove 800 300 key 1 sleep 0.3 mousemove 540 430 key 6
  "$bin/hollowgate-cli" bot "$address" --as hunter --room keep --name Moth --count 3 --seconds 30 \
    --skill fair &>/dev/null &
  sleep 12
  xdotool mousemove 230 520 click 3 sleep 0.3 mousemove 850 520 click 3 sleep 3 mousemove 300 370 \
    key 3 sleep 0.3 mousemove 760 300 key 2 sleep 1.5
  shoot "$images/warden.jpg"
  close_game
}

# Saves the picture NAME of the world in the file NAME.toml, with SEED, after the further arguments
# are pressed as keys. The board must fill the picture, so the window is no higher.
world() {
  open_game --as abstracted-one --map "$work/designborne/$1.toml" --seed "$2" --size 1280x720
  await titled "Designborne"
  sleep 2
  xdotool key --delay 1200 "${@:3}"
  shoot "$images/$1.jpg"
  close_game
}

# Shortens each of the two long worlds so that it begins near a boss, and plays up to it.
worlds() {
  local copy=$work/designborne
  cp -r "$root/maps/designborne" "$copy"
  sed 's/^start = .*/start = "clearing"/' "$copy/the-forest-watcher.toml" >"$copy/forest-watcher.toml"
  sed -i '9s/^\(.\{22\}\)../\1@P/' "$copy/forest/clearing.txt"
  world forest-watcher 2 Right g space
  sed -i -e '/^name = "Ossuary"/,/^name = "Hollow Forge"/{/Forge/!d}' -e '/^levels/,$d' "$copy/the-deep.toml"
  echo 'levels = [{ rooms = [2, 1], supplies = 4 }]' >>"$copy/the-deep.toml"
  world the-deep 3 1 x x x space
}

# Sets $line to the first frame, from 1, of the second chapter's page in the recording FILE. It fails
# until the server has written that far.
find_second_page() {
  line=$("$bin/hollowgate-cli" replay "$1" --json 2>/dev/null |
    sed -n '/"journey":{[^}]*"chapter":1/=' | sed -n 1p)
  [[ $line ]]
}

mkdir -p "$images" "$work/hollowgate"
printf '%s\n' 'hints = false' 'automatic_detail = false' >"$work/hollowgate/settings.toml"
Xvfb -displayfd 1 -screen 0 1280x796x24 -nolisten tcp -noreset >"$work/display" 2>/dev/null &
"$bin/hollowgate-server" --listen 127.0.0.1 --port 0 --data "$work/server" --log-level error \
  >"$work/announcement" &
await test -s "$work/display" -a -s "$work/announcement"
DISPLAY=:$(<"$work/display")
export DISPLAY
address=$(sed -n 's/^listening on //p' "$work/announcement")

labyrinth
warden

file=$(record designborne --as abstracted-one --name Wren --seed 3)
still designborne "$file" 73

worlds

file=$(record crossing --as runner --name Moth --count 3 --map the-last-lantern --skill fair)
still crossing "$file" 730

file=$(record pilgrimage --as pilgrim --name Wren --seed 3 --seconds 10)
await find_second_page "$file"
still pilgrimage "$file" $((line - 1))

rm "$file" # Or it would be taken for the next one.
file=$(record pilgrimage --as pilgrim --name Wren --map the-long-road --seed 1 --seconds 15)
await find_second_page "$file"
still long-road "$file" $((line - 1))
