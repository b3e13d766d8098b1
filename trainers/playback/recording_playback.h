#pragma once

#include "playback/playback.h"
#include "recording/recording.h"

namespace rightwell {

std::shared_ptr<const Playback> playbackOf(Recording recording);

} // namespace rightwell
