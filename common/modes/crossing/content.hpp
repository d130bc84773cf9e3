// A field to and from the Content message of crossing.proto. Whatever a message holds, what is read
// from it is small enough to compute with.
#pragma once

#include "common/core/result.hpp"
#include "common/modes/crossing/field.hpp"

namespace hollowgate::marsh {

constexpr std::int32_t longest_side = 200'000;  ///< Of a field, in pixels.

/// The encoded Content message of `field`.
std::string content_of(const Field& field);

/// The field in the encoded Content message `bytes`, unless that is damaged.
Result<Field> field_of(const std::string& bytes);

/// Whether the encoded Content message `bytes` is that of a course.
bool is_course(const std::string& bytes);

}  // namespace hollowgate::marsh
