#pragma once

#include <QSize>

namespace rightwell {

/// A stack of pages that takes whatever room it is given. Qt would otherwise lay out the text of
/// every hidden page to find a size for it, which slows the start.
template <class Stack>
class Unmeasured : public Stack {
public:
    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }
    bool hasHeightForWidth() const override { return false; }
};

} // namespace rightwell
