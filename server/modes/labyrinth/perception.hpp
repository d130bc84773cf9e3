// The audiences of a hunt, and what each could see or hear. describe.hpp sends it no more.
#pragma once

#include "server/modes/labyrinth/dead_reckoning.hpp"
#include "server/modes/labyrinth/hunt.hpp"
#include "server/modes/labyrinth/runes.hpp"

namespace hollowgate::labyrinth {

/// From how near a hunter sees a snare.
constexpr Length snare_sight = 5 * motion::cell_size;

/// The Warden, alone; see guard_senses.hpp.
constexpr Audience warden_audience{-2};

/// The audience of the player at `seat` in `hunt`: the whole party, that rival alone, or the
/// Warden.
Audience audience_of(const Hunt& hunt, Seat seat);

/// What one hunter sees from anywhere that they could walk to within lag_limit. Their client draws
/// from a predicted place, and must already have whatever comes into view there.
class FieldOfView {
public:
    /// Moves it to a hunter at `position` in `hunt`.
    void move_to(const Hunt& hunt, Vec position);

    /// Whether any of a figure at `point` is in it.
    bool shows(Vec point) const;

    /// Where the hunter is.
    Vec position() const { return position_; }

private:
    Vec position_;                  ///< See position().
    std::array<Cell, 3> made_for_;  ///< The hunter's cell, and two corners of their reach.
    std::shared_ptr<ViewshedCache> made_from_;  ///< Another one means that the terrain has changed.
    ViewshedCache::Field views_;  ///< From round the hunter, and beyond each teleporter in reach.
};

/// The ids by which one audience knows fireballs. The hunt's own would count the shots it missed.
struct ShotIds {
    std::map<std::int32_t, std::int32_t> told;  ///< By the hunt's id, while the shot lasts.
    std::int32_t last = 0;                      ///< The highest so far.
};

/// What is kept from one frame's descriptions to the next. It is no part of the match.
struct AudienceCache {
    std::map<Seat, FieldOfView> fields;  ///< Of each hunter who has looked.
    std::map<Seat, Course> courses;      ///< Of each who was seen by a rival.
    std::map<Audience, ShotIds> shots;   ///< Of each audience that has opponents.
};

/// What one audience notices of a hunt in its present tick.
class Perception {
public:
    /// That of `audience` in `hunt`. It uses `cache`, and brings it up to date.
    Perception(const Hunt& hunt, Audience audience, AudienceCache& cache);

    /// Whether the hunter at `seat` is one of the audience.
    bool includes(Seat seat) const { return audience_of(hunt_, seat) == audience_; }

    /// Hunters know none of the Warden's own affairs.
    static bool commands() { return false; }

    /// Whether it knows where `hunter` is, who has `seat`.
    bool notices(Seat seat, const Hunter& hunter) const;

    /// The course that it is told for the rival at `seat`, who has `body`.
    const Course& course_of(Seat seat, const Body& body) const;

    /// Whether it knows of `guard`, the one at `index`.
    bool notices(const Guard& guard, std::size_t index) const;

    /// Whether it knows of `fireball`.
    bool notices(const Fireball& fireball) const;

    /// Whether it knows of `rune`.
    bool notices(const Rune& rune) const;

    /// Whether it knows of `noise`.
    bool notices(const Noise& noise) const;

    /// Whether it knows what has become of the thing in `cell`, a change that is `lasting` or not.
    bool notices(Cell cell, bool lasting) const;

private:
    /// Whether a member could see a figure at `point`.
    bool sees(Vec point) const;

    /// Whether a member could hear a noise at `point`.
    bool hears(Vec point) const;

    const Hunt& hunt_;      ///< What is perceived.
    AudienceCache& cache_;  ///< What was worked out before.
    Audience audience_;     ///< By whom.
    bool last_seals_;       ///< Whether so few guards seal the treasure that they show.
    std::vector<const FieldOfView*> members_;  ///< Of those whose players are there.
};

}  // namespace hollowgate::labyrinth
