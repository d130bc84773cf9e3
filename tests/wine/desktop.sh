# The display, and the ways to start and work the Windows programs on it. tests/wine/run reads this.
# shellcheck shell=bash disable=SC2154,SC2034

# Starts a display that is large enough for a window on a dense screen.
start_display() {
  Xvfb -displayfd 3 -screen 0 2400x1400x24 -noreset 3>"$work/display" &
  eventually test -s "$work/display"
  DISPLAY=:$(<"$work/display")
  export DISPLAY
}

# Runs the Windows program $1 with the further arguments.
wine() { "$root/deploy/windows/wine" "$@"; }

# Prints the path $1 as Windows knows it.
windows_path() { wine winepath --windows "$1" | tr -d '\r'; }

# Runs the program $2 of the system $1, linux or windows, with the further arguments.
on() {
  if [[ $1 == linux ]]; then "$root/build/bin/$2" "${@:3}"; else wine "$folder/$2.exe" "${@:3}"; fi
}

# Starts a server of the system $1 with the further arguments, and sets `address`. Its data folder
# is "données", and its log is that too.
start_server() {
  rm -rf données données.log
  local program=("$root/build/bin/hollowgate-server")
  [[ $1 == linux ]] || program=("$root/deploy/windows/wine" "$folder/hollowgate-server.exe")
  "${program[@]}" --listen 127.0.0.1 --port 0 --data données "${@:2}" > >(tee données.log) 2>&1 &
  eventually grep -q 'listening on' données.log
  address=$(grep -Eom1 '127\.0\.0\.1:[0-9]+' données.log)
}

# Whether the game's title bar names the screen $1. It prints the window's id.
shows() { xdotool search --onlyvisible --name "^Hollowgate - $1"; }

# Starts the game with the further arguments, and gives it the keyboard once it shows the screen $1.
start_game() {
  "$root/deploy/windows/wine" "$folder/hollowgate.exe" "${@:2}" &
  game=$!
  eventually shows "$1"
  xdotool windowmove --sync "$(shows "$1")" 0 0 windowfocus --sync "$(shows "$1")"
}

# Closes the game as its title bar's button does, and waits until it has ended well.
close_game() {
  wine taskkill /im hollowgate.exe
  expect wait "$game"
}

# Clicks at the pixel $1, $2, and waits for the screen $3.
click() {
  xdotool mousemove "$1" "$2" click 1
  eventually shows "$3"
}

# Presses the key $1, and waits for the screen $2.
press() {
  xdotool key "$1"
  eventually shows "$2"
}

# Walks down the corridor of allée.txt, to its treasure.
walk_to_victory() {
  xdotool keydown w
  eventually shows Victory
  xdotool keyup w
}

# Saves the window as $1.png, and says whether it has the many colours of a scene that is drawn.
pictured() {
  xwd -silent -id "$(shows '')" | xwdtopnm -quiet | pnmtopng >"$results/$1.png"
  (($(pngtopnm "$results/$1.png" | ppmhist -noheader | wc -l) > 1000))
}
