// Turns are instant, but the eye needs time: this makes steps glide, blows land and enemies rise
// and fall, and sounds each event. It follows the region that shows, and starts afresh in another.
#pragma once

#include <map>

#include "client/audio/speaker.hpp"
#include "client/scenes/designborne/view.hpp"

namespace hollowgate::scenes::designborne {

/// A player or an enemy as it is drawn. Times are in seconds.
struct Actor {
    /// The name and the turns left of each of some conditions.
    using Conditions = std::vector<std::pair<std::string_view, std::int32_t>>;

    Cell cell;                         ///< Where the server has it.
    ui::Point place;                   ///< Where it is drawn, in cells.
    const db::Guise* guise = nullptr;  ///< An enemy's; null for a player.
    float health = 1;                  ///< The share that it has left.
    float facing = 1;                  ///< 1 for east, -1 for west.
    float presence = 0;                ///< From 0 to 1 as it appears, and back as it goes.
    bool gone = false;                 ///< Whether it has left the board.
    ui::Point aim;                     ///< The step towards what it last struck at.
    float since_strike = 9;            ///< Negative until its strike begins.
    float since_wound = 9;             ///< Likewise, for the last wound that it took.
    Conditions conditions;             ///< Those that it has.
    db::Enemy::Mood mood{};            ///< An enemy's.
    bool tall = false;                 ///< Whether it is a boss, whose figure overtops its cell.
    std::string intent;                ///< What it is winding up, if anything.
};

/// A number or a word that floats up from where something happened.
struct Callout {
    ui::Point place;    ///< Where it starts, in cells.
    std::string words;  ///< What it says.
    ui::Colour colour;  ///< In what.
    bool sparks;        ///< Whether it is of a blow that landed.
    float age;          ///< In seconds; negative until it shows.

    static constexpr float life = 1.1F;  ///< How many seconds it shows.
};

/// A shot, a blast or a blessing that is under way.
struct Flash {
    db::Flash row;  ///< What, and where.
    float age;      ///< In seconds; negative until it shows.

    static constexpr float life = 0.45F;  ///< How many seconds it shows.
};

/// All that is in motion.
class Animations {
public:
    /// Animations that are heard through `speaker`.
    explicit Animations(audio::Speaker& speaker) : speaker_(speaker) {}

    /// Takes in where everyone in `view` now is, and the events that are new.
    void observe(const View& view);

    /// Puts everyone where `view` has them at once, in silence.
    void jump(const View& view);

    /// Whether they are those of the region with `index`.
    bool shows(std::int32_t index) const { return region_ == index; }

    /// Lets `elapsed` seconds pass.
    void advance(float elapsed);

    std::map<std::int32_t, Actor> players;  ///< By seat.
    std::map<std::int32_t, Actor> enemies;  ///< By id.
    std::vector<Callout> callouts;          ///< Oldest first.
    std::vector<Flash> flashes;             ///< Oldest first.
    float in_region = 0;                    ///< Seconds since this region came into view.
    ui::Point ear;                          ///< Where sounds are heard from, in cells.

private:
    /// Empties the board.
    void clear();

    /// Moves the players to where `view` has them.
    void follow_players(const View& view);

    /// Moves the enemies to where `view` has them.
    void follow_enemies(const View& view);

    /// Shows and sounds `event` of `view`, which is new.
    void stage(const View& view, const db::Event& event);

    /// Starts the flashes of `view` that are new.
    void follow_flashes(const View& view);

    /// Plays the noise of each item that the followed player of `view` has gained or used up.
    void follow_pack(const View& view);

    /// The enemy at `cell`, a living one if there is; null if there is none.
    Actor* enemy_at(Cell cell);

    /// Floats `words` of `colour` up from `cell` after `delay`, with sparks if it `landed`.
    void call_out(Cell cell, std::string words, ui::Colour colour, bool landed, float delay);

    /// Shows the blow `event` between `player` and the enemy at its cell.
    void stage_blow(const db::Event& event, Actor& player);

    /// Plays `effect` as it is heard from `cell`.
    void sound_at(audio::Effect effect, Cell cell);

    audio::Speaker& speaker_;                     ///< Plays the sounds.
    std::optional<std::int32_t> region_;          ///< The one that shows.
    std::optional<std::int32_t> told_;            ///< The last event that was taken in.
    std::int32_t flashed_ = 0;                    ///< The last flash that was.
    std::map<std::int32_t, Guise::Figure> pack_;  ///< What the followed player carried, by id.
    db::Region::Look look_{};                     ///< Of the region, for its ambience.
};

}  // namespace hollowgate::scenes::designborne
