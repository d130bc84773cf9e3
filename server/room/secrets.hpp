// Tokens and passwords: made of true randomness, kept only as hashes, compared in constant time.
#pragma once

#include <string>
#include <string_view>

namespace hollowgate::room {

/// `count` bytes that nobody can guess.
std::string random_bytes(std::size_t count);

/// The SHA-256 of `bytes`.
std::string digest_of(std::string_view bytes);

/// Whether `a` equals `b`, in a time that does not tell where they differ.
bool same_secret(std::string_view a, std::string_view b);

/// A salted hash of `password`.
std::string hash_password(std::string_view password);

/// Whether `guess` is the password that `hash` was made of.
bool is_password(std::string_view guess, std::string_view hash);

}  // namespace hollowgate::room
