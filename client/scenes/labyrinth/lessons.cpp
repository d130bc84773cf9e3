// Finds the first unlearnt hint among what is in view. Hints are remembered under names of the
// client's own, so that a server cannot fill the settings file.
#include "client/scenes/labyrinth/lessons.hpp"

#include "client/scenes/labyrinth/belongings.hpp"
#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::scenes::labyrinth {

void Lessons::look(const FrameView& frame, vec3 eye) {
    namespace lab = pb::labyrinth;
    const auto& learnt = frame.guide.preferences.learnt;
    constexpr float outlasts = 3;  // Seconds.
    if (current_ && (learnt.contains(current_->id) || frame.time > last_due_ + outlasts))
        current_.reset();
    std::optional<Hint> first;
    const auto offer = [&](const std::string& name, const std::string& words,
                           std::vector<ui::Action> actions) {
        const std::string id = "labyrinth." + lower_case(name);
        if (words.empty() || learnt.contains(id)) return;
        if (current_ && current_->id == id) last_due_ = frame.time;
        if (!first) first = {id, std::move(actions), clean_line(words, 100)};
    };
    const auto near = [&](vec3 place, float distance) {
        return glm::distance(place, eye) < distance && frame.visibility.shows(place);
    };
    const motion::KnownMaze& maze = frame.level.maze;
    for (const lab::Guard& guard : frame.state.guards()) {
        const lab::GuardKind& kind = maze.kind_of(guard);
        if (guard.health() > 0 && near(place_of(guard, 0), 16))
            offer(lab::GuardKind::Figure_Name(kind.figure()), kind.hint(), {});
    }
    // What attacks comes before what lies about.
    if (first && !about_guard_) current_.reset();
    const bool guard_first = first.has_value();
    const lab::Hunter& self = row_or_empty(frame.state.hunters(), number(frame.viewer));
    for (std::int32_t index = 1; index <= motion::spell_keys; ++index) {
        const lab::Spell& spell = maze.spell(index);
        if (motion::knows(self.spells(), index))
            offer(lab::Spell::Effect_Name(spell.effect()), spell.hint(), {action_for_spell(index)});
    }
    for (const motion::KnownThing& thing : maze.things()) {
        if (!thing.spent() &&
            near(in_space(thing.cell), thing.is(lab::ThingKind::SECRET_WALL) ? 3 : 7))
            offer(lab::ThingKind::Role_Name(thing.kind->role()), thing.kind->hint(), {});
    }
    if (current_) return;
    current_ = std::move(first);
    about_guard_ = guard_first;
    last_due_ = frame.time;
}

}  // namespace hollowgate::scenes::labyrinth
