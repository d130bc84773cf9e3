// Messages on a byte stream: each is sent behind its length as a varint.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <google/protobuf/message_lite.h>

#include "common/core/result.hpp"

namespace hollowgate::wire {

constexpr std::string_view magic = "HGAT";                         ///< A client's first bytes.
constexpr std::size_t max_client_message = std::size_t{16} << 10;  ///< In bytes.
constexpr std::size_t max_server_message = std::size_t{16} << 20;  ///< In bytes.
constexpr std::size_t max_content = std::size_t{128} << 20;        ///< In bytes, over all pieces.

/// A message that is ready to send. One packet can wait in many connections' queues.
using Packet = std::shared_ptr<const std::string>;

/// `message` behind its length.
Packet pack(const google::protobuf::MessageLite& message);

/// Adds `bytes` to `stream`, behind their length.
void append(std::string_view bytes, std::string& stream);

/// Adds `message` to `stream`, behind its length.
void append(const google::protobuf::MessageLite& message, std::string& stream);

/// Takes the first message off `stream`; nothing if not all of it is there, and an error if its
/// length is over `limit`.
Result<std::optional<std::string_view>> take_message(std::string_view& stream, std::size_t limit);

/// Cuts a stream into messages, however its bytes arrive.
class Unpacker {
public:
    /// An unpacker for messages of at most `limit` bytes.
    explicit Unpacker(std::size_t limit) : limit_(limit) {}

    /// Adds `bytes` to the stream.
    void feed(std::string_view bytes);

    /// The next message if all of it has arrived, valid until the next feed; an error if its
    /// length is over the limit.
    Result<std::optional<std::string_view>> next();

private:
    std::size_t limit_;     ///< The most bytes in a message.
    std::string buffer_;    ///< What has arrived.
    std::size_t used_ = 0;  ///< How many bytes of the buffer have been handed out.
};

}  // namespace hollowgate::wire
