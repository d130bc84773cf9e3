// Takes the key from the address or the profile, or else from a TLS handshake.
#include "client/session/key_probe.hpp"

namespace hollowgate::session {

KeyProbe::KeyProbe(Network& network, const Address& address, const Profile& profile)
    : key_(address.key) {
    if (key_.empty() && !address.is_loopback()) {
        if (const auto known = profile.known_servers().find(address); known && *known)
            key_ = (*known)->current;
    }
    if (!key_.empty()) return;
    link_.emplace(network, address, Encryption::always,
                  [this](const std::optional<Certificate>& shown) -> Result<std::string> {
                      key_ = shown->fingerprint;
                      return fail("Only its key was wanted.");
                  });
}

Result<std::string> KeyProbe::key() const {
    if (key_.empty() && link_->failure()) return tl::unexpected(*link_->failure());
    return key_;
}

}  // namespace hollowgate::session
