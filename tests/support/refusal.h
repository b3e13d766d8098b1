#pragma once

#include <QString>

#include <stdexcept>

namespace rightwell::testing {

/// The message of the `Error` that `attempt` throws; empty if it throws none.
template <class Error, class Attempt>
QString refusal(Attempt attempt) {
    try {
        attempt();
        return {};
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
}

} // namespace rightwell::testing

/// Like QVERIFY(text.contains(part)), but a failure shows the text.
#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString& whole = (text);                                                             \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                         \
    } while (false)
