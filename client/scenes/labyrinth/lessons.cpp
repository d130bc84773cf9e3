// Finds the unlearnt hints of what is in view. Hints are remembered under names of the client's
// own, so that a server cannot fill the settings file.
#include "client/scenes/labyrinth/lessons.hpp"

#include "client/scenes/labyrinth/belongings.hpp"
#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

namespace lab = pb::labyrinth;

/// Gathers the hints that are due in one frame.
struct DueHints {
    const FrameView& frame;  ///< Which.
    vec3 eye;                ///< Where its hunter looks from.
    std::vector<Hint> all;   ///< So far.

    /// Whether `place` is in view, and within `distance`.
    bool near(vec3 place, float distance) const {
        return glm::distance(place, eye) < distance && frame.visibility.shows(place);
    }

    /// Adds the hint `name`, with `words` and `actions`, unless it is empty or learnt.
    void offer(const std::string& name, const std::string& words,
               std::vector<ui::Action> actions = {}) {
        const std::string id = "labyrinth." + lower_case(name);
        if (!words.empty() && !frame.guide.preferences.learnt.contains(id))
            all.push_back({id, std::move(actions), clean_line(words, 100)});
    }

    /// Adds those of the guards.
    void add_guards() {
        for (const lab::Guard& guard : frame.state.guards()) {
            const lab::GuardKind& kind = frame.level.maze.kind_of(guard);
            if (guard.health() > 0 && near(place_of(guard, 0), 16))
                offer(lab::GuardKind::Figure_Name(kind.figure()), kind.hint());
        }
    }

    /// Adds those of the hunter's spells, and of the things.
    void add_the_rest() {
        const lab::Hunter& self = row_or_empty(frame.state.hunters(), number(frame.viewer));
        for (std::int32_t index = 1; index <= motion::spell_keys; ++index) {
            const lab::Spell& spell = frame.level.maze.spell(index);
            if (motion::knows(self.spells(), index))
                offer(lab::Spell::Effect_Name(spell.effect()), spell.hint(),
                      {action_for_spell(index)});
        }
        for (const motion::KnownThing& thing : frame.level.maze.things()) {
            if (!thing.spent() &&
                near(in_space(thing.cell), thing.is(lab::ThingKind::SECRET_WALL) ? 3 : 7))
                offer(lab::ThingKind::Role_Name(thing.kind->role()), thing.kind->hint());
        }
    }
};

}  // namespace

void Lessons::look(const FrameView& frame, vec3 eye) {
    constexpr float outlasts = 3;  // Seconds.
    DueHints due{frame, eye};
    due.add_guards();
    const bool guard_due = !due.all.empty();
    due.add_the_rest();
    if (current_) {
        if (std::ranges::count(due.all, current_->id, &Hint::id) > 0) last_due_ = frame.time;
        // What attacks comes before what lies about.
        const bool stays = !frame.guide.preferences.learnt.contains(current_->id) &&
                           frame.time < last_due_ + outlasts && (about_guard_ || !guard_due);
        if (stays) return;
    }
    current_ = due.all.empty() ? std::nullopt : std::optional(due.all.front());
    about_guard_ = guard_due;
    last_due_ = frame.time;
}

}  // namespace hollowgate::scenes::labyrinth
