// A shelf that never touches a disk, for rehearsals. The real one has tests of its own.
#pragma once

#include "server/store/shelf.hpp"

namespace hollowgate::testing {

/// Rooms and bans in memory. Nothing on it expires.
struct MemoryShelf final : store::Shelf {
    /// A room, and how long it was to rest.
    using Kept = std::pair<store::ShelvedRoom, std::optional<std::chrono::seconds>>;

    void put_room(const std::string& name, store::ShelvedRoom room,
                  std::optional<std::chrono::seconds> rest_for) override {
        rooms[name] = {std::move(room), rest_for};
    }
    void erase_room(const std::string& name) override { rooms.erase(name); }
    bool has_room(const std::string& name) const override { return rooms.contains(name); }
    std::size_t count_rooms() override { return rooms.size(); }
    Result<store::ShelvedRoom> get_room(const std::string& name) const override {
        return rooms.at(name).first;
    }

    std::vector<std::string> open_rooms() const override {
        std::vector<std::string> names;
        for (const auto& [name, kept] : rooms) {
            if (!kept.second) names.push_back(name);
        }
        return names;
    }

    void set_ban(const std::string& address, const std::optional<std::string>& reason) override {
        banned.erase(address);
        if (reason) banned[address] = *reason;
    }
    const std::map<std::string, std::string>& bans() const override { return banned; }
    store::Archive* archive() override { return real_archive; }

    std::map<std::string, Kept> rooms;          ///< By name.
    std::map<std::string, std::string> banned;  ///< Reasons by address.
    store::Archive* real_archive = nullptr;     ///< Set by a test that wants matches recorded.
};

}  // namespace hollowgate::testing
