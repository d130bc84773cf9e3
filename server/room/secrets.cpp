// OpenSSL does all of it.
#include "server/room/secrets.hpp"

#include <stdexcept>

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>

namespace hollowgate::room {
namespace {

constexpr std::size_t salt_size = 16;    ///< In bytes.
constexpr std::size_t digest_size = 32;  ///< In bytes.

/// `size` bytes that `fill` wrote, which must return OpenSSL's 1 for success.
std::string filled(std::size_t size, auto fill) {
    std::string bytes(size, '\0');
    if (fill(reinterpret_cast<unsigned char*>(bytes.data())) != 1)
        throw std::runtime_error("OpenSSL failed");
    return bytes;
}

/// `salt`, then `password` stretched with it. This runs between ticks, so it is kept to about a
/// millisecond; the limit on guesses is what stops a stranger.
std::string salted(std::string_view password, std::string_view salt) {
    constexpr int rounds = 2000;
    return std::string(salt) + filled(digest_size, [&](unsigned char* out) {
               return PKCS5_PBKDF2_HMAC(password.data(), static_cast<int>(password.size()),
                                        reinterpret_cast<const unsigned char*>(salt.data()),
                                        static_cast<int>(salt.size()), rounds, EVP_sha256(),
                                        digest_size, out);
           });
}

}  // namespace

std::string random_bytes(std::size_t count) {
    return filled(count,
                  [&](unsigned char* out) { return RAND_bytes(out, static_cast<int>(count)); });
}

std::string digest_of(std::string_view bytes) {
    return filled(digest_size, [&](unsigned char* out) {
        return EVP_Digest(bytes.data(), bytes.size(), out, nullptr, EVP_sha256(), nullptr);
    });
}

bool same_secret(std::string_view a, std::string_view b) {
    return a.size() == b.size() && CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0;
}

std::string hash_password(std::string_view password) {
    return salted(password, random_bytes(salt_size));
}

bool is_password(std::string_view guess, std::string_view hash) {
    return !guess.empty() && same_secret(salted(guess, hash.substr(0, salt_size)), hash);
}

}  // namespace hollowgate::room
