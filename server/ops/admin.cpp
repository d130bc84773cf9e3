// One small method for each command.
#include "server/ops/admin.hpp"

#include <algorithm>

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "common/core/calendar.hpp"
#include "common/core/names.hpp"
#include "common/core/numbers.hpp"
#include "common/core/release.hpp"
#include "server/game/spelling.hpp"
#include "server/net/moderation.hpp"
#include "server/net/origin.hpp"

namespace hollowgate::ops {
namespace {

using net::Client;

/// The ways in which a word of the host's may be meant. With "id:", "name:" or "address:" before
/// it, there is only that one.
struct Meanings {
    std::optional<std::int64_t> id;      ///< Of a connection.
    std::optional<std::string> address;  ///< As in pb::Person.
    std::string name;                    ///< Its name_key(); empty if it is no name.

    /// Those of `word`.
    static Meanings of(std::string_view word) {
        const auto key = [](std::string_view name) { return name_key(clean_name(name, "")); };
        if (word.starts_with("id:")) return {.id = parse_whole(word.substr(3))};
        if (word.starts_with("address:")) return {.address = net::parse_origin(word.substr(8))};
        if (word.starts_with("name:")) return {.name = key(word.substr(5))};
        return {parse_whole(word), net::parse_origin(word), key(word)};
    }
};

/// The seconds that `word` stands for, such as "90m", "12h" or "7d"; nothing if it is none such.
std::optional<std::int64_t> parse_term(std::string_view word) {
    static const std::map<char, std::int64_t> units{
        {'s', 1}, {'m', 60}, {'h', 60 * 60}, {'d', 24 * 60 * 60}};
    if (word.empty() || !units.contains(word.back())) return std::nullopt;
    const std::int64_t count = parse_whole(word.substr(0, word.size() - 1)).value_or(0);
    return count < 1 || count > 100'000 ? std::nullopt
                                        : std::optional(count * units.at(word.back()));
}

/// The bans or the mutes among the rulings.
using List = std::vector<access::Ban> access::Rulings::*;

/// One command being carried out.
struct Command {
    net::ServerState& state;                 ///< On what.
    std::span<const std::string> arguments;  ///< The words after its name.
    Instant now;                             ///< When.

    /// The arguments from the one at `first` on, as one clean line.
    std::string text_from(std::size_t first) const {
        return clean_line(
            fmt::format("{}", fmt::join(arguments.subspan(std::min(first, arguments.size())), " ")),
            max_chat_length);
    }

    /// The failure of a first argument that could be a name and also `what`.
    tl::unexpected<std::string> ambiguous(std::string_view what) const {
        return fail("{0} is ambiguous: it is both a name and an {1}. Write name:{2} or {1}:{2}.",
                    in_quotes(arguments[0]), what, arguments[0]);
    }

    /// The one client whom the first argument means; null if it is an address and `or_address`.
    Result<Client*> target(bool or_address) const {
        if (arguments.empty()) return fail("Say whom: a name, or an id from `players`.");
        const Meanings word = Meanings::of(arguments[0]);
        std::vector<Client*> named;
        Client* numbered = nullptr;
        for (Client* client : welcome_clients(state)) {
            if (client->id() == word.id) numbered = client;
            if (!word.name.empty() && name_key(name_of(*client)) == word.name)
                named.push_back(client);
        }
        if (!named.empty() && or_address && word.address) return ambiguous("address");
        if (!named.empty() && numbered != nullptr && named != std::vector{numbered})
            return ambiguous("id");
        if (numbered != nullptr || (or_address && word.address)) return numbered;
        if (named.size() == 1) return named[0];
        return fail("{} called {}. Give an id from `players`.",
                    named.empty() ? "Nobody is" : "Several are", in_quotes(arguments[0]));
    }

    /// How the server is doing.
    Result<Lines> status() const {
        const net::Metrics& metrics = state.measure();
        return Lines{fmt::format("release {}", this_release().name),
                     fmt::format("state {}", metrics.draining ? "draining" : "open"),
                     fmt::format("rooms {}", metrics.rooms),
                     fmt::format("stored games {}", state.store.games().size()),
                     fmt::format("players {}", metrics.players),
                     fmt::format("spectators {}", metrics.spectators),
                     fmt::format("connections {}", metrics.connections),
                     fmt::format("late steps {} of {}", metrics.late_steps, metrics.steps)};
    }

    /// A line for each client.
    Result<Lines> players() const {
        Lines lines;
        for (const Client* client : welcome_clients(state)) {
            const std::string where =
                client->room() == nullptr
                    ? "is in the lobby"
                    : fmt::format("{} {} in {}", in_quotes(name_of(*client)),
                                  client->seat() == Seat::none ? "watches" : "plays",
                                  in_quotes(client->room()->label().name));
            lines.push_back(fmt::format("{} {} from {}{}", client->id(), where,
                                        client->person().address(),
                                        client->encrypted() ? " with TLS" : ""));
        }
        return lines;
    }

    /// Closes one client's connection, with the rest of the arguments as the reason.
    Result<Lines> kick() const {
        return target(false).map([&](Client* client) {
            const std::string reason = text_from(1);
            const std::string name = name_of(*client);
            expel(state, *client,
                  {pb::Refusal::KICKED, fmt::format("You were kicked by the host{}{}",
                                                    reason.empty() ? "." : ": ", reason)},
                  now);
            return Lines{fmt::format("kicked connection {}{}", client->id(),
                                     name.empty() ? "" : ", " + in_quotes(name))};
        });
    }

    /// The ban or the mute of `client`, or without one of the address, that the arguments describe.
    Result<access::Ban> ruling(const Client* client) const {
        access::Ban made = client != nullptr
                               ? net::ruling_on(*client)
                               : access::Ban{Meanings::of(arguments[0]).address.value()};
        const bool timed = arguments.size() > 1 && arguments[1].starts_with("for:");
        made.reason = text_from(timed ? 2 : 1);
        if (!timed) return made;
        const std::optional<std::int64_t> term = parse_term(arguments[1].substr(4));
        if (!term) {
            return fail("{} is not a length of time. Write one such as for:30m, for:12h or for:7d.",
                        in_quotes(arguments[1]));
        }
        made.until = calendar_now() + *term;
        return made;
    }

    /// Bans a player and newcomers from their address, or else a whole address.
    Result<Lines> ban() const {
        return target(true).and_then([&](Client* client) {
            return ruling(client).map([&](const access::Ban& ban) {
                net::impose_ban(state, ban, now);
                if (client != nullptr) expel(state, *client, ban.refusal(), now);
                return Lines{"banned " + describe(ban, &access::Rulings::bans)};
            });
        });
    }

    /// Keeps a player, or a whole address, out of the chat.
    Result<Lines> mute() const {
        return target(true)
            .and_then([&](const Client* client) { return ruling(client); })
            .map([&](const access::Ban& mute) {
                net::impose_mute(state, mute);
                return Lines{"muted " + describe(mute, &access::Rulings::mutes)};
            });
    }

    /// Lifts those in `list` at an address, or of the players with a name.
    template <List list>
    Result<Lines> lift() const {
        constexpr bool bans = list == &access::Rulings::bans;
        const Meanings word = Meanings::of(text_from(0));
        const auto named = [&](const access::Ban& ban) {
            return !word.name.empty() && name_key(ban.name) == word.name;
        };
        const auto there = [&](const access::Ban& ban) { return ban.address == word.address; };
        access::Rulings rulings = state.store.registry().rulings;
        std::erase_if(rulings.*list, std::not_fn(&access::Ban::in_force));
        if (std::ranges::any_of(rulings.*list, named) && std::ranges::any_of(rulings.*list, there))
            return ambiguous("address");
        Lines lines;
        std::erase_if(rulings.*list, [&](const access::Ban& ban) {
            if (named(ban) || there(ban))
                lines.push_back((bans ? "unbanned " : "unmuted ") + describe(ban, list));
            return named(ban) || there(ban);
        });
        if (lines.empty()) {
            return fail("{} is not a {} address or name. `{}` lists them.", in_quotes(text_from(0)),
                        bans ? "banned" : "muted", bans ? "bans" : "mutes");
        }
        state.store.set_rulings(std::move(rulings));
        return lines;
    }

    /// A line for each in `list` that is in force.
    template <List list>
    Result<Lines> show() const {
        Lines lines;
        for (const access::Ban& ban : state.store.registry().rulings.*list) {
            if (ban.in_force())
                lines.push_back(describe(ban, list) + (ban.reason.empty() ? "" : " ") + ban.reason);
        }
        return lines;
    }

    /// Whom `ban`, which is in `list`, concerns, and until when.
    static std::string describe(const access::Ban& ban, List list) {
        if (ban.player.empty()) return ban.address + ban.term();
        return fmt::format("{} ({}{}){}", ban.address,
                           ban.name.empty() ? "one player" : in_quotes(ban.name),
                           list == &access::Rulings::bans ? " and newcomers" : "", ban.term());
    }

    /// Makes `rulings` the server's, and tells those whose standing as moderators that changes.
    void appoint(access::Rulings rulings) const {
        for (Client* client : welcome_clients(state)) {
            const bool is = rulings.moderators.contains(client->person().id());
            if (std::exchange(client->moderator, is) == is) continue;
            if (room::Room* room = client->room())
                state.lobby.rooms().update(*room, [&] { room->announce_again(*client, now); });
            client->send(room::packet_of_chat(
                "", is ? "You are now a moderator." : "You are no longer a moderator."));
        }
        state.store.set_rulings(std::move(rulings));
    }

    /// Makes a player a moderator.
    Result<Lines> promote() const {
        return target(false).and_then([&](const Client* client) -> Result<Lines> {
            if (client->person().id().empty())
                return fail("Their client has no identity, so it could not be known again.");
            access::Rulings rulings = state.store.registry().rulings;
            const std::string name = client->room() != nullptr ? name_of(*client) : text_from(0);
            rulings.moderators[client->person().id()] = name;
            appoint(std::move(rulings));
            return Lines{in_quotes(name) + " is a moderator"};
        });
    }

    /// Takes that back from the moderators with a name.
    Result<Lines> demote() const {
        access::Rulings rulings = state.store.registry().rulings;
        const auto named = [&](const auto& entry) {
            return name_key(entry.second) == name_key(clean_name(text_from(0), ""));
        };
        if (std::erase_if(rulings.moderators, named) == 0)
            return fail("{} is not a moderator. `moderators` lists them.", in_quotes(text_from(0)));
        appoint(std::move(rulings));
        return Lines{in_quotes(text_from(0)) + " is no longer a moderator"};
    }

    /// A line for each moderator.
    Result<Lines> moderators() const {
        Lines lines;
        for (const auto& [id, name] : state.store.registry().rulings.moderators)
            lines.push_back(printable(name));
        return lines;
    }

    /// Closes the room that the first argument names, with the rest as the reason.
    Result<Lines> close() const {
        if (arguments.empty()) return fail("Say which: a room's name follows `close`.");
        room::Room* room = state.lobby.rooms().named(clean_name(arguments[0], ""));
        if (room == nullptr) return fail("There is no open room {}.", in_quotes(arguments[0]));
        Lines lines{fmt::format("closed room {}{}", in_quotes(room->label().name),
                                room->lasts() ? "; its game is kept" : "")};
        const std::string reason = text_from(1);
        state.lobby.rooms().clear_out(
            *room, {pb::Refusal::KICKED, fmt::format("The host closed this room{}{}",
                                                     reason.empty() ? "." : ": ", reason)});
        return lines;
    }

    /// A line for each saved game.
    Result<Lines> games() const {
        Lines lines;
        for (const auto& [id, game] : state.store.games()) {
            Lines names;
            for (const auto& holder : game.holders()) names.push_back(in_quotes(holder.name()));
            lines.push_back(fmt::format(
                "{} {} {} {} {}, played {} by {}{}{}", id, in_quotes(game.room()),
                state.lobby.rooms().find(id) != nullptr ? "open" : "resting", game.mode(),
                in_quotes(game.map()),
                game.played_at() == 0 ? "at some time" : format_utc(game.played_at()),
                fmt::join(names, ", "), game.progress().empty() ? "" : ": ", game.progress()));
        }
        return lines;
    }

    /// Deletes the saved game whose number is the argument.
    Result<Lines> delete_game() const {
        const auto game = state.store.games().find(parse_whole(text_from(0)).value_or(0));
        if (game == state.store.games().end())
            return fail("{} is not the number of a game. `games` lists them.",
                        in_quotes(text_from(0)));
        Lines lines{
            fmt::format("deleted game {}, {}", game->first, in_quotes(game->second.room()))};
        state.lobby.rooms().erase(game->first,
                                  {pb::Refusal::KICKED, "The host deleted this game."});
        return lines;
    }

    /// Tells everyone the arguments.
    Result<Lines> say() const {
        if (text_from(0).empty()) return fail("Say what: the words follow `say`.");
        const wire::Packet packet = room::packet_of_chat("", text_from(0));
        for (Client* client : welcome_clients(state)) client->send(packet);
        return Lines{};
    }

    /// Lets the matches that are being played end, and then stops the server.
    Result<Lines> drain() const {
        state.lobby.drain();
        return Lines{"draining: the server stops when no match is being played"};
    }
};

}  // namespace

void administer(net::ServerState& state, const SlowCommands& slow,
                std::span<const std::string> words, Instant now, const Reply& reply) {
    static const std::map<std::string_view, Result<Lines> (Command::*)() const> commands{
        {"status", &Command::status},
        {"players", &Command::players},
        {"kick", &Command::kick},
        {"ban", &Command::ban},
        {"unban", &Command::lift<&access::Rulings::bans>},
        {"bans", &Command::show<&access::Rulings::bans>},
        {"mute", &Command::mute},
        {"unmute", &Command::lift<&access::Rulings::mutes>},
        {"mutes", &Command::show<&access::Rulings::mutes>},
        {"promote", &Command::promote},
        {"demote", &Command::demote},
        {"moderators", &Command::moderators},
        {"close", &Command::close},
        {"games", &Command::games},
        {"delete", &Command::delete_game},
        {"say", &Command::say},
        {"reload", nullptr},
        {"backup", nullptr},
        {"drain", &Command::drain}};
    const std::string name = words.empty() ? "" : words[0];
    if (!commands.contains(name))
        return reply(fail("There is no command {}. {}", in_quotes(name), suggest(name, commands)));
    spdlog::info("the host asked: {}", in_quotes(fmt::format("{}", fmt::join(words, " "))));
    if (name == "reload") return slow.reload(reply);
    if (name == "backup" && words.size() != 2)
        return reply(fail("Say where: one folder follows `backup`."));
    if (name == "backup") return slow.back_up(words[1], reply);
    reply((Command{state, words.subspan(1), now}.*commands.at(name))());
}

}  // namespace hollowgate::ops
