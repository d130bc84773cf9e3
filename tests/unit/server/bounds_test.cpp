// Each range of a setting, and each bound on a queue or a count, just under and just over.
#include <gmock/gmock.h>

#include "client/cli/roles.hpp"
#include "client/session/recording.hpp"
#include "common/wire/blocks.hpp"
#include "common/wire/delta.hpp"
#include "server/app/config.hpp"
#include "server/net/outbox.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

TEST(Bounds, EveryNumberOfEveryModeHasBothEndsOfItsRangeAndNothingBeyond) {
    for (const Offer& offer : shipped_catalog()) {
        for (const SettingSpec& spec : offer.mode.settings) {
            if (spec.kind == SettingSpec::Kind::choice) continue;
            EXPECT_EQ(spec.parse(spec.format(spec.least)), spec.least) << spec.key;
            EXPECT_EQ(spec.parse(spec.format(spec.most)), spec.most) << spec.key;
            EXPECT_FALSE(spec.parse(spec.least == 0 ? "-1" : spec.format(spec.least - 1)))
                << spec.key;
            EXPECT_FALSE(spec.parse(spec.format(spec.most + 1))) << spec.key;
        }
    }
}

TEST(Bounds, AMatchPlaysWithEveryNumberAtEitherEndOfItsRange) {
    for (const Offer& offer : shipped_catalog()) {
        for (const auto end : {&SettingSpec::least, &SettingSpec::most}) {
            JoinAs options{.role = std::string(offer.mode.role), .seed = 1};
            for (const SettingSpec& spec : offer.mode.settings) {
                if (spec.kind != SettingSpec::Kind::choice && spec.limited_key().empty() &&
                    spec.key != "obstacles")
                    options.settings[std::string(spec.key)] = spec.format(spec.*end);
            }
            SimulatedServer server(shipped_catalog());
            const Visitor& bot = server.join(
                options,
                std::ranges::find(cli::bot_roles, offer.mode.role, &cli::BotRole::role)->make);
            server.run_until([&] { return bot.frames > 200; }, std::chrono::seconds(10));
            EXPECT_GT(bot.frames, 0U) << offer.mode.name;
        }
    }
}

TEST(Bounds, EveryNumberOfTheConfigHasBothEndsOfItsRangeAndNothingBeyond) {
    app::Config config;
    for (const app::ConfigKey& key : app::keys_of(config)) {
        if (!std::holds_alternative<int*>(key.slot)) continue;
        const auto takes = [&](int value) {
            return key.set(std::array{std::to_string(value)}).has_value();
        };
        EXPECT_TRUE(takes(key.least) && takes(key.most)) << key.name;
        EXPECT_FALSE(takes(key.least - 1) || takes(key.most + 1)) << key.name;
    }
}

TEST(Bounds, AnOutboxHolds2048PacketsOr4MiBOfItsOwn) {
    const auto packet = [](std::size_t size) {
        return std::make_shared<const std::string>(size, 'x');
    };
    net::Outbox many;
    const wire::Packet shared = packet(65'536);
    const wire::Packet rooms_copy = shared;  // NOLINT(performance-*): it is what makes it shared.
    for (int count = 0; count < 2048; ++count) ASSERT_TRUE(many.push(rooms_copy));
    EXPECT_FALSE(many.push(shared));

    net::Outbox large;
    ASSERT_TRUE(large.push(packet(std::size_t{4} << 20)));
    EXPECT_TRUE(large.push(packet(1)));
    EXPECT_FALSE(large.push(packet(1)));
}

TEST(Bounds, AnOutboxHolds33ContentsAndLetsGoOfEachWithItsLastPiece) {
    const Content content = std::make_shared<std::string>(200'000, 'x');
    net::Outbox outbox;
    for (int count = 0; count < 33; ++count) ASSERT_TRUE(outbox.push(room::Pieces(content)));
    EXPECT_FALSE(outbox.push(room::Pieces(content)));
    for (int piece = 0; piece < 4; ++piece) outbox.pop();
    EXPECT_EQ(content.use_count(), 1 + 32);
    EXPECT_TRUE(outbox.push(room::Pieces(content)));
}

TEST(Bounds, FourQuestionsToTheArchiveCanWait) {
    SimulatedServer server(shipped_catalog());
    Visitor& asker = server.connect();
    pb::ClientMessage question;
    question.mutable_list_records();
    for (int count = 0; count < 4; ++count) server.say(asker, question);
    EXPECT_EQ(asker.refusals.size(), 0U);
    server.say(asker, question);
    EXPECT_EQ(asker.refusals.size(), 1U);
}

TEST(Bounds, ARecordingPlaysFor4194304FramesAndIsCutThere) {
    constexpr std::size_t run = 256;  // From one keyframe to the next.
    pb::Frame keyframe;
    keyframe.add_layouts();
    const auto block_of = [&](std::size_t runs) {
        pb::Block block;
        while (std::cmp_less(block.calls_size(), runs * run)) {
            block.add_calls(pb::Block::FRAME);
            block.add_gaps(33);
        }
        for (std::size_t each = 0; each < runs; ++each) {
            wire::append(keyframe, *block.mutable_frames());
            block.mutable_frames()->append(run - 1, '\0');
        }
        block.add_contents();
        block.mutable_opening();
        block.set_last(true);
        return wire::pack_block(block.SerializeAsString());
    };
    std::string file(wire::recording_header);
    const std::string part = block_of(256);
    for (std::size_t frames = 0; frames < wire::max_recorded_frames; frames += 256 * run)
        file += part;
    const auto longer = session::Recording::parse(file + block_of(1)).value();
    EXPECT_EQ(longer->frames().size(), wire::max_recorded_frames);
    EXPECT_TRUE(longer->cut_short());
}

}  // namespace
}  // namespace hollowgate::testing
