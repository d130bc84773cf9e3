// Writes and reads the line. A value's bytes, other than letters, digits and dashes, are written as
// %XX. Parts with unknown names are passed over, so that a later release can add some.
#include "client/session/invitation.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "common/core/crypto.hpp"
#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::session {
namespace {

constexpr std::string_view scheme = "hollowgate://";  ///< What the line starts with.
constexpr std::string_view key_prefix = "SHA256:";    ///< Of a fingerprint; the line leaves it out.
constexpr std::size_t key_digits = 64;                ///< In a fingerprint.

/// The part of the line that gives `name` the `value`; empty if that is.
std::string part_of(std::string_view name, std::string_view value) {
    if (value.empty()) return "";
    std::string part = fmt::format("/{}=", name);
    for (const char each : value) {
        const bool plain = (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') ||
                           (each >= '0' && each <= '9') || each == '-';
        part +=
            plain ? std::string(1, each) : fmt::format("%{:02X}", static_cast<std::uint8_t>(each));
    }
    return part;
}

/// The value of the part `name` in `path`; empty if there is none, and nothing if it is damaged.
std::optional<std::string> value_in(std::string_view path, std::string_view name) {
    const std::string opening = fmt::format("/{}=", name);
    const std::size_t at = path.find(opening);
    if (at == std::string_view::npos) return "";
    path.remove_prefix(at + opening.size());
    path = path.substr(0, path.find('/'));
    std::string value;
    for (std::size_t i = 0; i < path.size(); ++i) {
        auto byte = static_cast<std::uint8_t>(path[i]);
        if (path[i] == '%') {
            if (i + 2 >= path.size()) return std::nullopt;
            const char* digits = path.data() + i + 1;
            if (std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2)
                return std::nullopt;
            i += 2;
        }
        value += static_cast<char>(byte);
    }
    return value == printable(value) ? std::optional(value) : std::nullopt;
}

}  // namespace

std::string Invitation::text() const {
    return fmt::format(
        "{}{}{}{}{}{}", scheme, server.text(), part_of("room", room),
        part_of("secret", server.secret), part_of("room-secret", room_secret),
        part_of("key", server.key.substr(std::min(key_prefix.size(), server.key.size()))));
}

bool looks_like_invitation(std::string_view text) {
    const std::string lower = lower_case(text);
    return lower.find("hollowgate:/") != std::string::npos ||
           lower.find("secret=") != std::string::npos || lower.find("/key=") != std::string::npos;
}

Result<Invitation> parse_invitation(std::string_view text) {
    const auto damaged = [](std::string_view how) {
        return fail("This invitation {}. Copy the whole line again, or ask for a new one.", how);
    };
    const std::size_t start = lower_case(text).find(scheme);
    if (start == std::string::npos) return damaged("does not start with hollowgate://");
    text.remove_prefix(start + scheme.size());
    text = text.substr(0, text.find_first_of(" \t\r\n"));
    const std::string_view path = text.substr(std::min(text.find('/'), text.size()));

    // The digits end where the sentence round them, or a chat's markup, goes on.
    std::string digits = lower_case(value_in(path, "key").value_or(""));
    digits.resize(std::min(digits.find_first_not_of("0123456789abcdef"), digits.size()));
    if (digits.size() < key_digits) return damaged("is cut short");
    if (digits.size() > key_digits) return damaged("has a damaged key");
    Result<Address> server = parse_address(text.substr(0, text.size() - path.size()));
    if (!server || looks_like_invitation(server->host)) return damaged("has a damaged address");
    const auto room = value_in(path, "room");
    const auto secret = value_in(path, "secret");
    const auto room_secret = value_in(path, "room-secret");
    if (!room) return damaged("has a damaged room name");
    if (!secret || !room_secret) return damaged("has a damaged secret");
    server->key = std::string(key_prefix) + digits;
    server->secret = *secret;
    return Invitation{*server, *room, *room_secret};
}

Result<Invitation> parse_destination(std::string_view text) {
    if (looks_like_invitation(text)) return parse_invitation(text);
    return parse_address(text).map([](const Address& address) { return Invitation{address}; });
}

std::string new_room_secret() {
    constexpr std::size_t bytes = 12;
    return hex(random_bytes(bytes));
}

}  // namespace hollowgate::session
