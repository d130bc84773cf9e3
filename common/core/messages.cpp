// A large message has its fields counted before it is parsed.
#include "common/core/messages.hpp"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/message.h>
#include <google/protobuf/stubs/logging.h>
#include <google/protobuf/wire_format_lite.h>

namespace hollowgate {
namespace {

using google::protobuf::io::CodedInputStream;

/// The most fields in a message and those within it. One of two bytes can cost a hundred.
constexpr std::int64_t max_fields = 1 << 19;

/// Takes the fields of the message of `type` in `input` off `left`; says whether that sufficed.
bool count_fields(CodedInputStream& input, const google::protobuf::Descriptor& type,
                  std::int64_t& left) {
    using Format = google::protobuf::internal::WireFormatLite;
    for (std::uint32_t tag = input.ReadTag(); tag != 0; tag = input.ReadTag()) {
        const auto* field = type.FindFieldByNumber(Format::GetTagFieldNumber(tag));
        const Format::WireType kind = Format::GetTagWireType(tag);
        if (--left < 0 || kind == Format::WIRETYPE_START_GROUP) return false;
        if (field != nullptr && field->message_type() != nullptr &&
            kind == Format::WIRETYPE_LENGTH_DELIMITED) {
            const CodedInputStream::Limit outer = input.ReadLengthAndPushLimit();
            if (!count_fields(input, *field->message_type(), left)) return false;
            input.PopLimit(outer);
        } else if (!Format::SkipField(&input, tag)) {
            return false;
        }
    }
    return true;
}

}  // namespace

bool parse_message(std::string_view bytes, google::protobuf::MessageLite& message) {
    const int size = static_cast<int>(bytes.size());
    if (size > max_fields) {
        CodedInputStream input(reinterpret_cast<const std::uint8_t*>(bytes.data()), size);
        std::int64_t left = max_fields;
        const auto& type = *dynamic_cast<google::protobuf::Message&>(message).GetDescriptor();
        if (!count_fields(input, type, left)) return false;
    }
    const google::protobuf::LogSilencer quiet;
    return message.ParseFromArray(bytes.data(), size);
}

}  // namespace hollowgate
