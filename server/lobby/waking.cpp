// Brings saved games back: the disk's thread reads one, and the chores' thread restores its match.
#include <spdlog/spdlog.h>

#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "server/lobby/rooms.hpp"

namespace hollowgate::lobby {

Rooms::Rooms(Context& context, Instant now) : context_(context) {
    std::vector<GameId> were_open;
    for (const auto& [id, index] : context.store.games()) {
        if (index.open()) were_open.push_back(id);
    }
    for (const GameId id : were_open) {
        reopen(id,
               restore(context.store.load_at_start(id), context.store.games().at(id).room(),
                       *context.catalog),
               now);
    }
}

void Rooms::wake(GameId id, Woken woken) {
    waking_[id].push_back(std::move(woken));
    if (waking_[id].size() > 1) return;
    const std::string name = context_.store.games().at(id).room();
    context_.store.load(id, [this, id, name](const Result<store::SavedGame>& game, Instant) {
        const auto made = std::make_shared<Result<Restored>>(tl::unexpect, "");
        context_.chores([=, catalog = context_.catalog] { *made = restore(game, name, *catalog); },
                        [this, id, made](Instant now) { reopen(id, std::move(*made), now); });
    });
}

Result<Rooms::Restored> Rooms::restore(const Result<store::SavedGame>& game,
                                       const std::string& name, const Catalog& catalog) try {
    if (!game) return tl::unexpected(game.error());
    pb::SavedRoom saved;
    if (!parse_message(game->bytes, saved)) return fail("it cannot be decoded");
    const Result<MatchConfig> config = restore_config(catalog, saved, game->map);
    if (!config) return tl::unexpected(config.error());
    if (!Room::plausible(saved, config->mode)) return fail("it is damaged");
    Result<room::Match> match = room::Match::restore(name, *config, saved);
    if (!match) return tl::unexpected(match.error());
    return Restored{std::move(saved), std::move(*match)};
} catch (const std::exception& error) {
    return fail("{}", error.what());
}

void Rooms::reopen(GameId id, Result<Restored> restored, Instant now) {
    const std::vector<Woken> waiting = std::move(waking_[id]);
    waking_.erase(id);
    Granted<> done;
    try {
        if (!context_.store.games().contains(id)) {
            done = refuse_gone();
        } else {
            if (!restored) throw std::runtime_error(restored.error());
            const std::string name =
                free_name(clean_name(context_.store.games().at(id).room(), "room"));
            open_.try_emplace(id, id, name, std::move(restored->match),
                              room::Lineup(context_.catalog, restored->saved), restored->saved,
                              now);
            names_[name_key(name)] = id;
        }
    } catch (const std::exception& error) {
        const std::string name = in_quotes(context_.store.games().at(id).room());
        spdlog::error("game {} of room {} cannot be restored, and stays in the store: {}", id, name,
                      printable(error.what()));
        done = refuse(pb::Refusal::OTHER,
                      "The saved game of room {} cannot be read. The host's log says why.", name);
    }
    woken_ = id;
    for (const Woken& each : waiting) each(done, now);
    woken_ = 0;
    update_later(id, [now](Room& room) { room.advance(now); });
}

}  // namespace hollowgate::lobby
