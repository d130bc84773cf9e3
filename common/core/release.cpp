// Holds the release's number, which the build passes in, and words a mismatch of versions.
#include "common/core/release.hpp"

#include <fmt/format.h>

#include "common/core/names.hpp"

namespace hollowgate {

Release this_release() {
    return {protocol_version, HOLLOWGATE_RELEASE};
}

std::string explain_mismatch(const Release& client, const Release& server) {
    return fmt::format(
        "The client is release {} (protocol {}) and the server is release {} (protocol {}). "
        "Update the {}.",
        clean_name(client.name, "unknown"), client.protocol, clean_name(server.name, "unknown"),
        server.protocol, client.protocol < server.protocol ? "client" : "server");
}

}  // namespace hollowgate
