// The same framing as Protobuf's delimited streams, but able to wait for the rest of a message.
#include "common/wire/framing.hpp"

#include <cstdint>

#include <google/protobuf/io/coded_stream.h>

namespace hollowgate::wire {
namespace {

using google::protobuf::io::CodedOutputStream;

/// Adds the length `size` to `stream` with space for as many bytes, and returns that space.
std::uint8_t* extend(std::string& stream, std::size_t size) {
    const std::size_t start = stream.size();
    stream.resize(start + CodedOutputStream::VarintSize64(size) + size);
    return CodedOutputStream::WriteVarint64ToArray(
        size, reinterpret_cast<std::uint8_t*>(stream.data() + start));
}

}  // namespace

Packet pack(const google::protobuf::MessageLite& message) {
    auto packet = std::make_shared<std::string>();
    append(message, *packet);
    return packet;
}

void append(std::string_view bytes, std::string& stream) {
    std::ranges::copy(bytes, extend(stream, bytes.size()));
}

void append(const google::protobuf::MessageLite& message, std::string& stream) {
    std::ignore = message.SerializeWithCachedSizesToArray(extend(stream, message.ByteSizeLong()));
}

Result<std::optional<std::string_view>> take_message(std::string_view& stream, std::size_t limit) {
    constexpr std::size_t longest_prefix = 5;
    std::uint64_t size = 0;
    for (std::size_t i = 0; i < stream.size(); ++i) {
        const auto byte = static_cast<std::uint8_t>(stream[i]);
        size |= std::uint64_t{byte & 0x7FU} << (7 * i);
        if (size > limit || i == longest_prefix) {
            return fail("A message is longer than the limit of {} bytes.", limit);
        }
        if (byte >= 0x80) continue;
        if (stream.size() - i - 1 < size) break;
        const std::string_view message = stream.substr(i + 1, size);
        stream.remove_prefix(i + 1 + size);
        return message;
    }
    return std::nullopt;
}

void Unpacker::feed(std::string_view bytes) {
    buffer_.erase(0, used_);
    used_ = 0;
    buffer_ += bytes;
}

Result<std::optional<std::string_view>> Unpacker::next() {
    std::string_view rest = std::string_view(buffer_).substr(used_);
    Result<std::optional<std::string_view>> message = take_message(rest, limit_);
    used_ = buffer_.size() - rest.size();
    return message;
}

}  // namespace hollowgate::wire
