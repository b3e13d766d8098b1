#pragma once

#include <QWidget>

namespace rightwell::testing {

/// What is wrong with the screen now shown: texts that are cut off, controls that have no name for
/// a screen reader, and controls that Tab misses or reaches against the order of reading.
QStringList blemishesOf(QWidget& window);

} // namespace rightwell::testing
