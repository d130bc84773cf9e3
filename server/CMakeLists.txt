# The server. docs/architecture.md draws which folder may use which.
hollowgate_library(game common_pictures)
hollowgate_library(modes/labyrinth server_game common_modes_labyrinth)
hollowgate_library(modes/designborne server_game common_modes_designborne)
hollowgate_library(modes/crossing server_game common_modes_crossing)
hollowgate_library(modes/pilgrimage server_game)
hollowgate_library(access common_core PkgConfig::argon2)
hollowgate_library(store server_access common_wire spdlog::spdlog SQLiteCpp SQLite::SQLite3)
hollowgate_library(catalog server_game common_wire)
hollowgate_library(replay server_catalog)
hollowgate_library(room server_replay spdlog::spdlog)
hollowgate_library(lobby server_room server_store)
hollowgate_library(net server_lobby Threads::Threads)
hollowgate_library(ops server_net PkgConfig::httplib PkgConfig::prometheus PkgConfig::miniupnpc
  nlohmann_json::nlohmann_json)
hollowgate_library(app server_ops nlohmann_json::nlohmann_json CLI11::CLI11
  server_modes_labyrinth server_modes_designborne server_modes_crossing server_modes_pilgrimage)
hollowgate_program(hollowgate-server app/main server_app)
