// The screens of the windowed client, and what they share. One screen shows at a time, and each
// names the next. Each factory below is defined in the file of its screen.
#pragma once

#include <functional>
#include <map>

#include "client/scenes/scene.hpp"
#include "client/screens/chat_box.hpp"
#include "client/session/hosting.hpp"
#include "client/session/invitation.hpp"
#include "client/session/session.hpp"
#include "client/session/suggestions.hpp"

namespace hollowgate::screens {

class Screen;
struct AppState;

/// The screen to change to; null to stay.
using NextScreen = std::unique_ptr<Screen>;

/// Makes the screen that follows a wait.
using ScreenFactory = std::function<NextScreen(AppState&)>;

/// A recording to play.
struct Replay {
    std::string name;                                     ///< Its server's name for it.
    std::string file;                                     ///< Its bytes, if they can be saved.
    std::shared_ptr<const session::Recording> recording;  ///< What they hold.
    Seat followed = Seat::none;  ///< Whom to follow at first; none for the automatic camera.
};

/// What the player has typed or chosen in this run, so that they are not asked again.
struct Entered {
    std::string name;                              ///< Their own.
    std::string address = "localhost";             ///< Of a server.
    std::map<std::string, std::string> passwords;  ///< Each server's own, by address.
    std::string tunnel;                 ///< The address for their invitations; may be empty.
    std::filesystem::path maps_folder;  ///< Where they last looked for a map's file; may be empty.
};

/// The way into a room, and out again.
struct Visit {
    std::optional<pb::Join> request;  ///< With which the room was last asked for.
    ScreenFactory over_room;          ///< What opens over it once it shows, if anything.
    ScreenFactory return_to;          ///< Where leaving it leads, if not to the lobby.
};

/// What follows from a finished match.
struct LastMatch {
    std::string news;  ///< What was new in it, such as a best; may be empty.
    std::optional<session::Suggestion> suggestion;  ///< What to offer next, if anything.
};

/// What lasts from screen to screen.
struct AppState {
    session::Network& network;                ///< Moves the session's bytes.
    audio::Speaker& speaker;                  ///< Plays sounds.
    ui::Preferences& preferences;             ///< The program applies and keeps each change.
    std::span<const scenes::ModeInfo> modes;  ///< The modes that this client can show.
    session::Profile profile;                 ///< What the player's clients remember.
    std::string solo_map;  ///< The path of a further map for solo games; may be empty.
    pb::Choose showpiece;  ///< The match on the title's first card.
    session::Progress progress{profile.folder()};  ///< What the player has achieved.
    LastMatch last_match;  ///< What came of the one that they last finished.
    pb::Lobby shipped;     ///< The maps that came with the game, once the title has shown.
    pb::Lobby catalog;  ///< Those of the session's server, with their cards, once they have come.
    Entered entered;    ///< What the player has typed or chosen.
    std::shared_ptr<session::SoloServer> own_server;  ///< For new solo games, once it is needed.
    std::shared_ptr<session::SoloServer> solo;  ///< The session's server, if that is a solo one.
    std::unique_ptr<session::Hosting> hosting;  ///< Set while that is open to friends.
    std::unique_ptr<session::Session> session;  ///< With the server, once one is chosen.
    Visit visit;                                ///< To a room there, until it is left.
    ChatBox chat;                               ///< What was said there, or in the lobby.
    Result<Replay> fetched;                     ///< The last download, or what is wrong with it.
    std::string toast;  ///< Set to have it shown over any screen for a while.
    bool quit = false;  ///< Set to close the window.

    /// Whether nobody else can come: the server is a solo one, and is not open to friends.
    bool alone() const { return solo && !hosting; }

    /// Prints the error of `result`, if it has one, and adds it to the toast.
    void report(const Result<>& result);

    /// The maps of `mode` that came with the game, or null.
    const pb::ModeSummary* shipped_mode(std::string_view mode) const;

    /// How `mode` appears, or null if this client does not know it.
    const scenes::ModeInfo* find_mode(std::string_view mode) const;

    /// What to call `mode`, known or not.
    std::string title_of(std::string_view mode) const;

    /// What to call `map` of `mode`, as the catalog has it.
    std::string map_title(std::string_view mode, std::string_view map) const;

    /// The role of players in `mode`, as the session's lobby has it.
    std::string role_in(std::string_view mode) const;

    /// A new session with `server`.
    std::unique_ptr<session::Session> solo_session(const session::SoloServer& server) const;

    /// A new session with the server at `at`, which may show the new key `accepted_key`.
    std::unique_ptr<session::Session> remote_session(const session::Address& at,
                                                     std::string accepted_key = {});
};

/// One frame for a screen to show.
struct Frame {
    ui::Canvas& canvas;      ///< To draw on.
    const ui::Input& input;  ///< What the player did.
    Seconds elapsed;         ///< Since the last frame.
    float time = 0;          ///< In seconds, for pictures in a game. In a menu it stands still.
    bool beneath = false;    ///< Whether a nested screen is drawn over this one.
};

/// All that the window shows for a time.
class Screen {
public:
    virtual ~Screen() = default;

    /// Acts on the input of `frame`, and draws it.
    virtual NextScreen show(AppState& app, const Frame& frame) = 0;

    /// Acts on `event` from the session. The session's end is dealt with elsewhere.
    virtual NextScreen on_event(AppState& /*app*/, session::Event /*event*/) { return nullptr; }

    /// Does what is due at `now`, whether or not a frame is drawn.
    virtual void update(AppState& /*app*/, Instant /*now*/) {}

    /// What the window's title says of it.
    virtual std::string title() const = 0;

    /// Whether it draws its own world, always in motion, rather than standing before the backdrop.
    virtual bool in_game() const { return false; }

    /// Whether it moves by itself, and so needs frames without any input.
    virtual bool moving() const { return in_game(); }

    /// Whether it leaves the backdrop's gate clear, for embers to rise there.
    virtual bool has_embers() const { return false; }

    /// Whether the mouse is hidden and steers, rather than points.
    virtual bool captures_pointer() const { return false; }

    /// Whether it wants the next key for itself, whatever that is bound to.
    virtual bool awaits_key() const { return false; }

    /// Whether it opens over the screen that named it, which goes on hearing the session, rather
    /// than in its place.
    virtual bool nested() const { return false; }

    bool closed = false;  ///< A nested screen sets this to give way to the one beneath.
    bool urgent = false;  ///< A screen sets this to close all that are nested over it.
};

/// The first screen. Making it ends the session of `app`.
NextScreen title_screen(AppState& app);

/// Changes the player's settings. It is nested.
NextScreen settings_screen();

/// Lists the recordings and the records of the server of `app`.
NextScreen archive_screen(AppState& app);

/// Fetches the recording `name` from the server of `app`, and plays it, following `followed` if
/// that is a seat. It is nested.
NextScreen download_screen(AppState& app, const std::string& name, Seat followed = Seat::none);

/// Chooses a recording on the disk, and plays it in `app`. It is nested.
NextScreen replay_file_screen(AppState& app);

/// Chooses a map or a folder of maps on the disk of `app`, and gives it to `chosen`. It is nested.
NextScreen map_file_screen(AppState& app, std::function<void(const std::filesystem::path&)> chosen);

/// Lists the player's best results and last matches.
NextScreen progress_screen();

/// Plays `replay` in `app`. It is nested.
NextScreen replay_screen(AppState& app, Replay replay);

/// Connects `app` to the solo server, waits for its lobby, and goes on to `then`.
NextScreen solo_screen(AppState& app, ScreenFactory then);

/// Lists the player's unfinished games on the server of `app`, to go on with or to delete.
NextScreen continue_screen(AppState& app);

/// Asks for an invitation or a server's address, and offers the recent ones of `app` and those
/// nearby.
NextScreen address_screen(const AppState& app);

/// Deals with the last refusal in the session of `app`: asks for a password, warns of a changed
/// key, or says what went wrong.
NextScreen refusal_screen(const AppState& app);

/// Connects `app` to the server at `address` or, without one, to the solo server. Then it
/// goes to the lobby, or with `join` straight into a room.
NextScreen connecting_screen(AppState& app, const std::optional<session::Address>& address,
                             const std::optional<pb::Join>& join = std::nullopt);

/// Connects `app` to the server of `invitation`, and enters its room if it names one.
NextScreen invited_screen(AppState& app, const session::Invitation& invitation);

/// Follows the invitation on the clipboard in `app`. If there is none, it says so and is null.
NextScreen paste_invitation(AppState& app);

/// The request for a new room that plays `match`, in which the player has `role`.
pb::Join request_to_create(const pb::Choose& match, const std::string& role);

/// Whether `join` comes of an invitation, which names an open room and no role.
inline bool is_invited(const pb::Join& join) {
    return join.open_only() && join.role().empty();
}

/// Waits for the session of `app` to enter a room as `join` asks.
NextScreen joining_screen(AppState& app, pb::Join join);

/// Leaves any room, and waits for the lobby: `app.visit.return_to`, the list of rooms, or when solo
/// the choice of a game.
NextScreen lobby_screen(AppState& app);

/// Lists the rooms of the server.
NextScreen rooms_screen();

/// Chooses the mode, map and settings of a new room, among those in the catalog of `app`.
NextScreen setup_screen(AppState& app);

/// The same for a room on the solo server of `app` that waits for friends, who are then invited.
NextScreen host_screen(AppState& app);

/// Chooses the next match of the room of `app`, and gives it to `chosen`. It is nested.
NextScreen choose_match_screen(AppState& app, std::function<void(pb::Choose)> chosen);

/// Shows the invitation to the room of `app`. A solo game is first opened to friends, if the player
/// agrees. It is nested.
NextScreen invite_screen(AppState& app);

/// Shows the room that the session of `app` has joined.
NextScreen play_screen(AppState& app);

/// Says under `heading` what went wrong, in `message`, and offers a way on.
NextScreen notice_screen(std::string heading, const std::string& message);

/// The same, but nested.
NextScreen nested_notice(std::string heading, const std::string& message);

}  // namespace hollowgate::screens
