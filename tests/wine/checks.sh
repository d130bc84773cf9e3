# What tests/wine/run checks. Each check runs in the user's home, and ends what it has started.
# shellcheck shell=bash disable=SC2154,SC2034

checks=(the_zip_needs_only_windows the_unit_tests_pass wildcards_are_expanded
  recordings_verify_on_the_other_system
  the_window_wins_on_a_linux_server_over_tls a_solo_win_is_kept_and_replayed
  a_saved_game_goes_on_after_a_crash a_friend_on_linux_joins_by_invitation every_mode_is_drawn
  keys_go_by_their_places a_dense_screen_gets_more_pixels a_dragged_window_keeps_its_seat)

the_zip_needs_only_windows() {
  local file library system='advapi32|bcrypt|crypt32|gdi32|imm32|iphlpapi|kernel32|msvcrt|mswsock'
  system+='|ole32|oleaut32|opengl32|setupapi|shell32|user32|version|winmm|ws2_32|avrt'
  for file in "$folder"/*.{exe,dll}; do
    for library in $(objdump -p "$file" | sed -n 's/.*DLL Name: //p'); do
      [[ ${library,,} =~ ^($system)\.dll$ ]] || expect test -f "$folder/$library"
    done
  done
  expect grep 'Subsystem.*Windows GUI' <(objdump -p "$folder/hollowgate.exe") # So, no console.
  expect test -s "$folder/licences/libsfml.txt" -a -s "$folder/licences/fonts-inter.txt"
}

wildcards_are_expanded() { expect grep 'allée.txt' <(on windows hollowgate-server check 'all*.txt'); }

the_unit_tests_pass() { wine "$root/build/windows/bin/unit_tests.exe" --gtest_brief=1; }

# Has bots of the system $1 win in each mode on its server, and the system $2 verify the recordings.
record_and_verify() {
  local role bots=() each
  start_server "$1"
  for role in hunter abstracted-one runner pilgrim; do
    on "$1" hollowgate-cli bot "$address" --as "$role" --seed 1 --seconds 180 &
    bots+=($!)
  done
  for each in "${bots[@]}"; do wait "$each"; done
  on "$1" hollowgate-cli admin --data données drain
  wait %+
  local recordings=(données/replays/*.hgr)
  expect test ${#recordings[@]} = 4
  for each in "${recordings[@]}"; do on "$2" hollowgate-server verify "$each"; done
}

recordings_verify_on_the_other_system() {
  record_and_verify windows linux
  record_and_verify linux windows
}

the_window_wins_on_a_linux_server_over_tls() {
  start_server linux --require-tls --maps allée.txt
  start_game Labyrinth "$address" --as hunter --map allée --name Zoë
  expect grep "'Zoë' plays .* with TLS" <(on linux hollowgate-cli admin --data données players)
  walk_to_victory
  eventually pictured victory
}

a_solo_win_is_kept_and_replayed() {
  start_game Labyrinth --as hunter --map allée.txt
  walk_to_victory
  eventually compgen -G "$data/solo/replays/*.hgr"
  ask_solo_server backup 'sauvé'
  expect compgen -G 'sauvé/replays/*.hgr'
  close_game
  expect grep allée "$data/progress.toml"
  expect test -s "$home/AppData/Roaming/Hollowgate/settings.toml"
  start_game Replay --replay "$(windows_path "$data"/solo/replays/*.hgr)"
  eventually pictured replay
}

# Whether the console client's admin command in the arguments works on the solo server.
ask_solo_server() { on windows hollowgate-cli admin --data AppData/Local/Hollowgate/solo "$@"; }

solo_game_is_saved() { grep abandoned-village <(ask_solo_server games); }

solo_server_has_ended() { ! grep hollowgate-server <(wine tasklist); }

a_saved_game_goes_on_after_a_crash() {
  start_game Designborne --as abstracted-one --map abandoned-village
  xdotool key Up Down
  eventually solo_game_is_saved
  wine taskkill /f /im hollowgate.exe
  eventually solo_server_has_ended
  start_game Menu
  click 504 629 'Continue: 1 unfinished'
  press Return 'Designborne: abandoned-village'
}

invitation_is_copied() { xdotool key Return && shows 'Invitation copied'; }

a_friend_on_linux_joins_by_invitation() {
  start_game Menu
  eventually pictured title
  click 140 629 'New game: '
  press Return 'Where are your friends'
  click 640 445 Invitation
  eventually invitation_is_copied
  eventually grep hollowgate:// <(xclip -out -selection clipboard)
  on linux hollowgate-cli bot "$(xclip -out -selection clipboard)" --name Léa --seconds 30 &
  eventually friend_is_in
  eventually pictured invitation
}

friend_is_in() { grep "'Léa' plays .* with TLS" <(ask_solo_server players); }

every_mode_is_drawn() {
  local screen role map
  while read -r screen role map; do
    start_game "$screen.* $map" --as "$role" --map "$map" --seed 1 </dev/null
    eventually pictured "$map"
    expect shows "$screen.* $map"
    close_game </dev/null
  done <<'GAMES'
Labyrinth hunter first-light
Designborne abstracted-one abandoned-village
Crossing runner marsh
Pilgrimage pilgrim the-long-road
GAMES
}

# Only AZERTY is tried, as Wine reports wrong places under a Russian layout.
keys_go_by_their_places() {
  setxkbmap fr
  start_game Labyrinth --as hunter --map allée.txt
  xdotool keydown z
  eventually shows Victory
  xdotool keyup z
}

# Has Wine take the screen to have $1 dots per inch, from its next start.
set_density() {
  wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f
  wineserver --wait
}

a_dense_screen_gets_more_pixels() {
  set_density 144
  start_game Menu
  local geometry
  geometry=$(xdotool getwindowgeometry "$(shows Menu)")
  eventually pictured dense
  close_game
  set_density 96
  expect grep 1920x1080 <<<"$geometry"
}

# Whether the pixel $1, $2 has the colour of the display's corner.
is_bare() {
  local screen=$work/screen.ppm
  xwd -silent -root | xwdtopnm -quiet >"$screen"
  cmp <(pamcut 0 0 1 1 "$screen") <(pamcut "$1" "$2" 1 1 "$screen")
}

is_covered() { ! is_bare "$@"; }

a_dragged_window_keeps_its_seat() {
  start_server linux --silence-seconds 3
  # On a desktop of its own, Wine draws the title bar and moves the window as Windows does.
  wine explorer /desktop=drag,1600x1000 "$(windows_path "$folder/hollowgate.exe")" "$address" \
    --as runner --name Ann &
  eventually grep "'Ann' joined" données.log
  eventually is_covered 200 500
  xdotool mousemove 600 152 mousedown 1 mousemove 650 160 mousemove 700 170

  # The drag lasts until a player who fell silent after it began has lost their connection.
  "$root/build/bin/hollowgate-cli" bot "$address" --as hunter --name Bob --seconds 30 &
  eventually grep "'Bob' joined" données.log
  kill -STOP $!
  eventually grep "'Bob' is away" données.log
  kill -KILL $!
  xdotool mouseup 1
  eventually is_bare 200 500
  expect test "$(grep -c "'Ann'" données.log)" = 1
}
