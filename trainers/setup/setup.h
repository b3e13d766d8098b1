#pragma once

// TEMPORARY: Setup is in games/setup.h now.
#include "games/setup.h"
