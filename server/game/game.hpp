// What a room needs of a match, whatever its mode. A game is a pure simulation: it touches no
// socket, file, log or clock, so the same calls always give the same match.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/core/result.hpp"
#include "common/core/seat.hpp"
#include "common/core/time.hpp"

namespace google::protobuf {
class Message;
}

namespace hollowgate {

/// A mode's encoded Content message: the part of a match that rarely or never changes.
using Content = std::shared_ptr<const std::string>;

/// Named integers that a player takes from one match of a campaign into the next.
using Belongings = std::map<std::string, std::int32_t, std::less<>>;

/// What a match hands on. A mode takes the names that it knows, and ignores the rest.
struct Carry {
    Belongings party;                  ///< What concerns everyone.
    std::map<Seat, Belongings> seats;  ///< What is each player's own.
};

/// Those who may all know the same of a match: a party, say, or one rival. A mode numbers its own.
enum class Audience : std::int32_t { all_seeing = 0 };

/// A result that can stand as a record.
struct Score {
    std::int64_t cost;  ///< Lower is better.
    std::string text;   ///< The same for people, such as "41.200 s" or "96 turns".
    int medal = 0;      ///< From 1 for bronze to 3 for gold; 0 for none.
};

/// How one player did.
struct Standing {
    Seat seat;                   ///< Who.
    bool won;                    ///< Whether they won.
    std::string feat;            ///< A few words for the end screen, such as "3 guards felled".
    std::optional<Score> score;  ///< Only for a win that compares with others on the same terms.
};

/// How a match ended.
struct Outcome {
    std::string verdict;              ///< One sentence for everyone.
    std::vector<Standing> standings;  ///< Best first.
    Carry carry;                      ///< For the next match of a campaign.
};

/// Work too slow for a step, which is done beside the rooms so that none of them waits.
struct Chore {
    std::function<void()> work;        ///< Runs on another thread, so it must not touch the game.
    std::function<void(Time)> finish;  ///< Then hands the result to the game, if that still exists.
};

/// One match. Each `now` is the time on the match's own clock, which never runs backwards.
class Game {
public:
    virtual ~Game() = default;

    /// Brings in the player at `seat`, who is new, was away or had withdrawn. One who comes back
    /// is no better off than if they had stayed.
    virtual void arrive(Seat seat, Time now) = 0;

    /// The same for the one player who has the mode's second role. It is called only on a map whose
    /// card has that role. A seat changes its role only after leave().
    virtual void arrive_as_second(Seat seat, Time now) { arrive(seat, now); }

    /// Notes that the player at `seat` lost their connection, and may come back.
    virtual void step_away(Seat seat, Time now) = 0;

    /// Notes that the player at `seat`, whether here or away, gave up. They take no part and hold
    /// nothing up, but their wounds, death and score are kept for an arrive().
    virtual void withdraw(Seat seat, Time now) { step_away(seat, now); }

    /// Forgets the player at `seat`, whose number may then go to someone new.
    virtual void leave(Seat seat, Time now) = 0;

    /// Accepts the mode's encoded Command `bytes` from `seat`, or refuses and changes nothing.
    virtual Result<> command(Seat seat, std::string_view bytes, Time now) = 0;

    /// When the next step is due; nothing while the game waits for a command or a chore.
    virtual std::optional<Time> due() const = 0;

    /// Plays one tick or turn.
    virtual void step(Time now) = 0;

    /// Hands over the slow work that the game is waiting for, once.
    virtual std::optional<Chore> take_chore() { return std::nullopt; }

    /// The static content. Viewers get it again only when this is another pointer than before.
    virtual Content content() const = 0;

    /// The mode's State message (see wire/rows.hpp), valid until the next call.
    virtual const google::protobuf::Message& describe(Time now) = 0;

    /// The audience that the player at `seat` belongs to for now.
    virtual Audience audience_of(Seat /*seat*/) const { return Audience::all_seeing; }

    /// That message with only what `audience` may know. It is asked after describe() for the same
    /// frame, is not recorded, and so must not change the match or what describe() gives.
    virtual const google::protobuf::Message& describe_for(Audience /*audience*/, Time now) {
        return describe(now);
    }

    /// Whether players oppose each other with something to hide, so that spectators must lag.
    virtual bool has_rivals() const { return false; }

    /// A few words on how far the match has come, for a list of saved games.
    virtual std::string progress() const { return {}; }

    /// The game that is being played within this one, whose tables follow its own; or null.
    virtual Game* chapter() { return nullptr; }

    /// Whether the player at `seat` is dead, for now or for good.
    virtual bool fallen(Seat seat) const = 0;

    /// What was settled within the match that its results depend on, as settings are written.
    /// Records are kept under these in place of the settings with the same keys.
    virtual std::map<std::string, std::string> choices() const { return {}; }

    /// The seed that its chances come from, if that is not its setup's.
    virtual std::optional<std::uint64_t> own_seed() const { return std::nullopt; }

    /// How the match ended, once it has.
    virtual std::optional<Outcome> outcome() const = 0;

    /// All that Map::restore needs to go on exactly from here.
    virtual std::string save() const = 0;
};

}  // namespace hollowgate
