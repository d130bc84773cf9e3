// The same framing as Protobuf's delimited streams, but able to wait for the rest of a message.
#include "common/wire/framing.hpp"

#include <cstdint>

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/message_lite.h>
#include <google/protobuf/stubs/logging.h>

namespace hollowgate::wire {

Packet pack(const google::protobuf::MessageLite& message) {
    using google::protobuf::io::CodedOutputStream;
    const std::size_t size = message.ByteSizeLong();
    auto packet = std::make_shared<std::string>(CodedOutputStream::VarintSize64(size) + size, '\0');
    auto* bytes = reinterpret_cast<std::uint8_t*>(packet->data());
    message.SerializeWithCachedSizesToArray(CodedOutputStream::WriteVarint64ToArray(size, bytes));
    return packet;
}

bool parse(std::string_view bytes, google::protobuf::MessageLite& message) {
    const google::protobuf::LogSilencer quiet;
    return message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
}

void Unpacker::feed(std::string_view bytes) {
    buffer_.erase(0, used_);
    used_ = 0;
    buffer_ += bytes;
}

Result<std::optional<std::string_view>> Unpacker::next() {
    constexpr std::size_t longest_prefix = 5;
    const std::string_view rest = std::string_view(buffer_).substr(used_);
    std::uint64_t size = 0;
    for (std::size_t i = 0; i < rest.size(); ++i) {
        const auto byte = static_cast<std::uint8_t>(rest[i]);
        size |= std::uint64_t{byte & 0x7FU} << (7 * i);
        if (size > limit_ || i == longest_prefix) {
            return fail("A message is longer than the limit of {} bytes.", limit_);
        }
        if (byte >= 0x80) continue;
        if (rest.size() - i - 1 < size) break;
        used_ += i + 1 + size;
        return rest.substr(i + 1, size);
    }
    return std::nullopt;
}

}  // namespace hollowgate::wire
