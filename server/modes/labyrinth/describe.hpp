// A hunt as the State message that viewers get: whole, or as far as one audience perceives it.
#pragma once

#include "proto/labyrinth.pb.h"
#include "server/modes/labyrinth/perception.hpp"

namespace hollowgate::labyrinth {

/// Fills `row` from `noise`.
void describe_noise(const Noise& noise, pb::labyrinth::Noise& row);

/// Replaces the contents of `state` with all of `hunt`.
void describe_hunt(const Hunt& hunt, pb::labyrinth::State& state);

/// Replaces the contents of `state` with what the audience of `perception` may know of `hunt`.
void describe_hunt(const Hunt& hunt, const Perception& perception, pb::labyrinth::State& state);

/// The same with only what `audience`, of hunters or the Warden, notices. It uses `cache`, and
/// brings it up to date.
void describe_hunt(const Hunt& hunt, Audience audience, AudienceCache& cache,
                   pb::labyrinth::State& state);

}  // namespace hollowgate::labyrinth
