// How a server and its clients name a TLS certificate.
#pragma once

#include <string>

#include <openssl/types.h>

namespace hollowgate::wire {

/// "SHA256:" and the digest of the public key of `certificate` in hexadecimal. It stays the same
/// when a certificate is renewed with its old key.
std::string fingerprint_of(const X509& certificate);

}  // namespace hollowgate::wire
