// OpenSSL's digest of a public key, as text.
#include "common/wire/fingerprint.hpp"

#include <array>

#include <fmt/ranges.h>
#include <openssl/x509.h>

namespace hollowgate::wire {

std::string fingerprint_of(const X509& certificate) {
    std::array<unsigned char, 32> digest{};
    if (X509_pubkey_digest(&certificate, EVP_sha256(), digest.data(), nullptr) != 1)
        throw std::runtime_error("OpenSSL failed");
    return fmt::format("SHA256:{:02x}", fmt::join(digest, ""));
}

}  // namespace hollowgate::wire
