// hollowgate-cli games, delete-game and trust: what a user has at a server, and knows of it.
#include <fmt/ranges.h>

#include "client/cli/commands.hpp"
#include "client/cli/inquiry.hpp"
#include "common/core/calendar.hpp"
#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::cli {

Result<> list_games(const Options& options) {
    Inquiry inquiry(*options.address);
    inquiry.session.list_games();
    if (Result<> answered = inquiry.await(session::Event::games); !answered) return answered;
    std::vector<Record> lines;
    for (const pb::GameSummary& each : inquiry.session.games().games()) {
        lines.push_back({{"game", each.game()},
                         {"room", each.room()},
                         {"mode", each.mode()},
                         {"map", each.map()},
                         {"played", each.played_at() > 0 ? format_utc(each.played_at()) : ""},
                         {"progress", each.progress()},
                         {"players", fmt::format("{}", fmt::join(each.players(), ", "))}});
    }
    if (lines.empty() && !options.json) fmt::print(stderr, "You have no unfinished games there.\n");
    print_records(lines, options.json);
    return {};
}

Result<> delete_game(const Options& options) {
    Inquiry inquiry(*options.address);
    return find_game(inquiry, options.game).and_then([&](const pb::GameSummary& game) {
        inquiry.session.delete_game(game);
        return inquiry.await(session::Event::games).map([&] {
            fmt::print(fmt::runtime(game.players_size() > 1 ? "Gave up your place in game {}, {}.\n"
                                                            : "Deleted game {}, {}.\n"),
                       game.game(), in_quotes(game.room()));
        });
    });
}

Result<> trust(const Options& options) {
    // Only a key that the server proves to have is kept, so nobody can be talked into another's.
    session::Credentials credentials = session::Credentials::of_user();
    credentials.accepted_key = trimmed(options.fingerprint);
    if (credentials.accepted_key.empty()) return fail("The fingerprint is empty.");
    Inquiry inquiry(*options.address, credentials);
    inquiry.session.list_rooms();
    const Result<> answered = inquiry.await(session::Event::lobby);
    const auto kept = credentials.profile->known_servers().find(*options.address);
    if (!kept) return tl::unexpected(kept.error());
    // The key is settled before the server can ask for a password.
    if (*kept && lower_case((*kept)->current) == lower_case(credentials.accepted_key)) {
        fmt::print("{} is trusted with the key {}.\n", options.address->text(), (*kept)->current);
        return {};
    }
    return answered.and_then([]() -> Result<> { return fail("The key could not be kept."); });
}

}  // namespace hollowgate::cli
