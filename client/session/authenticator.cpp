// Trusts a server's key on first use, and derives the user's identity there from their secret.
#include "client/session/authenticator.hpp"

#include <cstdlib>

#include "common/core/crypto.hpp"
#include "common/core/names.hpp"
#include "common/core/release.hpp"
#include "common/core/text.hpp"

namespace hollowgate::session {

Credentials Credentials::of_user() {
    const char* password = std::getenv("HOLLOWGATE_PASSWORD");
    return {Profile(user_data_folder()), password != nullptr ? password : ""};
}

Result<pb::Hello> Authenticator::greet(const std::optional<Certificate>& certificate) {
    if (const Result<> trusted = certificate ? trust(*certificate) : Result<>(); !trusted)
        return tl::unexpected(trusted.error());
    pb::Hello hello;
    hello.set_protocol(protocol_version);
    hello.set_release(this_release().name);
    hello.set_password(
        printable(address_.secret.empty() ? credentials_.password : address_.secret));
    if (credentials_.profile && !credentials_.anonymous) {
        hello.set_identity(
            keyed_digest(credentials_.profile->secret(), identity_scope(certificate.has_value())));
    }
    return hello;
}

std::optional<SeatStore> Authenticator::seats() const {
    if (!credentials_.profile) return std::nullopt;
    if (is_stranger()) return credentials_.profile->seats(address_.text() + " " + address_.key);
    return credentials_.profile->seats(credentials_.solo ? "solo" : address_.text());
}

bool Authenticator::is_stranger() const {
    if (address_.key.empty() || !credentials_.profile) return false;
    const auto kept = credentials_.profile->known_servers().find(address_);
    return kept && *kept && (*kept)->current != address_.key;
}

Result<> Authenticator::trust(const Certificate& certificate) {
    const std::optional<Profile>& profile = credentials_.profile;
    const auto kept = profile ? profile->known_servers().find(address_) : std::nullopt;
    if (!kept) {
        return fail("The key of {} cannot be checked, so nothing was sent. {}", address_.text(),
                    kept.error());
    }
    const std::string& shown = certificate.fingerprint;
    const bool accepted = lower_case(shown) == lower_case(credentials_.accepted_key);
    if (!accepted && !credentials_.accepted_key.empty()) {
        return fail("{} has the key {}, not the one that you accepted, so nothing was sent.",
                    address_.text(), shown);
    }
    if (!address_.key.empty() && shown != address_.key) {
        return fail(
            "The server at {} does not have the invitation's fingerprint, so nothing was sent. The "
            "invitation is damaged or out of date, or someone is posing as the server. Ask for a "
            "new one.",
            address_.text());
    }
    if (is_stranger() && !accepted) {
        trusted_ = KnownKey{shown, shown};
        return {};
    }
    const KnownKey known = kept->value_or(trusted_.value_or(KnownKey{shown, shown}));
    if (known.current != shown && !accepted && !certificate.vouched_for()) {
        changed_key_ = shown;
        return fail(
            "WARNING: the key of {} has changed. Someone may be listening in, so nothing was sent.",
            address_.text());
    }
    trusted_ = KnownKey{shown, known.first};
    credentials_.accepted_key.clear();
    if (profile && (!*kept || known.current != shown))
        warn_if_failed(profile->known_servers().keep(address_, *trusted_));
    return {};
}

std::string Authenticator::identity_scope(bool uses_tls) const {
    if (credentials_.solo) return "solo";
    Address address{lower_case(address_.host), address_.port};
    if (address.host == "127.0.0.1" || address.host == "::1") address.host = "localhost";
    // The key alone would not do. A server could pass the first connection on to another, so that
    // the other's key is met at its own address, and later "renew" that key with one of its own.
    return uses_tls ? fmt::format("tls {} {}", address.text(), trusted_->first)
                    : "plain " + address.text();
}

}  // namespace hollowgate::session
