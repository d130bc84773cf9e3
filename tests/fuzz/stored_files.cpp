// Saves and recordings. No fuzzer gets past a checksum, so a recording is given as plain blocks
// and packed here; it is also tried as the file that it is.
#include "client/session/playback.hpp"
#include "common/core/crypto.hpp"
#include "common/core/messages.hpp"
#include "common/wire/blocks.hpp"
#include "server/replay/verifier.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/paths.hpp"

namespace hollowgate::fuzz {
namespace {

using namespace std::chrono_literals;

/// The files of the offered map that `message`, a SavedRoom or an Opening, names. They are large,
/// and have targets of their own.
wire::MapSource source_for(const auto& message) {
    const Offer* offer = offer_of(catalog(), message.mode());
    if (offer == nullptr || !offer->maps.contains(message.map())) return {};
    return offer->maps.at(message.map()).source;
}

/// Brings the room that `bytes` save back, and has its first player and a newcomer play there.
bool run_save(std::string_view bytes) {
    pb::SavedRoom saved;
    if (!parse_message(bytes, saved)) return false;
    testing::SimulatedServer server(catalog());
    pb::GameIndex index;
    index.set_room("r");
    index.set_open(true);
    server.store().save(1, {index, std::string(bytes), source_for(saved)});
    server.restart(catalog());
    const auto* role = std::ranges::find(cli::bot_roles, saved.mode(), &cli::BotRole::mode);
    if (role == cli::bot_roles.end()) return false;
    bool seated = false;
    for (const char* token : {"first", ""})
        seated |=
            server.join({.role = std::string(role->role), .room = "r", .token = token}, role->make)
                .seat() == Seat{1};
    int rounds = 0;
    server.run_until([&] { return ++rounds > 12; }, 1min);
    server.lobby().rooms().freeze();
    return seated;
}

/// A save in each mode.
Seeds save_seeds() {
    Seeds all;
    for (const cli::BotRole& role : cli::bot_roles) {
        Sample sample(role);
        sample.server.lobby().rooms().freeze();
        pb::SavedRoom saved;
        parse_message(sample.server.saved("r").bytes, saved);
        saved.mutable_players(0)->set_token_digest(digest_of("first"));
        all.push_back(saved.SerializeAsString());
    }
    return all;
}

/// Plays and verifies the recording `file`. Says whether it plays.
bool play_and_verify(const std::string& file) {
    std::ignore = replay::verify(file, catalog());
    const auto recording = session::Recording::parse(file);
    if (!recording) return false;
    session::Playback playback(*recording);
    playback.seek(Time::max());
    playback.seek((*recording)->length() / 2);
    playback.step();
    return true;
}

/// Does so with `bytes`, as a file and as plain blocks.
bool run_recording(std::string_view bytes) {
    if (bytes.starts_with(wire::recording_header)) return play_and_verify(std::string(bytes));
    std::string file(wire::recording_header);
    for_each_message(bytes, [&](std::string_view plain) {
        pb::Block block;
        if (!parse_message(plain, block)) return;
        if (const auto files = source_for(block.opening()).bytes)
            block.mutable_opening()->set_map_files(*files);
        file += wire::pack_block(block.SerializeAsString());
    });
    return play_and_verify(file);
}

/// A recording in each mode, in both forms.
Seeds recording_seeds() {
    Seeds all;
    for (const cli::BotRole& role : cli::bot_roles) {
        Sample sample(role, wire::max_recording);
        sample.server.restart(catalog());
        const std::string file = testing::contents_of(
            *std::filesystem::directory_iterator(sample.server.folder().path() + "/replays"));
        std::string plain;
        const wire::PackedBlocks found = wire::split_blocks(file).value();
        for (const std::string_view packed : found.blocks) {
            pb::Block block;
            if (!wire::unpack_block(packed, block)) throw std::logic_error("a sample is damaged");
            if (block.has_opening()) block.mutable_opening()->clear_map_files();
            wire::append(block, plain);
        }
        all.insert(all.end(), {plain, file});
    }
    return all;
}

}  // namespace

Target saves() {
    return {"saves", run_save, save_seeds};
}

Target recordings() {
    return {"recordings", run_recording, recording_seeds};
}

}  // namespace hollowgate::fuzz
