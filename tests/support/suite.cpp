#include "support/suite.h"

#include <map>
#include <memory>

namespace rightwell::testing {
namespace {

std::map<QString, std::function<QObject*()>>& registry() {
    static std::map<QString, std::function<QObject*()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char* name, std::function<QObject*()> make) {
    return registry().emplace(name, std::move(make)).second;
}

int runTests(QStringList arguments) {
    const QString chosen = arguments.value(1).endsWith("Test") ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const auto& test : registry()) {
        if (!chosen.isEmpty() && chosen != test.first)
            continue;
        const std::unique_ptr<QObject> object(test.second());
        failures += QTest::qExec(object.get(), arguments);
        ++ran;
    }
    if (ran == 0)
        qCritical("No test class is called %s", qPrintable(chosen));
    return ran == 0 || failures > 0 ? 1 : 0;
}

} // namespace rightwell::testing
