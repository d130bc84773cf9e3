// A player's client and the network between it and a hunt, on a clock that the test turns.
#pragma once

#include <functional>

#include "common/modes/labyrinth/own_hunter.hpp"
#include "server/modes/labyrinth/describe.hpp"
#include "tests/unit/server/modes/labyrinth/arena.hpp"

namespace hollowgate::labyrinth {

/// Adds `input` to `queue`, and throws if it is refused.
inline void deliver(InputQueue& queue, const motion::Input& input) {
    if (const Result<> queued = queue_input(queue, input); !queued)
        throw std::invalid_argument(queued.error());
}

/// `maze` as a client reads it from the content.
inline motion::KnownMaze known_maze(const Maze& maze) {
    pb::labyrinth::Content content;
    std::ignore = content.ParseFromString(*maze.content);
    return motion::KnownMaze::read(content).value();
}

/// A player's client, which draws 60 frames a second with the window's own prediction.
class SlowLink {
public:
    using State = pb::labyrinth::State;  ///< One tick's.

    /// A client of `arena`, which must outlive it, `round_trip` away, that has `seat`.
    SlowLink(Arena& arena, Time round_trip, Seat seat = Seat{1})
        : own(known_maze(arena.maze), seat),
          seat_(seat),
          hunt_(arena.hunt),
          up_(round_trip / frame_time / 2),
          down_((round_trip / frame_time) - up_) {
        while (shown.hunters().empty()) draw({});
        worst_correction = 0;  // The first state only places the hunter.
    }

    /// Draws a frame with `held` on the controls. With every other one the hunt plays a tick.
    void draw(motion::Input held) {
        ++frame_;
        if (tells_tick) held.aimed_at = Ticks(shown.hunt().tick());
        for (std::string& command : own.update(held, frame_time))
            commands_.emplace_back(frame_ + up_, std::move(command));
        if (frame_ % 2 == 0) play_server();
        for (; !frames_.empty() && frames_.front().due <= frame_ && !stalled; frames_.pop_front()) {
            worst_correction = std::max(worst_correction, own.correct(frames_.front().sent));
            buffer_.push_back(std::move(frames_.front()));
        }
        for (; !buffer_.empty() && buffer_.front().due + cushion <= frame_; buffer_.pop_front()) {
            shown = std::move(buffer_.front().sent);
            truth = std::move(buffer_.front().whole);
        }
        own.show(shown);
    }

    /// Draws for `time` with `held` on the controls.
    void hold(Time time, const motion::Input& held) {
        for (auto frames = time / frame_time; frames > 0; --frames) draw(held);
    }

    /// How many inputs are on their way or waiting.
    std::int64_t inputs_outstanding() const {
        return std::ssize(commands_) + std::ssize(inputs().waiting);
    }

    motion::OwnHunter own;              ///< The prediction.
    State shown;                        ///< What is drawn.
    State truth;                        ///< The same tick with nothing hidden.
    Length worst_correction = 0;        ///< Of the prediction, so far.
    bool stalled = false;               ///< While set, nothing arrives at either end.
    bool tells_tick = true;             ///< Whether shots say what they were aimed by.
    std::function<void()> before_tick;  ///< Plays the other hunters, if set.

private:
    static constexpr Time frame_time{16'666};   ///< From one drawn frame to the next.
    static constexpr std::int64_t cushion = 3;  ///< Frames by which a state is drawn late.

    /// A state on its way.
    struct Frame {
        std::int64_t due;  ///< The drawn frame in which it arrives.
        State sent;        ///< What the client gets.
        State whole;       ///< What it would with nothing hidden.
    };

    /// What the server has of the player's inputs.
    InputQueue& inputs() const {
        return hunt_.hunters.contains(seat_) ? hunt_.hunters.at(seat_).inputs
                                             : hunt_.warden->inputs;
    }

    /// Delivers the commands that are due, plays a tick and sends its state.
    void play_server() {
        for (; !commands_.empty() && commands_.front().first <= frame_ && !stalled;
             commands_.pop_front()) {
            pb::labyrinth::Command command;
            std::ignore = command.ParseFromString(commands_.front().second);
            deliver(inputs(), motion::input_of(command).value());
        }
        if (before_tick) before_tick();
        play_tick(hunt_);
        Frame& frame = frames_.emplace_back(Frame{frame_ + down_});
        describe_hunt(hunt_, frame.whole);
        describe_hunt(hunt_, audience_of(hunt_, seat_), cache_, frame.sent);
    }

    Seat seat_;                                                  ///< Whose client it is.
    Hunt& hunt_;                                                 ///< The server's end.
    AudienceCache cache_;                                        ///< The server's.
    std::int64_t up_;                                            ///< Frames that a command takes.
    std::int64_t down_;                                          ///< Frames that a state takes.
    std::int64_t frame_ = 0;                                     ///< How many were drawn.
    std::deque<std::pair<std::int64_t, std::string>> commands_;  ///< On their way, and when due.
    std::deque<Frame> frames_;                                   ///< On their way.
    std::deque<Frame> buffer_;                                   ///< Arrived, and not yet drawn.
};

}  // namespace hollowgate::labyrinth
