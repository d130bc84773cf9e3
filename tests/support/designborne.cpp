// Trials use the shipped catalogue and the shipped defaults.
#include "tests/support/designborne.hpp"

#include <fmt/ranges.h>

#include "common/core/text.hpp"
#include "common/platform/disk_folder.hpp"
#include "server/app/map_files.hpp"
#include "server/modes/designborne/actions.hpp"
#include "server/modes/designborne/designborne.hpp"
#include "server/modes/designborne/generator.hpp"
#include "server/modes/designborne/world_file.hpp"
#include "tests/support/memory_folder.hpp"
#include "tests/support/paths.hpp"

namespace hollowgate::testing {
namespace {

using namespace designborne;

/// The world `name` of `files`, generated with `seed` if it is a descent; throws if it has errors.
World sound_world(const Files& files, const std::string& name, std::uint64_t seed) {
    MapReport report;
    if (std::optional<World> world = read_world_in(files, name, report))
        return world->depths.empty() ? std::move(*world) : generate_world(*world, seed);
    throw std::runtime_error(fmt::format("{}", fmt::join(report.diagnostics.lines(name), "\n")));
}

}  // namespace

Files shipped_world() {
    Files files;
    const std::filesystem::path folder = app::shipped_maps() / "designborne";
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            files[entry.path().lexically_relative(folder).generic_string()] =
                contents_of(entry.path());
    }
    return files;
}

std::optional<World> read_world_in(const Files& files, const std::string& name, MapReport& report) {
    const MemoryFolder beside(files);
    const DiskFolder shipped(app::shipped_maps());
    return read_world({name, map_text(files.at(name)).value_or(""), beside, shipped}, report);
}

Trial::Trial(const Files& files, const std::string& name, std::uint64_t seed)
    : world(sound_world(files, name, seed)),
      quest(begin_quest(world, rules_of(app::read_defaults(mode(), app::shipped_maps())->settings),
                        seed)) {
    join_party(quest, Seat{1}, now);
}

Player& Trial::join(int seat, Cell cell) {
    join_party(quest, Seat{seat}, now);
    player(seat).status = Row::AWAKE;
    player(seat).spot.cell = cell;
    return player(seat);
}

Id Trial::give(char glyph, int seat) {
    quest.add_item(kind_with_glyph(world.catalogue.items, glyph).value(), player(seat).spot);
    quest.items.back().holder = Seat{seat};
    return quest.last_id;
}

Id Trial::give(std::string_view id, int seat) {
    Item& item = quest.add_item(kind_named(world.catalogue.items, id).value(), player(seat).spot);
    item.holder = Seat{seat};
    return item.id;
}

Result<> Trial::choose(int seat, Action action) {
    return designborne::choose(quest, Seat{seat}, quest.turn, action, now);
}

Time Trial::step() {
    const Time before = std::exchange(now, std::max(now, next_step(quest).value()));
    step_quest(quest, now);
    return now - before;
}

Result<> Trial::act(Action action) {
    return choose(1, action).map([&] { step(); });
}

Result<> Trial::pick(std::string_view words) {
    for (const Action action : legal_actions(quest, player())) {
        if (wording_of(quest, player(), action).label.starts_with(words)) return act(action);
    }
    return fail("It is not on the menu.");
}

std::string Trial::log() const {
    std::string lines;
    for (const designborne::Event& event : quest.log) lines += event.text() + "\n";
    return lines;
}

std::ptrdiff_t Trial::count(char glyph) const {
    return std::ranges::count(quest.items, static_cast<char32_t>(glyph),
                              [&](const Item& item) { return quest.kind_of(item).guise.glyph; });
}

}  // namespace hollowgate::testing
