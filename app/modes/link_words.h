#pragma once

#include "link/link.h"

#include <QCoreApplication>

namespace rightwell {

/// Why a link ended or a caller was refused, as the player reads it.
class LinkWords {
    Q_DECLARE_TR_FUNCTIONS(LinkWords)

public:
    static QString title(net::EndReason reason);
    /// A sentence or two: what happened, and what to do about it.
    static QString explain(const net::Link::End& end);
    /// For the host's sign, of a caller who was not let in.
    static QString ofRefusal(const net::Link::End& refusal);
};

} // namespace rightwell
