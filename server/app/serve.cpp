// Prepares the process, loads the maps, and hands over to the event loop.
#include "server/app/serve.hpp"

#include <csignal>
#include <cstdio>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "common/core/files.hpp"
#include "server/app/map_files.hpp"
#include "server/net/server.hpp"

namespace hollowgate::app {

Result<> serve(const ServeOptions& options) {
    spdlog::set_default_logger(spdlog::stderr_color_mt("server"));
    spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v");
    spdlog::set_level(options.quiet ? spdlog::level::err : spdlog::level::info);
    std::signal(SIGPIPE, SIG_IGN);  // A log that nobody reads any more is no reason to stop.
    allow_many_descriptors();

    return load_catalog(shipped_maps(), options.maps).and_then([&](room::Catalog catalog) {
        return net::run_server({options.listen, options.port}, std::move(catalog),
                               [](const std::string& address) {
                                   std::printf("listening on %s\n", address.c_str());
                                   std::fflush(stdout);
                               });
    });
}

}  // namespace hollowgate::app
