// The certificate by which clients know this server again.
#pragma once

#include <filesystem>

#include "common/core/result.hpp"

namespace hollowgate::net {

/// Writes a new private key and a certificate signed by it to the one PEM file `path`.
Result<> make_certificate(const std::filesystem::path& path);

}  // namespace hollowgate::net
