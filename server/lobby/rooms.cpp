// The agenda, and all that follows a change to a room. waking.cpp brings saved games back.
#include "server/lobby/rooms.hpp"

#include <future>

#include <spdlog/spdlog.h>

#include "common/core/calendar.hpp"
#include "common/core/names.hpp"
#include "server/access/quota.hpp"
#include "server/lobby/records.hpp"
#include "server/lobby/saved_games.hpp"
#include "server/store/schema.hpp"

namespace hollowgate::lobby {

Room* Rooms::named(const std::string& name) {
    const auto found = names_.find(name_key(name));
    return found == names_.end() ? nullptr : find(found->second);
}

Room* Rooms::find_if(const std::function<bool(const Room&)>& holds) {
    for (auto& [id, room] : open_) {
        if (holds(room)) return &room;
    }
    return nullptr;
}

Granted<> Rooms::make_space(const pb::Person& asker) {
    const int limit = context_.limits.rooms;
    if (std::ssize(open_) < limit) return {};
    std::vector<access::Holding> holdings;
    for (const auto& [id, room] : open_) {
        const std::int64_t present = room.roster().connected();
        holdings.push_back({&room.label().owner, 1, (present << 48) + room.commands()});
    }
    const auto surplus = access::pick_surplus(holdings, limit / fair_shares, &asker);
    if (!surplus) {
        return refuse(pb::Refusal::FULL,
                      "This server has no space for another room. Join one, or try again later.");
    }
    Room& room = std::next(open_.begin(), static_cast<std::ptrdiff_t>(*surplus))->second;
    clear_out(room,
              {pb::Refusal::FULL,
               "The server is full, and this room's creator had far more rooms than others."});
    return {};
}

void Rooms::clear_out(Room& room, const Refusal& refusal) {
    room.evacuate(refusal);
    guard(room, [&] { close(room); });
}

Granted<> Rooms::open(room::Label label, const MatchConfig& config, const room::Lineup& lineup,
                      room::Viewer& creator, const pb::Join& join, Instant now) {
    const GameId id = label.id = context_.store.new_id();
    label.name = free_name(label.name);
    spdlog::info("room {}: opened for {} on {} with seed {}", in_quotes(label.name),
                 config.mode.name, in_quotes(config.map_name), config.setup.seed);
    try {
        Room& room = open_.try_emplace(id, label, config, lineup, join).first->second;
        names_[name_key(label.name)] = id;
        update(room, [&] { std::ignore = room.admit(creator, join, now); });
        return {};
    } catch (const std::exception& error) {
        spdlog::error("room {} cannot start: {}", in_quotes(label.name), printable(error.what()));
        return refuse(pb::Refusal::OTHER, "That game cannot start. The host's log says why.");
    }
}

std::string Rooms::free_name(const std::string& wanted) {
    return unique_name(wanted, [&](const std::string& name) { return named(name) != nullptr; });
}

void Rooms::erase(GameId id, const Refusal& refusal) {
    if (Room* room = find(id)) {
        room->evacuate(refusal);
        guard(*room, [&] {
            room->close();
            take_reports(*room);
            remove(*room);
        });
    }
    context_.store.erase(id);
}

std::optional<Instant> Rooms::wake_at() const {
    return agenda_.empty() ? std::nullopt : std::optional(agenda_.begin()->first);
}

std::optional<Instant> Rooms::wake_at(const Room& room) const {
    const auto found = scheduled_.find(&room);
    return found == scheduled_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Instant> Rooms::advance(Instant now) {
    const auto passed = [&](std::optional<Instant> moment) {
        return moment <= now ? moment : std::nullopt;
    };
    if (!passed(wake_at())) return std::nullopt;
    Room& room = *agenda_.begin()->second;
    const std::optional<Instant> due = passed(room.wake_at());
    update(room, [&] {
        room.advance(now);
        if (passed(room.save_at())) save(room, true);
    });
    return due;
}

void Rooms::freeze() {
    frozen_ = true;
    for (auto next = open_.begin(); next != open_.end();) {
        Room& room = next++->second;
        schedule(room, std::nullopt);
        update(room, [&] { save(room, true); });
    }
}

void Rooms::update_later(GameId id, const std::function<void(Room&)>& change) {
    if (Room* room = find(id)) update(*room, [&] { change(*room); });
}

void Rooms::follow_up(Room& room) {
    if (frozen_) return;
    if (!room.in_use() && room.label().id != woken_) return close(room);
    // A result and the save that ends its match share a commit, so a crash undoes both or neither.
    if (take_reports(room) && room.save_at()) save(room, true);
    start_chore(room);
    schedule(room, earliest(room.wake_at(), room.save_at()));
}

bool Rooms::take_reports(Room& room) {
    store::Store& store = context_.store;
    bool ended = false;
    for (room::Report& report : room.take_reports()) {
        const auto then = [this, &room](auto show) {
            return [this, show, id = room.label().id, number = room.match_row().number()](
                       const pb::RoomState& tables, Instant now) {
                if (tables.ByteSizeLong() == 0) return;
                update_later(id, [&](Room& same) { (same.*show)(number, tables, now); });
            };
        };
        const room::Match& match = room.match();
        if (auto* part = std::get_if<wire::RecordingPart>(&report)) {
            store.add_recording_part(std::move(*part), room.label().owner);
        } else if (const auto* outcome = std::get_if<Outcome>(&report)) {
            ended = true;
            store.add_result(result_of(room, *outcome));
            store.ask(std::bind_front(board_after, terms_of(match), match.recorder().name()),
                      then(&Room::show_with_result));
        } else if (std::holds_alternative<room::NewContent>(report) &&
                   match.config().mode.has_ghost) {
            store.ask(std::bind_front(ghost_for, terms_of(match), seed_of(match)),
                      then(&Room::show_with_match));
        }
    }
    return ended;
}

void Rooms::start_chore(Room& room) {
    std::optional<Chore> chore = room.take_chore();
    if (!chore) return;
    const auto work = std::make_shared<std::packaged_task<void()>>(std::move(chore->work));
    context_.chores(
        [work] { (*work)(); },
        [this, work, id = room.label().id, finish = std::move(chore->finish)](Instant now) {
            update_later(id, [&](Room& same) {
                work->get_future().get();  // Throws what the work threw.
                same.finish_chore(finish, now);
            });
        });
}

void Rooms::save(Room& room, bool open) {
    const pb::SavedRoom saved = room.save();
    take_reports(room);  // First, as the save counts on the recording's being written up to it.
    pb::GameIndex index = store::index_of(saved);
    index.set_progress(room.match().game().progress());
    index.set_lasting(room.lasts());
    index.set_open(open);

    const auto old = context_.store.games().find(room.label().id);
    const bool is_new = old == context_.store.games().end();
    const bool played = is_new || old->second.commands() != index.commands();
    index.set_room(is_new ? room.label().name : old->second.room());
    index.set_played_at(played ? calendar_now() : old->second.played_at());
    if (index.lasting() && (is_new || !old->second.lasting()))
        make_space_for_game(context_, room.label().owner);
    context_.store.save(room.label().id, {std::move(index), saved.SerializeAsString(),
                                          room.match().config().map.source});
}

void Rooms::close(Room& room) {
    spdlog::info("room {}: {}", in_quotes(room.label().name),
                 room.lasts() ? "put to rest" : "closed");
    if (room.lasts()) {
        save(room, false);
    } else {
        room.close();
        take_reports(room);
        context_.store.erase(room.label().id);
    }
    remove(room);
}

void Rooms::abandon(Room& room, std::string_view what) {
    spdlog::error("room {} failed and is closed, with its last save kept: {}",
                  in_quotes(room.label().name), printable(what));
    room.evacuate({pb::Refusal::OTHER,
                   "This room failed on the server. Its last save is kept, and the host's log says "
                   "what went wrong."});
    remove(room);
}

void Rooms::remove(Room& room) {
    schedule(room, std::nullopt);
    names_.erase(name_key(room.label().name));
    open_.erase(GameId(room.label().id));
    ++closed_;
}

void Rooms::schedule(Room& room, std::optional<Instant> moment) {
    if (const auto old = scheduled_.find(&room); old != scheduled_.end()) {
        if (old->second == moment) return;
        agenda_.erase({old->second, &room});
        scheduled_.erase(old);
    }
    if (!moment) return;
    agenda_.emplace(*moment, &room);
    scheduled_[&room] = *moment;
}

}  // namespace hollowgate::lobby
