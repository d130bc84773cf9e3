// Parses untrusted messages. A large one is first weighed, as a byte of it can take a hundred in
// memory.
#include "common/core/messages.hpp"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/message.h>

#include "common/core/field_tag.hpp"

#if GOOGLE_PROTOBUF_VERSION >= 4022000
#include <absl/log/globals.h>
#endif

namespace hollowgate {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;
using google::protobuf::io::CodedInputStream;

constexpr std::int64_t max_fields = 1 << 19;  ///< In a message and those within it.
constexpr std::int64_t field_weight = 20;     ///< How many numbers of a list count as one field.

bool weigh_message(CodedInputStream& input, const Descriptor& type, std::int64_t& left);

/// Takes the delimited value of `field`, which may be unknown, off `input`, and its weight off
/// `left`. False if it is damaged or too heavy.
bool weigh_delimited(CodedInputStream& input, const FieldDescriptor* field, std::int64_t& left) {
    int size = 0;
    if (!input.ReadVarintSizeAsInt(&size) || size > input.BytesUntilLimit()) return false;
    if (field == nullptr || (field->message_type() == nullptr && !field->is_packable()))
        return input.Skip(size);
    const CodedInputStream::Limit outer = input.PushLimit(size);
    if (field->is_packable()) {
        for (std::uint64_t number = 0; left >= 0 && input.ReadVarint64(&number);) --left;
    } else if (!weigh_message(input, *field->message_type(), left)) {
        return false;
    }
    const bool whole = input.BytesUntilLimit() == 0;
    input.PopLimit(outer);
    return whole && left >= 0;
}

/// The same for all that `input` has left, which is a message of `type`.
bool weigh_message(CodedInputStream& input, const Descriptor& type, std::int64_t& left) {
    for (std::uint32_t bits = input.ReadTag(); bits != 0; bits = input.ReadTag()) {
        const FieldTag tag(bits);
        left -= field_weight;
        std::uint64_t number = 0;
        bool taken = false;
        switch (tag.type) {
            case WireType::varint: taken = input.ReadVarint64(&number); break;
            case WireType::fixed64: taken = input.Skip(8); break;
            case WireType::fixed32: taken = input.Skip(4); break;
            case WireType::delimited:
                taken = weigh_delimited(input, type.FindFieldByNumber(tag.number), left);
        }
        if (!taken || left < 0) return false;
    }
    return true;
}

}  // namespace

bool parse_message(std::string_view bytes, google::protobuf::MessageLite& message) {
    const int size = static_cast<int>(bytes.size());
    if (size > max_fields) {
        CodedInputStream input(reinterpret_cast<const std::uint8_t*>(bytes.data()), size);
        std::int64_t left = max_fields * field_weight;
        const auto& type = *dynamic_cast<google::protobuf::Message&>(message).GetDescriptor();
        if (!weigh_message(input, type, left)) return false;
    }
    // Protobuf would log each string that is not UTF-8, and so let a stranger fill the log.
#if GOOGLE_PROTOBUF_VERSION >= 4022000
    absl::SetMinLogLevel(absl::LogSeverityAtLeast::kFatal);
#else
    const google::protobuf::LogSilencer quiet;
#endif
    return message.ParseFromArray(bytes.data(), size);
}

}  // namespace hollowgate
