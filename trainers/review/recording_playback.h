#pragma once

#include "recording/recording.h"
#include "review/playback.h"

namespace rightwell {

std::shared_ptr<const Playback> playbackOf(Recording recording);

} // namespace rightwell
